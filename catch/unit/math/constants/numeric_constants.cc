// Every constant has its type and its correctly rounded value: on the host, in a kernel and under
// hipRTC.
#include <fmt/core.h>

#include <hip_test_common.hh>

#include "constants/hip_constants.hh"
#include "constants/readers.hh"
#include "constants/rtc.hh"
#include "constants/standard_constants.hh"
#include "constants/values.hh"

namespace hip_cts::constants {
namespace {

struct Constant {
  const char* expression;
  Reading expected;
};

template <typename T>
Reading readingOf(const Real& value) {
  if constexpr (std::is_floating_point_v<T>) {
    return read(static_cast<T>(math::rounded(formatOf<T>(), value)));
  } else if constexpr (std::is_signed_v<T>) {
    return read(static_cast<T>(mpfr_get_sj(value.get(), MPFR_RNDN)));
  } else {
    return read(static_cast<T>(mpfr_get_uj(value.get(), MPFR_RNDN)));
  }
}

#define HIP_CTS_CONSTANT(expression, T, value) Constant{#expression, readingOf<T>(value)},

// Two readings agree exactly when their descriptions do. All NaNs are alike.
std::string describe(const Reading& reading) {
  if (!reading.isFloating) {
    return fmt::format("{:#x} ({} integer of {} bytes)", reading.bits,
                       reading.isSigned ? "signed" : "unsigned", reading.size);
  }
  const math::Format& format = reading.size == sizeof(float) ? math::kFloat : math::kDouble;
  const double value = math::decode(format, reading.bits);
  return fmt::format("{} (floating, of {} bytes)",
                     math::isNan(value) ? "NaN" : math::hexFloat(value), reading.size);
}

void checkReadings(const std::vector<Constant>& constants, const std::vector<Reading>& readings) {
  REQUIRE(readings.size() == constants.size());
  for (size_t i = 0; i < constants.size(); ++i) {
    const std::string actual = describe(readings[i]);
    const std::string expected = describe(constants[i].expected);
    if (actual == expected) continue;
    fail({fmt::format("{} is {}, expected {}", constants[i].expression, actual, expected)});
  }
}

std::vector<const char*> expressionsOf(const std::vector<Constant>& constants) {
  std::vector<const char*> expressions;
  expressions.reserve(constants.size());
  for (const Constant& constant : constants) expressions.push_back(constant.expression);
  return expressions;
}

void checkAheadOfTime(const Reader& reader, const std::vector<Constant>& constants) {
  if (reader.launch == nullptr) HIP_SKIP_TEST("this HIP version does not define these constants");
  if (reader.onHost != nullptr) subcase("host", [&] { checkReadings(constants, reader.onHost()); });
  subcase("kernel", [&] {
    const DeviceBuffer<Reading> readings(constants.size());
    reader.launch(readings.data());
    finishLaunch();
    checkReadings(constants, readings.download());
  });
}

// The C library defines INFINITY, HUGE_VAL and NAN with these, which NVRTC lacks.
constexpr const char* kBuiltins = R"(
#ifndef __clang__
#define __builtin_inff() __int_as_float(0x7f800000)
#define __builtin_huge_valf() __builtin_inff()
#define __builtin_huge_val() double(__builtin_inff())
#define __builtin_nanf(tag) __int_as_float(0x7fc00000)
#endif
)";

// hipRTC is given the definitions that the ahead-of-time compiler saw.
void checkExpansions(const Reader& reader, const std::vector<Constant>& constants) {
  checkAheadOfTime(reader, constants);
  subcase("hipRTC", [&] { checkReadings(constants, readUnderRtc(kBuiltins, reader.expansions)); });
}

// hipRTC must supply the definitions itself, after `preamble`.
void checkByName(const Reader& reader, const std::vector<Constant>& constants,
                 const std::string& preamble) {
  checkAheadOfTime(reader, constants);
  subcase("hipRTC",
          [&] { checkReadings(constants, readUnderRtc(preamble, expressionsOf(constants))); });
}

void checkMacrosOf(const std::string& header, const Reader& reader,
                   const std::vector<Constant>& constants) {
  if (!rtcFinds(header)) return checkExpansions(reader, constants);
  checkByName(reader, constants, fmt::format("#include <{}>", header));
}

void checkHipConstants(const Reader& reader, const std::vector<Constant>& constants) {
  if (!HIP_CTS_RTC_HAS_MATH_CONSTANTS) return checkExpansions(reader, constants);
  checkByName(reader, constants, "");
}

}  // namespace

HIP_TEST_CASE(Unit_constants_IntegerLimits, "[constants]") {
  checkMacrosOf("limits.h", kIntegerLimits, {HIP_CTS_INTEGER_LIMITS(HIP_CTS_CONSTANT)});
}

HIP_TEST_CASE(Unit_constants_FloatLimits, "[constants]") {
  checkMacrosOf("float.h", kFloatLimits, {HIP_CTS_FLOAT_LIMITS(HIP_CTS_CONSTANT)});
}

HIP_TEST_CASE(Unit_constants_NumericLimits, "[constants][numeric_limits]") {
  const std::vector<Constant> constants{HIP_CTS_NUMERIC_LIMITS(HIP_CTS_CONSTANT)};
  checkAheadOfTime(kNumericLimits, constants);
  subcase("hipRTC", [&] {
    if (!rtcFinds("limits")) HIP_SKIP_TEST("hipRTC has no <limits> here");
    checkReadings(constants, readUnderRtc("#include <limits>", expressionsOf(constants)));
  });
}

HIP_TEST_CASE(Unit_constants_Posix, "[constants]") {
  checkExpansions(kPosixConstants, {HIP_CTS_POSIX_CONSTANTS(HIP_CTS_CONSTANT)});
}

HIP_TEST_CASE(Unit_constants_InfinityAndNan, "[constants][INFINITY][NAN][HUGE_VAL][HUGE_VALF]") {
  subcase("folded", [] {
    checkExpansions(kFoldedSpecialValues, {HIP_CTS_FOLDED_SPECIAL_VALUES(HIP_CTS_CONSTANT)});
  });
  subcase("at run time", [] {
    checkExpansions(kRunTimeSpecialValues, {HIP_CTS_RUN_TIME_SPECIAL_VALUES(HIP_CTS_CONSTANT)});
  });
}

HIP_TEST_CASE(Unit_constants_HipMathConstants, "[constants][hip_math_constants]") {
  if (!HIP_CTS_HAS_MATH_CONSTANTS_HEADER) failNow("there is no hip/hip_math_constants.h");
  subcase("float",
          [] { checkHipConstants(kFloatConstants, {HIP_CTS_FLOAT_CONSTANTS(HIP_CTS_CONSTANT)}); });
  subcase("double", [] {
    checkHipConstants(kDoubleConstants, {HIP_CTS_DOUBLE_CONSTANTS(HIP_CTS_CONSTANT)});
  });
  subcase("bit patterns", [] {
    checkHipConstants(kBitPatternConstants, {HIP_CTS_BIT_PATTERN_CONSTANTS(HIP_CTS_CONSTANT)});
  });
}

// hipRTC has hip_fp16.h built in, but not hip_bf16.h.
HIP_TEST_CASE(Unit_constants_HalfAndBfloat16, "[constants][half][bfloat16]") {
  subcase("half",
          [] { checkByName(kHalfConstants, {HIP_CTS_HALF_CONSTANTS(HIP_CTS_CONSTANT)}, ""); });
  subcase("bfloat16", [] {
    checkAheadOfTime(kBfloat16Constants, {HIP_CTS_BFLOAT16_CONSTANTS(HIP_CTS_CONSTANT)});
  });
}

HIP_TEST_CASE(Unit_constants_ImageSupportMacro, "[constants][__HIP_NO_IMAGE_SUPPORT]") {
  int images = -1;
  HIP_CHECK(getImageSupport(&images, 0));
  const int noImages = 1 - images;
  subcase("kernel", [&] {
    const DeviceBuffer<int> macro(1);
    launchImageMacroReader(macro.data());
    finishLaunch();
    CHECK(macro.download()[0] == noImages);
  });
  subcase("hipRTC", [&] {
    const char* preamble =
        "#ifndef __HIP_NO_IMAGE_SUPPORT\n#define __HIP_NO_IMAGE_SUPPORT 0\n#endif";
    checkReadings({{"__HIP_NO_IMAGE_SUPPORT", read(noImages)}},
                  readUnderRtc(preamble, {"__HIP_NO_IMAGE_SUPPORT"}));
  });
}

}  // namespace hip_cts::constants
