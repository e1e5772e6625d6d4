// The judge, its inputs and its diagnoses.
#include <set>

#include "common.hh"

namespace hip_cts::exact {
namespace {

constexpr Signature kIntToFloat{kFloat, 1, {kInt}};

Words castToFloat(const Words& operands) {
  Words results;
  for (const uint64_t operand : operands) {
    results.push_back(bitsOf(static_cast<float>(static_cast<int>(operand))));
  }
  return results;
}

TEST_CASE("One result planted in a batch is found, with an input that reproduces it") {
  const Rule rule = converted();
  const Judge judge = judgeOfUsualInputs(kIntToFloat, rule);
  Words results = castToFloat(judge.operands());
  CHECK(judge.judge(results).findings.empty());

  results[1234] += 2;
  const auto findings = judge.judge(results).findings;
  REQUIRE(findings.size() == 1);
  CHECK_THAT(findings[0].message, ContainsSubstring("breaks its rule: 1 of"));
  CHECK(parseOperands(kIntToFloat, findings[0].input) == Words{judge.operands()[1234]});
}

TEST_CASE("A second fault is reported apart from a recognised one") {
  const Rule rule = converted(kUp);
  const Judge judge = judgeOfUsualInputs(kIntToFloat, rule);
  Words results = castToFloat(judge.operands());
  CHECK(judge.judge(results).findings.size() == 1);

  results[0] = bitsOf(-0.0F);
  const auto findings = judge.judge(results).findings;
  REQUIRE(findings.size() == 2);
  CHECK_THAT(findings[0].message, ContainsSubstring("rounds to nearest instead"));
  CHECK_THAT(findings[1].message, ContainsSubstring("breaks its rule: 1 of"));
}

TEST_CASE("A result that was never written is wrong, even if its low bits are right") {
  constexpr Signature kCopy{kUnsigned, 1, {kUnsigned}};
  CHECK(acceptsCall(kCopy, integerMagnitude(), {0xdbdbdbdb}, {0xdbdbdbdb}));
  CHECK_FALSE(acceptsCall(kCopy, integerMagnitude(), {0xdbdbdbdb}, {0xdbdbdbdbdbdbdbdb}));
}

TEST_CASE("Each lane of a half2 takes every value, never the same as the other") {
  const Words operands = operandsFor({kHalf2, 1, {kHalf2}}, negated(), 7, 0);
  std::set<uint64_t> low;
  std::set<uint64_t> high;
  size_t alike = 0;
  for (size_t call = 0; call < 65536; ++call) {
    low.insert(operands[2 * call]);
    high.insert(operands[2 * call + 1]);
    alike += operands[2 * call] == operands[2 * call + 1] ? 1 : 0;
  }
  CHECK(low.size() == 65536);
  CHECK(high.size() == 65536);
  CHECK(alike == 0);
}

TEST_CASE("More samples extend the same inputs, and another seed changes them") {
  constexpr Signature kBinary{kFloat, 2, {kFloat, kFloat}};
  const Words few = operandsFor(kBinary, sum(), 7, 100);
  Words many = operandsFor(kBinary, sum(), 7, 200);
  many.resize(few.size());
  CHECK(many == few);
  CHECK(operandsFor(kBinary, sum(), 8, 100) != few);
}

TEST_CASE("An input must give each lane's bits and nothing else") {
  constexpr Signature kUnary{kHalf2, 1, {kHalf2}};
  CHECK(parseOperands(kUnary, "0x3c00,0x1") == Words{0x3c00, 1});
  for (const char* text :
       {"", "0x3c00", "0x3c00,0x1,0x2", "0x10000,0x1", "1,2", "0x,0x1", "0x1,0x-1"}) {
    CAPTURE(text);
    CHECK_FALSE(parseOperands(kUnary, text));
  }
}

}  // namespace
}  // namespace hip_cts::exact
