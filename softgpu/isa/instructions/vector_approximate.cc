// The instructions for which the hardware promises only an error bound. They are computed in
// double from series, not by the host's math library, so every host gives the same bits.

#include <numbers>

#include "lane_operation.hh"

namespace softgpu::isa {
namespace {

constexpr double kNan = -std::numeric_limits<double>::quiet_NaN();
constexpr double kInfinity = std::numeric_limits<double>::infinity();

// The sum of coefficient(n) * x^n for n below kTerms.
template <int kTerms, class Coefficient>
[[gnu::always_inline]] inline double series(double x, Coefficient) {
  static constexpr auto kCoefficients = [] {
    std::array<double, kTerms> coefficients{};
    for (int n = 0; n < kTerms; ++n) coefficients[n] = Coefficient{}(n);
    return coefficients;
  }();
  double sum = 0;
#pragma GCC unroll 16
  for (int n = kTerms - 1; n >= 0; --n) sum = sum * x + kCoefficients[n];
  return sum;
}

constexpr double factorial(int n) { return n == 0 ? 1 : n * factorial(n - 1); }

double reciprocal(double x) { return 1 / x; }
double squareRoot(double x) { return std::sqrt(x); }
double reciprocalSquareRoot(double x) { return 1 / std::sqrt(x); }

[[gnu::always_inline]] inline double exponential2(double x) {
  const double bounded = isNan(x) ? 0 : clampTo(x, -400.0, 400.0);
  const double whole = std::floor(bounded + 0.5);
  const double rest = (bounded - whole) * std::numbers::ln2;
  const double power = series<11>(rest, [](int n) { return 1 / factorial(n); });
  return isNan(x) ? x : power * powerOfTwo<double>(static_cast<int>(whole));
}

[[gnu::always_inline]] inline double logarithm2(double x) {
  const int exponent = clampTo(biasedExponent(x * std::numbers::sqrt2) - 1023, -400, 400);
  const double mantissa = x * powerOfTwo<double>(-exponent);
  // ln m = 2 atanh((m - 1) / (m + 1))
  const double ratio = (mantissa - 1) / (mantissa + 1);
  const double logarithm =
      ratio * series<8>(ratio * ratio, [](int n) { return 2.0 / (2 * n + 1); });
  const double special = x == 0 ? -kInfinity : x < 0 ? kNan : x;
  return x > 0 && x < kInfinity ? exponent + logarithm * std::numbers::log2e : special;
}

// For at most a quarter turn either way.
[[gnu::always_inline]] inline double sineNearZero(double turns) {
  const double angle = 2 * std::numbers::pi * turns;
  return angle * series<9>(-angle * angle, [](int n) { return 1 / factorial(2 * n + 1); });
}

[[gnu::always_inline]] inline double sineOfTurns(double turns) {
  const double rest = turns - roundToEven(turns);
  const double folded = std::abs(rest) > 0.25 ? std::copysign(0.5, rest) - rest : rest;
  return turns == 0 ? turns : sineNearZero(folded);
}

[[gnu::always_inline]] inline double cosineOfTurns(double turns) {
  return sineNearZero(0.25 - std::abs(turns - roundToEven(turns)));
}

template <class T, double (*kFunction)(double)>
[[gnu::always_inline]] inline T rounded(T x) {
  return T(kFunction(x));
}

// Most of the float forms flush denormals whatever the mode says.
template <double (*kFunction)(double)>
[[gnu::always_inline]] inline float flushed(float x) {
  return flushDenormal(rounded<float, kFunction>(flushDenormal(x)));
}

// The double forms are only good to 2^29 units in the last place, the precision of a float.
// Dropping those bits shows up code that forgets to refine them. A result next to a power of two
// keeps them: Newton's iteration would stall on a tie there, and the compiler's division counts on
// the hardware's estimate to avoid that.
template <double (*kFunction)(double)>
double coarse(double x) {
  constexpr U64 kLastKeptBit = U64{1} << 29;
  const double exact = kFunction(x);
  const auto shortened = fromBits<double>((bitsOf(exact) + kLastKeptBit / 2) & -kLastKeptBit);
  const bool isPowerOfTwo = bitField(bitsOf(shortened), 0, 52) == 0;
  return isFiniteNonZero(exact) && !isPowerOfTwo ? shortened : exact;
}

}  // namespace

void defineVectorApproximate(InstructionSet& set) {
  VectorTable f16(set, "f16");
  f16.add("rcp", named<rounded<Half, reciprocal>>);
  f16.add("sqrt", named<rounded<Half, squareRoot>>);
  f16.add("rsq", named<rounded<Half, reciprocalSquareRoot>>);
  f16.add("exp", named<rounded<Half, exponential2>>);
  f16.add("log", named<rounded<Half, logarithm2>>);
  f16.add("sin", named<rounded<Half, sineOfTurns>>);
  f16.add("cos", named<rounded<Half, cosineOfTurns>>);

  VectorTable f32(set, "f32");
  f32.add("rcp", named<flushed<reciprocal>>);
  f32.add("rcp_iflag", named<flushed<reciprocal>>);
  f32.add("sqrt", named<flushed<squareRoot>>);
  f32.add("rsq", named<flushed<reciprocalSquareRoot>>);
  f32.add("exp", named<flushed<exponential2>>);
  f32.add("log", named<flushed<logarithm2>>);
  f32.add("sin", named<rounded<float, sineOfTurns>>);
  f32.add("cos", named<rounded<float, cosineOfTurns>>);

  VectorTable f64(set, "f64");
  f64.add("rcp", named<coarse<reciprocal>>);
  f64.add("sqrt", named<coarse<squareRoot>>);
  f64.add("rsq", named<coarse<reciprocalSquareRoot>>);
}

}  // namespace softgpu::isa
