#include <fmt/core.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "exact_float.hh"
#include "test_gpu.hh"

namespace softgpu::isa::test {
namespace {

struct Approximation {
  const char* name;
  int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
  bool flushesFloats = true;
};

int exactReciprocal(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t how) {
  return mpfr_ui_div(result, 1, x, how);
}

// MPFR gives +infinity for -0, where IEEE 754 and the hardware give -infinity.
int exactReciprocalRoot(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t how) {
  return mpfr_zero_p(x) ? exactReciprocal(result, x, how) : mpfr_rec_sqrt(result, x, how);
}

constexpr Approximation kApproximations[] = {
    {"rcp", exactReciprocal},
    {"sqrt", mpfr_sqrt},
    {"rsq", exactReciprocalRoot},
    {"exp", mpfr_exp2},
    {"log", mpfr_log2},
    {"sin", [](auto r, auto x, auto how) { return mpfr_sinu(r, x, 1, how); }, false},
    {"cos", [](auto r, auto x, auto how) { return mpfr_cosu(r, x, 1, how); }, false},
};

// Random bit patterns, half of them between 2^-8 and 2^8, and the special values.
std::vector<Sample> approximationInputs(const BinaryFormat& format) {
  std::vector<Sample> samples = randomSamples(4000);
  for (size_t i = 0; i < samples.size(); i += 2) {
    const U64 exponent = format.bias() - 8 + i / 2 % 16;
    samples[i].a = (samples[i].a & ~format.infinity()) | exponent << format.fractionBits;
  }
  for (const U64 special : {U64{0}, U64{1}, format.infinity() - 1, format.infinity()}) {
    samples.insert(samples.end(), {{special}, {special | format.sign()}});
  }
  return samples;
}

U64 exactly(const Approximation& function, const BinaryFormat& format, U64 input, mpfr_rnd_t how) {
  return roundTo(format, how, [&](mpfr_ptr result, mpfr_rnd_t) {
    return function.exact(result, Real(format.decode(input)), how);
  });
}

}  // namespace

TEST_CASE("Half and float approximations are one of the exact result's two neighbours") {
  const BinaryFormat format = GENERATE(kHalf, kFloat);
  for (const Approximation& function : kApproximations) {
    const std::string instruction = fmt::format("v_{}_{} $r, $a", function.name, format.name);
    CAPTURE(instruction);
    const bool flushes = format.width == 32 && function.flushesFloats;
    const auto flushed = [&](U64 bits) { return flushes ? format.flush(bits) : bits; };
    checkAll(evaluateVector(instruction, approximationInputs(format)), [&](const Sample& sample) {
      const auto matches = [&](mpfr_rnd_t how) {
        const U64 expected = flushed(exactly(function, format, flushed(sample.a), how));
        // The sign of the sine's zeros away from the origin is not specified.
        const bool isFreeZero = !function.flushesFloats && format.magnitude(sample.a) != 0 &&
                                format.magnitude(expected | sample.result) == 0;
        return isFreeZero || format.areSame(sample.result, expected);
      };
      return matches(MPFR_RNDD) || matches(MPFR_RNDU);
    });
  }
}

TEST_CASE("Double approximations are within 2^29 places, and no better than a float") {
  const Approximation function = kApproximations[GENERATE(0, 1, 2)];
  const std::string instruction = fmt::format("v_{}_f64 $R, $A", function.name);
  CAPTURE(instruction);
  I64 worst = 0;
  checkAll(evaluateVector(instruction, approximationInputs(kDouble)), [&](const Sample& sample) {
    const U64 expected = exactly(function, kDouble, sample.a, MPFR_RNDN);
    if (!std::isfinite(kDouble.decode(expected))) return kDouble.areSame(sample.result, expected);
    worst = std::max(worst, std::abs(static_cast<I64>(sample.result - expected)));
    return worst <= 1 << 29;
  });
  CHECK(worst > 1 << 27);
}

TEST_CASE("v_trig_preop_f64 returns successive 53-bit pieces of 2/pi") {
  Real twoOverPi(0, 1201), pi(0, 1400);
  mpfr_const_pi(pi, MPFR_RNDN);
  mpfr_ui_div(twoOverPi, 2, pi, MPFR_RNDZ);
  std::vector<Sample> samples;
  for (U64 exponent = 1000; exponent < 2047; ++exponent)
    samples.push_back({exponent << 52, exponent % 3});

  checkAll(evaluateVector("v_trig_preop_f64 $R, $A, $b", samples), [&](const Sample& sample) {
    const long exponent = sample.a >> 52;
    const long skipped = 53 * sample.b + std::max(exponent - 1077, 0L);
    Real piece(0, 1201);
    mpfr_mul_2si(piece, twoOverPi, skipped, MPFR_RNDN);
    mpfr_frac(piece, piece, MPFR_RNDN);
    mpfr_mul_2si(piece, piece, 53, MPFR_RNDN);
    mpfr_trunc(piece, piece);
    mpfr_mul_2si(piece, piece, -53 - skipped + (exponent >= 1968 ? 128 : 0), MPFR_RNDN);
    return kDouble.decode(sample.result) == mpfr_get_d(piece, MPFR_RNDN);
  });
}

}  // namespace softgpu::isa::test
