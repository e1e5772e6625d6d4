// The rules, against this processor's arithmetic and against published values.
#include <cfenv>
#include <hip_test_random.hh>

#include "common.hh"

namespace hip_cts::exact {
namespace {

constexpr std::pair<Rounding, int> kModes[] = {
    {kNearest, FE_TONEAREST}, {kTowardZero, FE_TOWARDZERO}, {kUp, FE_UPWARD}, {kDown, FE_DOWNWARD}};

void checkAgainstProcessor(const Signature& signature, Rule (*ruleFor)(Rounding),
                           float (*call)(const uint64_t* operands)) {
  for (const auto& [rounding, mode] : kModes) {
    const Rule rule = ruleFor(rounding);
    const Judge judge = judgeOfUsualInputs(signature, rule);
    Words results;
    std::fesetround(mode);
    for (size_t i = 0; i < judge.operands().size(); i += operandCount(signature)) {
      results.push_back(bitsOf(call(&judge.operands()[i])));
    }
    std::fesetround(FE_TONEAREST);
    const auto findings = judge.judge(results).findings;
    INFO((findings.empty() ? "" : findings[0].message));
    CHECK(findings.empty());
  }
}

TEST_CASE("The rounded rules agree with the processor in every mode") {
  constexpr Signature kBinary{kFloat, 2, {kFloat, kFloat}};
  using In = const uint64_t*;
  checkAgainstProcessor(kBinary, sum, [](In x) { return asFloat(x[0]) + asFloat(x[1]); });
  checkAgainstProcessor(kBinary, difference, [](In x) { return asFloat(x[0]) - asFloat(x[1]); });
  checkAgainstProcessor(kBinary, product, [](In x) { return asFloat(x[0]) * asFloat(x[1]); });
  checkAgainstProcessor(kBinary, quotient, [](In x) { return asFloat(x[0]) / asFloat(x[1]); });
  checkAgainstProcessor({kFloat, 1, {kFloat}}, squareRoot,
                        [](In x) { return std::sqrt(asFloat(x[0])); });
  checkAgainstProcessor({kFloat, 3, {kFloat, kFloat, kFloat}}, fusedMultiplyAdd,
                        [](In x) { return std::fma(asFloat(x[0]), asFloat(x[1]), asFloat(x[2])); });
  checkAgainstProcessor({kFloat, 1, {kLongLong}}, converted,
                        [](In x) { return static_cast<float>(static_cast<int64_t>(x[0])); });
  checkAgainstProcessor({kFloat, 1, {kDouble}}, converted,
                        [](In x) { return static_cast<float>(math::bitCast<double>(x[0])); });
}

TEST_CASE("A wrong sign of zero is rejected") {
  constexpr Signature kBinary{kHalf, 2, {kHalf, kHalf}};
  CHECK(acceptsCall(kBinary, difference(), {0x3c00, 0x3c00}, {0x0000}));
  CHECK_FALSE(acceptsCall(kBinary, difference(), {0x3c00, 0x3c00}, {0x8000}));
}

TEST_CASE("A half function is rejected one step beyond its profile's bound") {
  constexpr Signature kUnary{kHalf, 1, {kHalf}};
  const Rule ocml = elementary(Elementary::Exp2, math::kHalf, math::Profile::Ocml);
  const Rule cuda = elementary(Elementary::Exp2, math::kHalf, math::Profile::Cuda);
  constexpr uint64_t kOne = 0x3c00;
  constexpr uint64_t kTwo = 0x4000;
  CHECK(acceptsCall(kUnary, ocml, {kOne}, {kTwo + 2}));
  CHECK_FALSE(acceptsCall(kUnary, ocml, {kOne}, {kTwo + 3}));
  CHECK(acceptsCall(kUnary, cuda, {kOne}, {kTwo}));
  CHECK_FALSE(acceptsCall(kUnary, cuda, {kOne}, {kTwo + 1}));
  CHECK_FALSE(acceptsCall(kUnary, ocml, {0}, {kOne + 1}));
}

// OCP 8-bit Floating Point Specification 1.0, tables 2 and 3.
TEST_CASE("fp8 overflows after rounding, as its mode says") {
  const auto gives = [](const Format& format, bool saturate, float operand, uint64_t result) {
    const Signature signature{floating("fp8", format), 1, {kFloat}};
    return acceptsCall(signature, toFp8(saturate), {bitsOf(operand)}, {result});
  };
  CHECK(gives(math::kE4m3, false, 464, 0x7e));
  CHECK(gives(math::kE4m3, false, 465, 0x7f));
  CHECK(gives(math::kE4m3, true, -INFINITY, 0xfe));
  CHECK(gives(math::kE5m2, false, 61440, 0x7c));
  CHECK(gives(math::kE5m2, true, 61440, 0x7b));
  CHECK(gives(math::kE5m2, true, 1e-24F, 0x00));
  CHECK(gives(math::kE4m3Fnuz, true, -1e-24F, 0x00));
  CHECK(gives(math::kE4m3Fnuz, true, NAN, 0x80));
  CHECK_FALSE(gives(math::kE5m2, true, 1e-24F, 0x01));
}

TEST_CASE("A complex result is judged at extreme magnitudes") {
  constexpr Type kComplex = vectorOf("float2", 2, kFloat);
  constexpr Signature kDivision{kComplex, 2, {kComplex, kComplex}};
  const Words huge{bitsOf(0x3p100F), bitsOf(0x4p100F), bitsOf(0x1p100F), 0};
  CHECK(acceptsCall(kDivision, complexQuotient(), huge, {bitsOf(3), bitsOf(4)}));
  CHECK_FALSE(acceptsCall(kDivision, complexQuotient(), huge, {bitsOf(3), bitsOf(4) + 7}));
  constexpr Signature kMagnitude{kFloat, 1, {kComplex}};
  const Words tiny{bitsOf(0x3p-100F), bitsOf(0x4p-100F)};
  CHECK(acceptsCall(kMagnitude, complexMagnitude(), tiny, {bitsOf(0x5p-100F)}));
  CHECK_FALSE(acceptsCall(kMagnitude, complexMagnitude(), tiny, {0}));
}

uint64_t patternFor(const Type& type, const Wanted& wanted) {
  if (const auto* pattern = std::get_if<Pattern>(&wanted)) return pattern->bits;
  const auto* number = std::get_if<Number>(&wanted);
  if (number == nullptr) return 0;
  if (type.kind == Kind::Floating) return math::encode(type.format, static_cast<double>(*number));
  return static_cast<uint64_t>(static_cast<__int128>(*number)) & lowBits(type.bits);
}

// For the right result of each operand, for its neighbours and for its negation.
size_t disagreementsOfScreen(const Type& result, const Type& argument, const Rule& rule) {
  const Signature signature{result, 1, {argument}};
  std::vector<double> narrowValues;
  for (uint64_t i = 0; result.bits <= 16 && i <= lowBits(result.bits); ++i) {
    narrowValues.push_back(math::decode(result.format, i));
  }
  const Screening screening{*rule.screen, argument, result, narrowValues.data()};
  const Words operands = operandsFor(signature, rule, 7, 2000);
  size_t disagreements = 0;
  for (size_t i = 0; i < operands.size(); i += 1 + randomBits(7, i) % 8) {
    const Wanted wanted = rule.model({signature, &operands[i], 0});
    const uint64_t right = patternFor(result, wanted);
    for (uint64_t tried : Words{right, right + 1, right - 1, right ^ 1ULL << (result.bits - 1)}) {
      tried &= lowBits(result.bits);
      if (screening.clears(operands[i], tried) != accepts(result, wanted, tried)) ++disagreements;
    }
  }
  return disagreements;
}

TEST_CASE("The screen clears exactly the results that the rule accepts") {
  for (const auto& [rounding, mode] : kModes) {
    CHECK(disagreementsOfScreen(kInt, kFloat, converted(rounding)) == 0);
    CHECK(disagreementsOfScreen(integer<uint64_t>("ull"), kFloat, converted(rounding)) == 0);
    CHECK(disagreementsOfScreen(kHalf, kFloat, converted(rounding)) == 0);
    CHECK(disagreementsOfScreen(kFloat, kUnsigned, converted(rounding)) == 0);
    CHECK(disagreementsOfScreen(kFloat, kFloat, reciprocal(rounding)) == 0);
    CHECK(disagreementsOfScreen(kFloat, kFloat, squareRoot(rounding)) == 0);
  }
  CHECK(disagreementsOfScreen(kFloat, kFloat, reciprocalSquareRoot()) == 0);
  CHECK(disagreementsOfScreen(kDouble, kInt, converted()) == 0);
  CHECK(disagreementsOfScreen(kInt, kFloat, sameBits()) == 0);
  CHECK(disagreementsOfScreen(kInt, kInt, integerMagnitude()) == 0);
  CHECK(disagreementsOfScreen(kInt, kInt, bitRule(Screened::LeadingZeros)) == 0);
  CHECK(disagreementsOfScreen(floating("fp8", math::kE4m3), kFloat, toFp8(false)) == 0);
  CHECK(disagreementsOfScreen(floating("fp8", math::kE5m2Fnuz), kFloat, toFp8(true)) == 0);
}

}  // namespace
}  // namespace hip_cts::exact
