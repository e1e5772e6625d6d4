// Sizes from one texel up to the device's limits.
#include <numeric>

#include "fetch_checker.hh"
#include "resource.hh"

namespace hip_cts::sampling {
namespace {

std::vector<Size> sizesOf(Geometry geometry) {
  switch (geometry) {
    case Geometry::Plane:
      return {{1, 1, 1}, {1, 9, 1}, {9, 1, 1}, {16, 16, 1}, {65, 3, 1}, {33, 257, 1}};
    case Geometry::Volume:
      return {{1, 1, 1}, {1, 1, 9}, {1, 9, 1}, {9, 1, 1}, {8, 8, 8}, {17, 3, 33}};
    case Geometry::Cube:
      return {{1, 1, 1}, {2, 2, 1}, {16, 16, 1}, {33, 33, 1}};
    default:
      return {{1, 1, 1}, {2, 1, 1}, {3, 1, 1}, {256, 1, 1}, {1021, 1, 1}};
  }
}

// At the limit and one below it, which is no power of two.
void checkLongAxis(FunctionId id, int axis, hipDeviceAttribute_t limit) {
  const Function& function = functionOf(id);
  FetchChecker check(function);
  Size size = {1, 1, 1};
  std::fill_n(size.begin(), Shape{function.geometry}.axes(), 2);
  for (const int length : {deviceAttribute(limit), deviceAttribute(limit) - 1}) {
    size[axis] = length;
    for (const Filter filter : kFilters) {
      for (const bool normalized : {false, true}) {
        check({.size = size,
               .format = {ChannelType::Float, 1},
               .sampler = {filter, normalized, onEveryAxis(function, Address::Border)}});
      }
    }
  }
}

}  // namespace

HIP_TEST_CASE(Unit_tex_Sizes,
              "[tex1Dfetch][tex1D][tex2D][tex3D][tex1DLayered][tex2DLayered][texCubemap]["
              "texCubemapLayered]") {
  forEachFunction(kPlainFunctions, [](const Function& function, FetchChecker& check) {
    for (const Size& size : sizesOf(function.geometry)) {
      // One-byte texels make rows that no alignment divides.
      check({.size = size, .format = {ChannelType::UInt8, 1}});
      if (function.geometry == Geometry::Buffer) continue;
      for (const Sampler& sampler : basicSamplers(function))
        check({.size = size, .sampler = sampler});
      if (function.layered) check({.size = size, .layers = 1});
      if (function.id == FunctionId::tex2D) check({.pitched = true, .size = size});
    }
  });
}

HIP_TEST_CASE(Unit_tex_LargestSizes, "[tex1D][tex2D][tex3D]") {
  using enum FunctionId;
  subcase("1D width", [] { checkLongAxis(tex1D, 0, hipDeviceAttributeMaxTexture1DWidth); });
  subcase("2D width", [] { checkLongAxis(tex2D, 0, hipDeviceAttributeMaxTexture2DWidth); });
  subcase("2D height", [] { checkLongAxis(tex2D, 1, hipDeviceAttributeMaxTexture2DHeight); });
  subcase("3D width", [] { checkLongAxis(tex3D, 0, hipDeviceAttributeMaxTexture3DWidth); });
  subcase("3D height", [] { checkLongAxis(tex3D, 1, hipDeviceAttributeMaxTexture3DHeight); });
  subcase("3D depth", [] { checkLongAxis(tex3D, 2, hipDeviceAttributeMaxTexture3DDepth); });
}

// CUDA's guide gives every device this many; HIP has no attribute for it on both platforms.
HIP_TEST_CASE(Unit_tex_MostLayers, "[tex1DLayered][tex2DLayered]") {
  using enum FunctionId;
  forEachFunction({tex1DLayered, tex2DLayered}, [](const Function&, FetchChecker& check) {
    check({.layers = 2048, .format = {ChannelType::UInt32, 1}});
  });
}

// Only the far end is filled: the whole may take gigabytes.
void checkEndOfBuffer(size_t length) {
  constexpr size_t kFilled = 251;
  std::vector<uint8_t> texels(kFilled);
  std::iota(texels.begin(), texels.end(), 1);
  DeviceMemory memory;
  HIP_CHECK(hipMalloc(memory.out(), length));
  HIP_CHECK(hipMemcpy(static_cast<char*>(memory.get()) + length - kFilled, texels.data(), kFilled,
                      hipMemcpyHostToDevice));

  const hipResourceDesc resource = arrays::linearResource(memory, {arrays::kUint8}, length);
  const hipTextureDesc sampler{};
  TextureObject object;
  HIP_CHECK(hipCreateTextureObject(object.out(), &resource, &sampler, nullptr));

  std::vector<Sample> samples(kFilled);
  for (size_t i = 0; i < kFilled; ++i)
    samples[i].request.index = static_cast<int>(length - kFilled + i);
  const DeviceBuffer<Sample> buffer(samples);
  returningLauncher(FunctionId::tex1Dfetch)(
      object, {buffer.data(), kFilled, valueTypeOf(ChannelType::UInt8, 1, true), false});
  finishLaunch();

  std::vector<uint32_t> fetched;
  for (const Sample& sample : buffer.download()) fetched.push_back(sample.result.channels[0]);
  checkEqual(fetched, std::vector<uint32_t>(texels.begin(), texels.end()));
}

// hipDeviceProp_t::maxTexture1DLinear is the most elements of a texture over linear memory.
HIP_TEST_CASE(Unit_tex1Dfetch_LongestBuffer, "[tex1Dfetch]") {
  CHECK_IMAGE_SUPPORT
  hipDeviceProp_t properties{};
  HIP_CHECK(hipGetDeviceProperties(&properties, 0));
  subcase("past the integers of a float", [] { checkEndOfBuffer((1 << 25) + 1); });
  subcase("maxTexture1DLinear", [&] {
    if (properties.maxTexture1DLinear == 0) HIP_SKIP_TEST("maxTexture1DLinear is 0");
    checkEndOfBuffer(properties.maxTexture1DLinear);
  });
}

}  // namespace hip_cts::sampling
