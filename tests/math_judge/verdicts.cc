#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "oracle/math/bound.hh"
#include "oracle/math/inputs.hh"
#include "oracle/math/real.hh"

namespace hip_cts::math {

TEST_CASE("A result one step beyond the bound is rejected") {
  const Format format = GENERATE(kHalf, kFloat, kDouble);
  const int direction = GENERATE(-1, 1);
  const Exact exact = locate(format, Real(1) / 3);
  const auto stepsAway = [&](int count) {
    return fromOrdinal(format, ordinal(format, rounded(format, exact)) + direction * count);
  };
  CHECK(judge(format, stepsAway(2), exact, steps(2)).accepted);
  CHECK_FALSE(judge(format, stepsAway(3), exact, steps(2)).accepted);
  CHECK(judge(format, stepsAway(2), exact, ulps(2.5)).accepted);
  CHECK_FALSE(judge(format, stepsAway(3), exact, ulps(2.5)).accepted);
}

TEST_CASE("Each unit measures what it says") {
  const Exact exact = locate(kFloat, 1 + 0x1p-25);  // A quarter of an ULP above 1.
  const double result = 1 - 0x1p-23;                // Two steps, but one ULP, below 1.
  CHECK(judge(kFloat, result, exact, ulps(0)).error == 1.25);
  CHECK(judge(kFloat, result, exact, steps(0)).error == 2);
  CHECK(judge(kFloat, result, exact, absolute(0)).error == 0x1.4p-23);
  CHECK(judge(kFloat, 3, locate(kFloat, 4.0), relative(0)).error == 0.25);
}

TEST_CASE("Steps count the values between a result and the correctly rounded one") {
  int wrong = 0;
  for (uint64_t i = 0; i < 100000; ++i) {
    // E5M2 has so few values that ties, changes of binade and overflow are all common.
    const double result = decode(kE5m2, randomBits(1, i) & 255);
    const double value = decode(kHalf, randomBits(2, i) & 0xfff0);
    if (isNan(result) || !isFinite(value)) continue;
    const auto expected = std::abs(ordinal(kE5m2, result) - ordinal(kE5m2, rounded(kE5m2, value)));
    wrong += stepError(kE5m2, result, locate(kE5m2, value)) != expected;
  }
  CHECK(wrong == 0);
}

TEST_CASE("No tolerance excuses a breach of Annex F") {
  const auto faultAt = [](double result, double exact) {
    return judge(kFloat, result, locate(kFloat, exact), ulps(kInfinity)).fault;
  };
  CHECK(faultAt(0.0, -0.0) == Fault::ZeroSign);
  CHECK(faultAt(-0.0, 0.0) == Fault::ZeroSign);
  CHECK(faultAt(0.0, -1e-60) == Fault::ZeroSign);
  CHECK(faultAt(0x1p-149, 0.0) == Fault::MissingZero);
  CHECK(faultAt(1, kNan) == Fault::MissingNan);
  CHECK(faultAt(kNan, 1) == Fault::UnexpectedNan);
  CHECK(faultAt(kFloat.max, kInfinity) == Fault::MissingInfinity);
  CHECK(faultAt(-kInfinity, kInfinity) == Fault::MissingInfinity);
  CHECK(faultAt(-kNan, kNan) == Fault::None);
}

TEST_CASE("Overflow is allowed within the bound and required beyond it") {
  const auto accepts = [](double result, double ulpsAboveMax) {
    return judge(kFloat, result, locate(kFloat, kFloat.max + ulpsAboveMax * 0x1p104), ulps(2))
        .accepted;
  };
  CHECK(accepts(kInfinity, -1));
  CHECK_FALSE(accepts(kInfinity, -2));
  CHECK(accepts(kFloat.max, 2));
  CHECK_FALSE(accepts(kFloat.max, 3));
  CHECK(accepts(kInfinity, 1e100));
  CHECK_FALSE(accepts(-kInfinity, 1e100));
}

TEST_CASE("A subnormal result may be flushed only where the tolerance says so") {
  Tolerance tolerance = ulps(2);
  CHECK_FALSE(judge(kFloat, 0, locate(kFloat, 0x1p-130), tolerance).accepted);
  tolerance.mayFlush = true;
  CHECK(judge(kFloat, 0, locate(kFloat, 0x1p-130), tolerance).accepted);
  CHECK_FALSE(judge(kFloat, 0, locate(kFloat, 0x1p-126), tolerance).accepted);
}

TEST_CASE("A profile's bound holds where it speaks, and CUDA's where it is silent") {
  const Promises promises{whereMagnitude({0, 12}, 6), growing(2, 0.5), {}, {}};
  const auto textAt = [&](Profile profile, double x) {
    const Bound bound = boundFor(profile, promises);
    return describe(toleranceAt(bound.pieces[bound.pieceAt(x)], x));
  };
  CHECK(textAt(Profile::Ocml, -12) == "6 ULP (OCML)");
  CHECK(textAt(Profile::Ocml, 13) == "8 steps (CUDA C++ Programming Guide)");
  CHECK(textAt(Profile::Cuda, 1) == "2 steps (CUDA C++ Programming Guide)");
  CHECK(describe(boundFor(Profile::OpenCl, {}).pieces[0].tolerance) == describe(kCorrectlyRounded));
}

}  // namespace hip_cts::math
