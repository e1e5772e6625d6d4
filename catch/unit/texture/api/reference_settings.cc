// The hipTexRef calls that set and get how a reference samples.
#include <array>

#include "references.hh"

namespace hip_cts::texture_api {
namespace {

#if HIP_CTS_HAS_TEXTURE_REFERENCES

// For a setting that is one value. Each value differs from the one before it.
template <typename Given, typename Got>
void checkSetting(hipError_t (*set)(textureReference*, Given),
                  hipError_t (*get)(Got*, const textureReference*),
                  std::initializer_list<Given> values) {
  const ModuleReference reference;
  subcase("round trip", [&] {
    for (const Given value : values) {
      HIP_CHECK(set(reference, value));
      Got got{};
      HIP_CHECK(get(&got, reference));
      CHECK(got == static_cast<Got>(value));
    }
  });
  Got got{};
  INVALID_VALUE_SUBCASE("setting a null reference", set(nullptr, *values.begin()));
  INVALID_VALUE_SUBCASE("getting a null reference", get(&got, nullptr));
  INVALID_VALUE_SUBCASE("null result", get(nullptr, reference));
}

void keepsTheFilter() {
  checkSetting(hipTexRefSetFilterMode, hipTexRefGetFilterMode,
               {hipFilterModeLinear, hipFilterModePoint});
}

void keepsTheMipmapFilter() {
  checkSetting(hipTexRefSetMipmapFilterMode, hipTexRefGetMipmapFilterMode,
               {hipFilterModeLinear, hipFilterModePoint});
}

void keepsTheFlags() {
  checkSetting<unsigned, unsigned>(
      hipTexRefSetFlags, hipTexRefGetFlags,
      {HIP_TRSF_READ_AS_INTEGER, HIP_TRSF_NORMALIZED_COORDINATES, HIP_TRSF_SRGB,
       HIP_TRSF_READ_AS_INTEGER | HIP_TRSF_NORMALIZED_COORDINATES | HIP_TRSF_SRGB, 0});
}

void keepsTheAnisotropy() {
  checkSetting(hipTexRefSetMaxAnisotropy, hipTexRefGetMaxAnisotropy, {16u, 4u, 1u});
}

void keepsTheLevelBias() {
  checkSetting(hipTexRefSetMipmapLevelBias, hipTexRefGetMipmapLevelBias, {1.5f, -0.25f});
}

// The getter is specified for the first two axes only.
void keepsTheAddressModes() {
  const ModuleReference reference;
  hipTextureAddressMode got{};
  subcase("round trip", [&] {
    const std::array modes{hipAddressModeBorder, hipAddressModeMirror, hipAddressModeWrap,
                           hipAddressModeClamp};
    for (size_t first = 0; first < modes.size(); ++first) {
      for (const int axis : {0, 1, 2}) {
        HIP_CHECK(hipTexRefSetAddressMode(reference, axis, modes[(first + axis) % modes.size()]));
      }
      for (const int axis : {0, 1}) {
        HIP_CHECK(hipTexRefGetAddressMode(&got, reference, axis));
        CHECK(got == modes[(first + axis) % modes.size()]);
      }
    }
  });
  for (const int axis : {-1, 3}) {
    INVALID_VALUE_SUBCASE(fmt::format("setting axis {}", axis),
                          hipTexRefSetAddressMode(reference, axis, got));
    INVALID_VALUE_SUBCASE(fmt::format("getting axis {}", axis),
                          hipTexRefGetAddressMode(&got, reference, axis));
  }
  INVALID_VALUE_SUBCASE("setting a null reference", hipTexRefSetAddressMode(nullptr, 0, got));
  INVALID_VALUE_SUBCASE("getting a null reference", hipTexRefGetAddressMode(&got, nullptr, 0));
  INVALID_VALUE_SUBCASE("null result", hipTexRefGetAddressMode(nullptr, reference, 0));
}

void keepsTheFormat() {
  const ModuleReference reference;
  hipArray_Format got = HIP_AD_FORMAT_FLOAT;
  int channels = 0;
  subcase("round trip", [&] {
    for (const Format& format : allFormats()) {
      HIP_CHECK(hipTexRefSetFormat(reference, format.type.driverFormat, format.channels));
      HIP_CHECK(hipTexRefGetFormat(&got, &channels, reference));
      CHECK(got == format.type.driverFormat);
      CHECK(channels == static_cast<int>(format.channels));
    }
  });
  INVALID_VALUE_SUBCASE("setting a null reference", hipTexRefSetFormat(nullptr, got, 1));
  INVALID_VALUE_SUBCASE("getting a null reference", hipTexRefGetFormat(&got, &channels, nullptr));
  // cuTexRefGetFormat: a null result "will be ignored".
  subcase("null format", [&] { HIP_CHECK(hipTexRefGetFormat(nullptr, &channels, reference)); });
  subcase("null channels", [&] { HIP_CHECK(hipTexRefGetFormat(&got, nullptr, reference)); });
}

void keepsTheLevelClamps() {
  const ModuleReference reference;
  float low = 0;
  float high = 0;
  subcase("round trip", [&] {
    HIP_CHECK(hipTexRefSetMipmapLevelClamp(reference, 0.5f, 2.25f));
    HIP_CHECK(hipTexRefGetMipmapLevelClamp(&low, &high, reference));
    CHECK(low == 0.5f);
    CHECK(high == 2.25f);
  });
  INVALID_VALUE_SUBCASE("setting a null reference", hipTexRefSetMipmapLevelClamp(nullptr, 0, 1));
  INVALID_VALUE_SUBCASE("getting a null reference",
                        hipTexRefGetMipmapLevelClamp(&low, &high, nullptr));
  INVALID_VALUE_SUBCASE("null results", hipTexRefGetMipmapLevelClamp(nullptr, nullptr, reference));
}

void keepsTheBorderColour() {
  const Array array = countingArray(k2D);
  const ModuleReference reference;
  std::array colour{0.25f, 0.5f, 0.75f, 1.0f};
  std::array<float, 4> got{};
  subcase("round trip", [&] {
    HIP_CHECK(hipTexRefSetBorderColor(reference, colour.data()));
    HIP_CHECK(hipTexRefGetBorderColor(got.data(), reference));
    checkEqual(got, colour);
  });
  subcase("fetch", [&] {
    HIP_CHECK(hipTexRefSetBorderColor(reference, colour.data()));
    HIP_CHECK(hipTexRefSetAddressMode(reference, 0, hipAddressModeBorder));
    HIP_CHECK(hipTexRefSetArray(reference, array, HIP_TRSA_OVERRIDE_FORMAT));
    checkFetches(reference.launcher(), Fetch::Array2D, {{-1.5f, 0.5f, 0}}, {colour[0]});
  });
  INVALID_VALUE_SUBCASE("setting a null reference",
                        hipTexRefSetBorderColor(nullptr, colour.data()));
  INVALID_VALUE_SUBCASE("null colour", hipTexRefSetBorderColor(reference, nullptr));
  INVALID_VALUE_SUBCASE("getting a null reference", hipTexRefGetBorderColor(got.data(), nullptr));
  INVALID_VALUE_SUBCASE("null result", hipTexRefGetBorderColor(nullptr, reference));
}

// A setting governs the launches that follow it, whether it comes before the binding or after.
void checkEffect(const char* name, hipError_t (*set)(textureReference*), float3 at,
                 float expected) {
  const Array array = countingArray({"4x2", {4, 2, 0}});
  for (const bool setFirst : {true, false}) {
    subcase(fmt::format("{} {} binding", name, setFirst ? "before" : "after"), [&] {
      const ModuleReference reference;
      if (setFirst) HIP_CHECK(set(reference));
      HIP_CHECK(hipTexRefSetArray(reference, array, HIP_TRSA_OVERRIDE_FORMAT));
      if (!setFirst) HIP_CHECK(set(reference));
      checkFetches(reference.launcher(), Fetch::Array2D, {at}, {expected});
    });
  }
}

// Integers are promoted to the range 0 to 1, unless the flag says otherwise.
void checkIntegerRead(Fetch fetch, unsigned flags, float expected) {
  const uint8_t texel = 255;
  const Shape shape{"1x1", {1, 1, 0}};
  const Array array = allocateArray({kUint8}, shape);
  upload(array, {kUint8}, shape, &texel);
  const ModuleReference reference(fetch);
  HIP_CHECK(hipTexRefSetFormat(reference, HIP_AD_FORMAT_UNSIGNED_INT8, 1));
  HIP_CHECK(hipTexRefSetFlags(reference, flags));
  HIP_CHECK(hipTexRefSetArray(reference, array, HIP_TRSA_OVERRIDE_FORMAT));
  checkFetches(reference.launcher(), fetch, texelCentres(shape), {expected});
}

hipError_t filterLinearly(textureReference* reference) {
  return hipTexRefSetFilterMode(reference, hipFilterModeLinear);
}
hipError_t addressTheBorder(textureReference* reference) {
  return hipTexRefSetAddressMode(reference, 0, hipAddressModeBorder);
}
hipError_t normalizeCoordinates(textureReference* reference) {
  return hipTexRefSetFlags(reference, HIP_TRSF_NORMALIZED_COORDINATES);
}

void settingsGovernFetches() {
  checkEffect("hipTexRefSetFilterMode", filterLinearly, {1, 0.5f, 0}, 1.5f);
  checkEffect("hipTexRefSetAddressMode", addressTheBorder, {5.5f, 0.5f, 0}, 0);
  checkEffect("hipTexRefSetFlags", normalizeCoordinates, {0.625f, 0.75f, 0}, 7);
  subcase("promoted integers", [] { checkIntegerRead(Fetch::Array2D, 0, 1); });
  subcase("read as integer",
          [] { checkIntegerRead(Fetch::Unsigned2D, HIP_TRSF_READ_AS_INTEGER, 255); });
  subcase("hipTexRefSetFormat", [] {
    const DeviceBuffer<uint16_t> halves(std::vector<uint16_t>{0x3c00, 0x4000, 0x4200});
    const ModuleReference reference(Fetch::Linear);
    size_t offset = 0;
    HIP_CHECK(hipTexRefSetFormat(reference, HIP_AD_FORMAT_HALF, 1));
    HIP_CHECK(hipTexRefSetAddress(&offset, reference, halves.data(), halves.bytes()));
    checkEveryTexel(reference.launcher(), Fetch::Linear, {"three", {3, 0, 0}});
  });
}

#endif

#define SETTING_CASE(setting, test)                              \
  TEXTURE_REFERENCE_CASE(Unit_hipTexRefSet##setting##_RoundTrip, \
                         "[hipTexRefSet" #setting "][hipTexRefGet" #setting "]", test)

SETTING_CASE(AddressMode, keepsTheAddressModes)
SETTING_CASE(BorderColor, keepsTheBorderColour)
SETTING_CASE(FilterMode, keepsTheFilter)
SETTING_CASE(Flags, keepsTheFlags)
SETTING_CASE(Format, keepsTheFormat)
SETTING_CASE(MaxAnisotropy, keepsTheAnisotropy)
SETTING_CASE(MipmapFilterMode, keepsTheMipmapFilter)
SETTING_CASE(MipmapLevelBias, keepsTheLevelBias)
SETTING_CASE(MipmapLevelClamp, keepsTheLevelClamps)

#undef SETTING_CASE

TEXTURE_REFERENCE_CASE(Unit_hipTexRefSetFlags_SettingsGovernFetches,
                       "[hipTexRefSetFlags][hipTexRefSetFilterMode][hipTexRefSetAddressMode]"
                       "[hipTexRefSetFormat]",
                       settingsGovernFetches)

}  // namespace
}  // namespace hip_cts::texture_api
