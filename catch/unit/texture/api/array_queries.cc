// What can be asked about an array or its limits. Results start out as poison.
#include "fixtures.hh"

namespace hip_cts::texture_api {
namespace {

using ArrayQuery = void (*)(hipArray_t, const Format&, const Shape&);

void queryEachArray(ArrayQuery query, bool withDepth = true) {
  CHECK_IMAGE_SUPPORT
  const auto check = [&](const std::string& name, const Format& format, const Shape& shape) {
    if (!withDepth && shape.extent.depth != 0) return;
    subcase(name, [&] { query(allocateArray(format, shape), format, shape); });
  };
  for (const Format& format : allFormats()) check(format.name(), format, k2D);
  for (const Shape& shape : kShapes) check(shape.name, kFloat1, shape.with(kSurfaceArrayFlag));
}

template <typename Descriptor>
void checkCommonFields(const Descriptor& got, const Format& format, const Shape& shape) {
  CHECK(got.Width == shape.extent.width);
  CHECK(got.Height == shape.extent.height);
  CHECK(got.Format == format.type.driverFormat);
  CHECK(got.NumChannels == format.channels);
}

HIP_TEST_CASE(Unit_hipArrayGetInfo_TexelLayout, "[hipArrayGetInfo]") {
  queryEachArray([](hipArray_t array, const Format& format, const Shape& shape) {
    auto descriptor = poisoned<hipChannelFormatDesc>();
    auto extent = poisoned<hipExtent>();
    auto flags = poisoned<unsigned>();
    // Each result is optional.
    HIP_CHECK(hipArrayGetInfo(&descriptor, nullptr, nullptr, array));
    HIP_CHECK(hipArrayGetInfo(nullptr, &extent, &flags, array));
    CHECK(describe(descriptor) == describe(format.descriptor()));
    CHECK(extent.width == shape.extent.width);
    CHECK(extent.height == shape.extent.height);
    CHECK(extent.depth == shape.extent.depth);
    CHECK(flags == shape.flags);
  });
}

HIP_TEST_CASE(Unit_hipArrayGetDescriptor_TexelLayout, "[hipArrayGetDescriptor]") {
  const auto query = [](hipArray_t array, const Format& format, const Shape& shape) {
    auto got = poisoned<HIP_ARRAY_DESCRIPTOR>();
    HIP_CHECK(hipArrayGetDescriptor(&got, array));
    checkCommonFields(got, format, shape);
  };
  queryEachArray(query, /*withDepth=*/false);
}

HIP_TEST_CASE(Unit_hipArray3DGetDescriptor_TexelLayout, "[hipArray3DGetDescriptor]") {
  queryEachArray([](hipArray_t array, const Format& format, const Shape& shape) {
    auto got = poisoned<HIP_ARRAY3D_DESCRIPTOR>();
    HIP_CHECK(hipArray3DGetDescriptor(&got, array));
    checkCommonFields(got, format, shape);
    CHECK(got.Depth == shape.extent.depth);
    CHECK(got.Flags == shape.flags);
  });
}

HIP_TEST_CASE(Unit_hipArrayGetInfo_InvalidTexelQueries,
              "[hipArrayGetInfo][hipArrayGetDescriptor][hipArray3DGetDescriptor]"
              "[hipGetChannelDesc][negative]") {
  CHECK_IMAGE_SUPPORT
  const Array owner = allocateArray(kFloat1, k2D);
  hipArray_t array = owner;
  hipChannelFormatDesc channels{};
  HIP_ARRAY_DESCRIPTOR plane{};
  HIP_ARRAY3D_DESCRIPTOR volume{};
  subcase("null result", [&] {
    INVALID_VALUE_SUBCASE("hipGetChannelDesc", hipGetChannelDesc(nullptr, array));
    INVALID_VALUE_SUBCASE("hipArrayGetDescriptor", hipArrayGetDescriptor(nullptr, array));
    INVALID_VALUE_SUBCASE("hipArray3DGetDescriptor", hipArray3DGetDescriptor(nullptr, array));
  });
  subcase("null array", [&] {
    REFUSED_SUBCASE("hipGetChannelDesc", hipGetChannelDesc(&channels, nullptr));
    REFUSED_SUBCASE("hipArrayGetInfo", hipArrayGetInfo(&channels, nullptr, nullptr, nullptr));
    REFUSED_SUBCASE("hipArrayGetDescriptor", hipArrayGetDescriptor(&plane, nullptr));
    REFUSED_SUBCASE("hipArray3DGetDescriptor", hipArray3DGetDescriptor(&volume, nullptr));
  });
}

// Its description, like CUDA's, has it take a result, a format and a device.
HIP_TEST_CASE(Unit_hipDeviceGetTexture1DLinearMaxWidth_Limit,
              "[hipDeviceGetTexture1DLinearMaxWidth]") {
  if (!HIP_CTS_HAS_LINEAR_TEXTURE_WIDTH_QUERY) {
    HIP_CTS_SKIP_ABSENT("hipDeviceGetTexture1DLinearMaxWidth");
  }
  CHECK_IMAGE_SUPPORT
  auto* query = probe<hipError_t(size_t*, const hipChannelFormatDesc*, int)>("linear_width");
  const hipChannelFormatDesc floats = kFloat1.descriptor();
  size_t width = 0;
  HIP_CHECK(query(&width, &floats, 0));
  REQUIRE(width > 0);

  const auto memory = countingBuffer(1);
  const hipResourceDesc tooWide = linearResource(memory.data(), kFloat1, width + 1);
  const hipTextureDesc sampler = plainSampler();
  TextureObject object;
  HIP_CHECK_REFUSED(hipCreateTextureObject(object.out(), &tooWide, &sampler, nullptr));
  HIP_CHECK_ERROR(query(nullptr, &floats, 0), hipErrorInvalidValue);
  HIP_CHECK_ERROR(query(&width, nullptr, 0), hipErrorInvalidValue);
  HIP_CHECK_REFUSED(query(&width, &floats, -1));
}

}  // namespace
}  // namespace hip_cts::texture_api
