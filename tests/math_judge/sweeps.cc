// Sweeps of a function on the host, with faults planted in the function, its screen or the sweep.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "oracle/math/findings.hh"
#include "oracle/math/hard_cases.hh"

namespace hip_cts::math {
namespace {

using Catch::Matchers::ContainsSubstring;

constexpr uint64_t kSwept = 20000;

double nudged(double value, int steps) {
  return fromOrdinal(kFloat, ordinal(kFloat, value) + steps);
}

struct HostSubject : Subject {
  Sample sampleAt(const Arguments& a) const {
    const Exact exact = estimate(reference, kFloat, a);
    return {a, spoil(a.x, rounded(kFloat, exact)), spoilScreen(exact)};
  }

  std::vector<Sample> evaluate(const std::vector<Arguments>& inputs) override {
    std::vector<Sample> samples;
    samples.reserve(inputs.size());
    for (const Arguments& a : inputs) samples.push_back(sampleAt(a));
    return samples;
  }

  Tally sweep(const Plan& swept, uint64_t first, uint64_t count) override {
    Tally tally{std::vector<uint64_t>(slotCount(swept))};
    for (uint32_t i = 0; i < count - dropped; ++i, ++tally.screened) {
      const Sample sample = sampleAt(inputAt(swept.inputs, first + i));
      const double result = i == glitchAt ? 12345 : sample.result;
      const Mark marked = mark(swept, sample.arguments, result, sample.estimate);
      tally.slots[marked.slot] = std::max(tally.slots[marked.slot], entryOf(marked.score, i));
    }
    return tally;
  }

  std::vector<Failure> failures() {
    const Effort effort{listedInputs(plan, reference), kSwept, 64};
    return failuresOf("f", plan, measure(*this, plan, reference, effort));
  }

  // The nth input of the sweep that lies in the range.
  double sweptInput(Interval range, int nth) const {
    for (uint64_t i = 0;; ++i) {
      const double x = inputAt(plan.inputs, i).x;
      if (range.contains(x) && nth-- == 0) return x;
    }
  }

  const Reference& reference = referenceNamed("atan");
  Plan plan{{kFloat, {{-10, 10}}, Reach::Everywhere, 3}, kFloat, ulps(2, "a source")};
  std::function<double(double, double)> spoil = [](double, double right) { return right; };
  std::function<Exact(Exact)> spoilScreen = [](Exact exact) { return exact; };
  uint64_t dropped = 0;
  uint64_t glitchAt = kSwept;
};

}  // namespace

TEST_CASE_METHOD(HostSubject, "A right function passes, and every input is counted") {
  CHECK(failures().empty());
  const Measurement measurement = measure(*this, plan, reference, {{{1}, {2}}, kSwept, 0});
  const Figures figures = figuresOf(plan, measurement);
  CHECK(measurement.inputs == kSwept + 2);
  CHECK(figures.nearestToBound->verdict.error > 0.499);
  CHECK(figures.nearestToBound->verdict.error <= 0.5);
}

TEST_CASE_METHOD(HostSubject, "One bad input planted in a sweep is found and named") {
  const double planted = sweptInput({4, 8}, 100);
  spoil = [&](double x, double right) { return x == planted ? nudged(right, 3) : right; };
  const auto found = failures();
  REQUIRE(found.size() == 1);
  CHECK_THAT(found[0].message, ContainsSubstring("2 ULP (a source)") &&
                                   ContainsSubstring("f(" + hexFloat(planted) + ")"));
  CHECK(parseInput(plan.inputs, found[0].input).x == planted);
  CHECK(found[0].inaccuracy->arguments == std::vector{planted});
}

TEST_CASE_METHOD(HostSubject, "A known inaccuracy does not hide a smaller one in its binade") {
  const double planted = sweptInput({6, 8}, 50);
  const Box known{{{4, 5}}, 1};
  plan.known = &known;
  plan.knownCount = 1;
  spoil = [&](double x, double right) {
    return x == planted ? nudged(right, 3) : known.contains({x}) ? nudged(right, 100) : right;
  };
  const auto found = failures();
  REQUIRE(found.size() == 2);
  CHECK(found[1].input == hexFloat(planted));
}

TEST_CASE_METHOD(HostSubject, "A wrong sign of zero is found and classified") {
  spoil = [](double, double right) { return right + 0.0; };
  const auto found = failures();
  REQUIRE(found.size() == 1);
  CHECK_THAT(found[0].message, ContainsSubstring("has the wrong sign of zero at (-0)"));
  CHECK_FALSE(found[0].inaccuracy);
}

TEST_CASE("A value that Annex F fixes must be exact, even within the bound") {
  struct OffByOneAtZero : HostSubject {
    std::vector<Sample> evaluate(const std::vector<Arguments>&) override {
      return {{{0}, nudged(1, 1)}};
    }
  } subject;
  const auto found = failuresOf("exp", subject.plan,
                                measure(subject, subject.plan, referenceNamed("exp"), {{{0}}}));
  REQUIRE(found.size() == 1);
  CHECK_THAT(found[0].message, ContainsSubstring("exp must be exact at (+0)"));
}

TEST_CASE_METHOD(HostSubject, "A function and a screen that are wrong together cannot pass") {
  const auto shift = [](double value) { return std::fabs(value) > 1 ? nudged(value, 9) : value; };
  spoil = [&](double, double right) { return shift(right); };
  spoilScreen = [&](Exact exact) { return Exact{shift(exact.truncated), exact.fraction}; };
  const auto found = failuresOf("f", plan, measure(*this, plan, reference, {{}, kSwept, 64}));
  REQUIRE(found.size() == 2);
  CHECK_THAT(found[0].message, ContainsSubstring("outside its bound"));
  CHECK_THAT(found[1].message, ContainsSubstring("the screen disagrees with MPFR"));
}

TEST_CASE_METHOD(HostSubject, "A sweep that drops an input fails") {
  dropped = 1;
  CHECK_THAT(failures().at(0).message, ContainsSubstring("judged 19999 of its 20000 inputs"));
}

TEST_CASE_METHOD(HostSubject, "A wrong result that does not recur still fails") {
  glitchAt = 777;
  CHECK_THAT(failures().at(0).message, ContainsSubstring("scored differently"));
}

TEST_CASE("Hard cases include a function's own zeros and thresholds") {
  const auto includes = [](const char* name, double x) {
    const Plan plan{{kFloat, {{0, 16}}}, kFloat, {}};
    return std::ranges::count(listedInputs(plan, referenceNamed(name)), x, &Arguments::x) == 1;
  };
  CHECK(includes("j0", 2.404825557695773F));
  CHECK(includes("exp", 0x1.62e42ep+6));   // The last that does not overflow.
  CHECK(includes("exp", -0x1.9fe368p+6));  // The last that does not round to 0.
}

TEST_CASE("A bad --input is refused with its reason") {
  const Inputs inputs{kFloat, {{0, 1}, {0, 9, Type::Int}}};
  CHECK(inputText(inputs.domains, parseInput(inputs, "0.1,-7")) == "0x1.99999ap-4,-7");
  CHECK_THROWS_WITH(parseInput(inputs, "1"), ContainsSubstring("takes 2 argument"));
  CHECK_THROWS_WITH(parseInput(inputs, "1x,2"), ContainsSubstring("\"1x\" is not a number"));
  CHECK_THROWS_WITH(parseInput(inputs, "1,2.5"), ContainsSubstring("not an integer"));
}

}  // namespace hip_cts::math
