#include <algorithm>

#include "oracle/exact/rules.hh"
#include "oracle/math/real.hh"

namespace hip_cts::exact {
namespace {

double roundedNumber(const Format& format, Number value, Rounding rounding = kNearest) {
  const auto asDouble = static_cast<double>(value);
  if (asDouble == value || std::isnan(value)) return math::rounded(format, asDouble, rounding);
  const math::Real wide = value < 0 ? math::Real(static_cast<int64_t>(value))
                                    : math::Real(static_cast<uint64_t>(value));
  return math::rounded(format, wide, rounding);
}

bool fits(const Type& type, Number value) {
  return lowest(type) <= value && value <= highest(type);
}

Model conversionModel(Rounding rounding) {
  return [=](const Lane& x) -> Wanted {
    if (x.result().kind == Kind::Floating) return Number{roundedNumber(x.format(), x[0], rounding)};
    if (x.result().kind == Kind::Boolean) return Number{x[0] != 0 ? 1.0 : 0.0};
    const Number value = roundedToInteger(x.real(0), rounding);
    if (fits(x.result(), value)) return value;
    return Anything{};
  };
}

// Rounding in another mode, where that leaves a result in range.
Mistake roundsInstead(const char* description, Rounding rounding) {
  return {description, [model = conversionModel(rounding)](const Lane& x, uint64_t result) {
            const Wanted wanted = model(x);
            return std::holds_alternative<Number>(wanted) && accepts(x.result(), wanted, result);
          }};
}

Rule clampedToRange(Rounding rounding, Number (*onNan)(const Type&)) {
  Rule rule = converted(rounding);
  rule.statement += ", and clamped to the result's range";
  rule.model = [=](const Lane& x) {
    if (std::isnan(x[0])) return onNan(x.result());
    const Number value = roundedToInteger(x.real(0), rounding);
    return std::clamp(value, lowest(x.result()), highest(x.result()));
  };
  return rule;
}

using Fp8Test = bool (*)(const Format& format, double operand, double result);

// Where a 64-bit significand would have to be shifted by 64 places or more.
bool isTinyButNotZero(const Format& format, double operand, double result) {
  const double normal = math::minNormal(format);
  return std::fabs(operand) < normal * 0x1p-63 && std::fabs(result) <= 2 * normal;
}

bool overflowsBeforeRounding(const Format& format, double operand, double result) {
  return std::fabs(operand) > format.max && !math::isFinite(result) &&
         math::isFinite(math::rounded(format, operand));
}

bool isSaturatedNan(const Format& format, double operand, double result) {
  return math::isNan(operand) && std::fabs(result) == format.max;
}

Mistake fp8Mistake(const char* description, Fp8Test test) {
  return {description, [=](const Lane& x, uint64_t result) {
            return test(x.format(), x.real(0), math::decode(x.format(), result));
          }};
}

}  // namespace

Rule converted(Rounding rounding) {
  const auto throughFloat = [](const Lane& x, uint64_t result) {
    if (x.result().kind != Kind::Floating) return false;
    const Number twice = math::rounded(x.format(), roundedNumber(math::kFloat, x[0]));
    return accepts(x.result(), twice, result);
  };
  const auto asSigned = [=](const Lane& x, uint64_t result) {
    if (x.argument().kind != Kind::Unsigned) return false;
    const Number value = signExtended(x.pattern(0, 0), x.argument().bits);
    return accepts(x.result(), Number{roundedNumber(x.format(), value, rounding)}, result);
  };
  const auto finiteInfinity = [](const Lane& x, uint64_t result) {
    return std::isinf(x[0]) &&
           valueOf(x.result(), result) == std::copysign(x.argument().format.max, x.real(0));
  };
  return {"the operand, rounded " + describeRounding(rounding),
          kIeee754,
          conversionModel(rounding),
          {roundsInstead("rounds to nearest instead", kNearest),
           {"rounds twice, through float", throughFloat},
           roundsInstead("rounds toward zero instead", kTowardZero),
           {"turns infinity into its operand type's largest value", finiteInfinity},
           {"reads its operand as signed", asSigned}},
          Screen{Screened::Conversion, rounding}};
}

Rule convertedAndClamped(Rounding rounding) {
  Rule rule = clampedToRange(
      rounding, [](const Type& type) { return type.bits == 64 ? valueOf(type, 1ULL << 63) : 0; });
  rule.statement += "; NaN gives 0, or bit 63 in a 64-bit type";
  rule.source = kCudaMathApi;
  rule.mistakes.push_back(
      {"does not clamp an operand that is out of range",
       [](const Lane& x, uint64_t) { return !fits(x.result(), std::trunc(x[0])); }});
  return rule;
}

Rule fp8ToInteger() {
  Rule rule = clampedToRange(kTowardZero, [](const Type&) { return Number{0}; });
  rule.statement += "; NaN gives 0";
  rule.source = "amd_hip_fp8.h; CUDA Math API for infinity";
  return rule;
}

Rule toFp8(bool saturate) {
  Rule rule;
  rule.statement = "the operand, rounded to nearest even; overflow gives ";
  rule.statement += saturate ? "the largest value" : "infinity, or NaN where there is none";
  rule.source = "OCP 8-bit Floating Point Specification; CUDA Math API";
  rule.model = [=](const Lane& x) {
    return Number{stored(x.format(), roundedNumber(x.format(), x[0]), saturate)};
  };
  rule.mistakes = {
      fp8Mistake("does not round a tiny operand to zero", isTinyButNotZero),
      fp8Mistake("overflows where rounding gives the largest value", overflowsBeforeRounding),
      fp8Mistake("saturates NaN", isSaturatedNan)};
  const auto swapped = [rule](const Lane& x, uint64_t result) {
    if (x.result().lanes != 4) return false;
    const Lane other{x.signature, x.operands, x.index ^ 2};
    const auto explains = [&](const Mistake& mistake) { return mistake.explains(other, result); };
    return accepts(x.result(), rule.model(other), result) ||
           std::any_of(rule.mistakes.begin(), rule.mistakes.end(), explains);
  };
  rule.mistakes.push_back({"swaps the low and high pairs", swapped});
  rule.screen = Screen{saturate ? Screened::SaturatedConversion : Screened::Conversion};
  return rule;
}

Rule rearranged(std::vector<int> sources) {
  return {"lanes move unchanged", kCudaMathApi, [=](const Lane& x) -> Wanted {
            const uint64_t pattern = x.operands[sources[x.index]];
            if (x.result().bits == x.argument().bits) return Pattern{pattern};
            return valueOf(x.argument(), pattern);
          }};
}

Rule sameBits() {
  Rule rule{"the operand's bits", kCudaMathApi,
            [](const Lane& x) { return Pattern{x.pattern(0, x.index)}; }};
  rule.screen = Screen{Screened::Copy};
  return rule;
}

Rule wordOfDouble(int word) {
  return {"32 of the operand's bits", kCudaMathApi,
          [=](const Lane& x) { return Pattern{x.pattern(0, 0) >> (32 * word) & lowBits(32)}; }};
}

Rule doubleOfWords() {
  return {"the bits of both operands, the first on top", kCudaMathApi,
          [](const Lane& x) { return Pattern{x.pattern(0, 0) << 32 | x.pattern(1, 0)}; }};
}

}  // namespace hip_cts::exact
