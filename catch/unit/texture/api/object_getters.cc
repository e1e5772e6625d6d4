// The six getters return the descriptors that an object was made from. Results start out as
// poison, and each field is non-zero in some subcase.
#include <array>

#include "object_styles.hh"

namespace hip_cts::texture_api {
namespace {

#define CHECK_FIELD(field) CHECK(got.field == given.field)

constexpr Format kPairOfShorts{kUint16, 2};
constexpr Format kRgba{kUint8, 4};

template <typename Memory>
void checkMemoryFields(const Memory& got, const Memory& given) {
  CHECK_FIELD(devPtr);
  if constexpr (requires { got.desc; }) {
    CHECK(describe(got.desc) == describe(given.desc));
  } else {
    CHECK_FIELD(format);
    CHECK_FIELD(numChannels);
  }
  if constexpr (requires { got.sizeInBytes; }) {
    CHECK_FIELD(sizeInBytes);
  } else {
    CHECK_FIELD(width);
    CHECK_FIELD(height);
    CHECK_FIELD(pitchInBytes);
  }
}

template <typename Resource>
void checkResourceFields(const Resource& got, const Resource& given) {
  REQUIRE(got.resType == given.resType);
  const auto type = static_cast<hipResourceType>(given.resType);
  if (type == hipResourceTypeLinear) {
    checkMemoryFields(got.res.linear, given.res.linear);
  } else if (type == hipResourceTypePitch2D) {
    checkMemoryFields(got.res.pitch2D, given.res.pitch2D);
  } else if constexpr (requires { got.res.array.hArray; }) {
    CHECK_FIELD(res.array.hArray);  // A mipmapped array's handle has the same place.
  } else {
    CHECK_FIELD(res.array.array);
  }
}

template <typename Sampler>
void checkSamplerFields(const Sampler& got, const Sampler& given) {
  for (const int axis : {0, 1, 2}) CHECK_FIELD(addressMode[axis]);
  for (const int channel : {0, 1, 2, 3}) CHECK_FIELD(borderColor[channel]);
  CHECK_FIELD(filterMode);
  CHECK_FIELD(maxAnisotropy);
  CHECK_FIELD(mipmapFilterMode);
  CHECK_FIELD(mipmapLevelBias);
  CHECK_FIELD(minMipmapLevelClamp);
  CHECK_FIELD(maxMipmapLevelClamp);
  if constexpr (requires { got.flags; }) {
    CHECK_FIELD(flags);
  } else {
    CHECK_FIELD(readMode);
    CHECK_FIELD(sRGB);
    CHECK_FIELD(normalizedCoords);
  }
}

template <typename View>
void checkViewFields(const View& got, const View& given) {
  CHECK_FIELD(format);
  CHECK_FIELD(width);
  CHECK_FIELD(height);
  CHECK_FIELD(depth);
  CHECK_FIELD(firstMipmapLevel);
  CHECK_FIELD(lastMipmapLevel);
  CHECK_FIELD(firstLayer);
  CHECK_FIELD(lastLayer);
}

#undef CHECK_FIELD

template <typename Descriptor>
using RoundTrip = void (*)(hipTextureObject_t object, const Descriptor& given);

hipTextureDesc normalizedSampler() {
  hipTextureDesc sampler = plainSampler();
  sampler.normalizedCoords = 1;
  return sampler;
}

void forEachResource(const ObjectStyle& style, RoundTrip<hipResourceDesc> roundTrip) {
  CHECK_IMAGE_SUPPORT
  const auto check = [&](const hipResourceDesc& resource, const hipTextureDesc& sampler) {
    roundTrip(StyledObject(style, resource, sampler), resource);
  };
  const CountingRows rows(k2D, 4);
  for (const Format& format : allFormats()) {
    subcase("linear " + format.name(),
            [&] { check(linearResource(rows.memory.data(), format, 5), plainSampler()); });
  }
  subcase("pitched", [&] {
    check(pitchedResource(rows.memory.data(), kPairOfShorts, k2D, rows.pitch), plainSampler());
  });
  subcase("array", [&] { check(arrayResource(allocateArray(kRgba, k2D)), plainSampler()); });
  subcase("mipmapped array", [&] {
    check(mipmappedResource(allocateMipmappedArray(kRgba, k2D, 3)), normalizedSampler());
  });
}

// Some HIP versions refuse the last fields, so each has a subcase of its own.
void forEachSampler(const ObjectStyle& style, RoundTrip<hipTextureDesc> roundTrip) {
  CHECK_IMAGE_SUPPORT
  const Array array = allocateArray(kRgba, k3D);
  const auto vary = [&](const char* name, void (*change)(hipTextureDesc&)) {
    hipTextureDesc sampler = normalizedSampler();
    sampler.addressMode[0] = hipAddressModeMirror;
    sampler.addressMode[1] = hipAddressModeBorder;
    sampler.readMode = hipReadModeNormalizedFloat;
    std::ranges::copy(std::array{0.25f, 0.5f, 0.75f, 1.0f}, sampler.borderColor);
    change(sampler);
    subcase(name, [&] { roundTrip(StyledObject(style, arrayResource(array), sampler), sampler); });
  };
  vary("wrap", [](hipTextureDesc& sampler) { sampler.addressMode[2] = hipAddressModeWrap; });
  vary("element reads", [](hipTextureDesc& sampler) { sampler.readMode = hipReadModeElementType; });
  vary("sRGB", [](hipTextureDesc& sampler) { sampler.sRGB = 1; });
  vary("coordinates in texels", [](hipTextureDesc& sampler) {
    sampler.normalizedCoords = 0;
    sampler.addressMode[0] = hipAddressModeBorder;
  });
  vary("linear filter", [](hipTextureDesc& sampler) { sampler.filterMode = hipFilterModeLinear; });
  vary("mipmap filter",
       [](hipTextureDesc& sampler) { sampler.mipmapFilterMode = hipFilterModeLinear; });
  vary("anisotropy", [](hipTextureDesc& sampler) { sampler.maxAnisotropy = 4; });
  vary("level bias", [](hipTextureDesc& sampler) { sampler.mipmapLevelBias = 0.5f; });
  vary("level clamps", [](hipTextureDesc& sampler) {
    sampler.minMipmapLevelClamp = 0.25f;
    sampler.maxMipmapLevelClamp = 2.5f;
  });
}

void forEachView(const ObjectStyle& style, RoundTrip<hipResourceViewDesc> roundTrip) {
  CHECK_IMAGE_SUPPORT
  const auto check = [&](const hipResourceDesc& resource, const hipResourceViewDesc& view) {
    roundTrip(StyledObject(style, resource, normalizedSampler(), &view), view);
  };
  subcase("format and size", [&] {
    check(arrayResource(allocateArray(kPairOfShorts, k3D)),
          wholeView(hipResViewFormatSignedShort2, k3D));
  });
  subcase("layers", [&] {
    hipResourceViewDesc view = wholeView(hipResViewFormatFloat1, k2DLayered);
    view.firstLayer = 1;
    view.lastLayer = 3;
    check(arrayResource(allocateArray(kFloat1, k2DLayered)), view);
  });
  subcase("levels", [&] {
    hipResourceViewDesc view = wholeView(hipResViewFormatFloat1, k2D);
    view.firstMipmapLevel = 1;
    view.lastMipmapLevel = 2;
    check(mipmappedResource(allocateMipmappedArray(kFloat1, k2D, 4)), view);
  });
}

template <typename Descriptor>
using Getter = hipError_t (*)(Descriptor*, hipTextureObject_t);

template <typename Descriptor>
Descriptor get(Getter<Descriptor> getter, hipTextureObject_t object) {
  auto descriptor = poisoned<Descriptor>();
  HIP_CHECK(getter(&descriptor, object));
  return descriptor;
}

template <typename Descriptor>
void checkInvalidQueries(const ObjectStyle& style, Getter<Descriptor> getter) {
  CHECK_IMAGE_SUPPORT
  const Array array = allocateArray(kFloat1, k2D);
  const hipResourceViewDesc view = wholeView(hipResViewFormatFloat1, k2D);
  const StyledObject object(style, arrayResource(array), plainSampler(), &view);
  Descriptor descriptor{};
  INVALID_VALUE_SUBCASE("null result", getter(nullptr, object));
  INVALID_VALUE_SUBCASE("null object", getter(&descriptor, {}));
  // cudaGetTextureObjectResourceViewDesc and cuTexObjectGetResourceViewDesc name this error.
  if constexpr (requires { descriptor.firstLayer; }) {
    INVALID_VALUE_SUBCASE("no view",
                          getter(&descriptor, StyledObject(style, arrayResource(array))));
  }
}

HIP_TEST_CASE(Unit_hipGetTextureObjectResourceDesc_RoundTrip, "[hipGetTextureObjectResourceDesc]") {
  forEachResource(kRuntimeStyle, [](hipTextureObject_t object, const hipResourceDesc& given) {
    checkResourceFields(get(hipGetTextureObjectResourceDesc, object), given);
  });
}

HIP_TEST_CASE(Unit_hipTexObjectGetResourceDesc_RoundTrip, "[hipTexObjectGetResourceDesc]") {
  forEachResource(kDriverStyle, [](hipTextureObject_t object, const hipResourceDesc& given) {
    checkResourceFields(get(hipTexObjectGetResourceDesc, object), driverForm(given));
  });
}

hipError_t getSampler(hipTextureDesc* sampler, hipTextureObject_t object) {
  return hipGetTextureObjectTextureDesc(sampler, object);
}

HIP_TEST_CASE(Unit_hipGetTextureObjectTextureDesc_RoundTrip, "[hipGetTextureObjectTextureDesc]") {
  forEachSampler(kRuntimeStyle, [](hipTextureObject_t object, const hipTextureDesc& given) {
    checkSamplerFields(get(getSampler, object), given);
  });
}

HIP_TEST_CASE(Unit_hipTexObjectGetTextureDesc_RoundTrip, "[hipTexObjectGetTextureDesc]") {
  forEachSampler(kDriverStyle, [](hipTextureObject_t object, const hipTextureDesc& given) {
    checkSamplerFields(get(hipTexObjectGetTextureDesc, object), driverForm(given));
  });
}

hipError_t getView(hipResourceViewDesc* view, hipTextureObject_t object) {
  return hipGetTextureObjectResourceViewDesc(view, object);
}

HIP_TEST_CASE(Unit_hipGetTextureObjectResourceViewDesc_RoundTrip,
              "[hipGetTextureObjectResourceViewDesc]") {
  forEachView(kRuntimeStyle, [](hipTextureObject_t object, const hipResourceViewDesc& given) {
    checkViewFields(get(getView, object), given);
  });
}

HIP_TEST_CASE(Unit_hipTexObjectGetResourceViewDesc_RoundTrip, "[hipTexObjectGetResourceViewDesc]") {
  forEachView(kDriverStyle, [](hipTextureObject_t object, const hipResourceViewDesc& given) {
    checkViewFields(get(hipTexObjectGetResourceViewDesc, object), driverForm(given));
  });
}

HIP_TEST_CASE(Unit_hipGetTextureObjectResourceDesc_Negative,
              "[hipGetTextureObjectResourceDesc][negative]") {
  checkInvalidQueries(kRuntimeStyle, hipGetTextureObjectResourceDesc);
}

HIP_TEST_CASE(Unit_hipTexObjectGetResourceDesc_Negative,
              "[hipTexObjectGetResourceDesc][negative]") {
  checkInvalidQueries(kDriverStyle, hipTexObjectGetResourceDesc);
}

HIP_TEST_CASE(Unit_hipGetTextureObjectTextureDesc_Negative,
              "[hipGetTextureObjectTextureDesc][negative]") {
  checkInvalidQueries(kRuntimeStyle, getSampler);
}

HIP_TEST_CASE(Unit_hipTexObjectGetTextureDesc_Negative, "[hipTexObjectGetTextureDesc][negative]") {
  checkInvalidQueries(kDriverStyle, hipTexObjectGetTextureDesc);
}

HIP_TEST_CASE(Unit_hipGetTextureObjectResourceViewDesc_Negative,
              "[hipGetTextureObjectResourceViewDesc][negative]") {
  checkInvalidQueries(kRuntimeStyle, getView);
}

HIP_TEST_CASE(Unit_hipTexObjectGetResourceViewDesc_Negative,
              "[hipTexObjectGetResourceViewDesc][negative]") {
  checkInvalidQueries(kDriverStyle, hipTexObjectGetResourceViewDesc);
}

}  // namespace
}  // namespace hip_cts::texture_api
