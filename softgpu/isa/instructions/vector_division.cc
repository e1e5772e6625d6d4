// The exact steps from which the compiler builds a correctly rounded division, and the table
// look-up from which the math library builds its reduction by pi/2.

#include <cfenv>

#include "lane_operation.hh"

namespace softgpu::isa {
namespace {

// How far v_div_scale moves an operand, and v_div_fmas moves the quotient back.
template <class T>
constexpr int kScaleExponent = sizeof(T) == 8 ? 128 : 64;

// Scales `value`, which is the numerator or the denominator, so that no step of the division meets
// a denormal. The flag says that only one of the two is scaled, and so the quotient is too.
template <class T>
[[gnu::always_inline]] inline Flagged<T> scaleForDivision(T value, T denominator, T numerator) {
  constexpr int kHugeRatio = sizeof(T) == 8 ? 768 : 96;
  constexpr int kTinyNumerator = sizeof(T) == 8 ? 53 : 23;
  constexpr T kLargestInvertible = 1 / std::numeric_limits<T>::min();
  const T up = value * powerOfTwo<T>(kScaleExponent<T>);
  const T down = value * powerOfTwo<T>(-kScaleExponent<T>);
  const bool hasTinyQuotient = std::abs(numerator) * kLargestInvertible < std::abs(denominator);

  if (numerator == 0 || denominator == 0) return {std::numeric_limits<T>::quiet_NaN(), false};
  if (biasedExponent(numerator) - biasedExponent(denominator) >= kHugeRatio) {
    return {value == denominator ? up : value, true};
  }
  if (biasedExponent(denominator) == 0) return {up, false};
  if (std::abs(denominator) > kLargestInvertible) {
    return {!hasTinyQuotient || value == denominator ? down : value, hasTinyQuotient};
  }
  if (hasTinyQuotient) return {value == numerator ? up : value, true};
  return {biasedExponent(numerator) <= kTinyNumerator ? up : value, false};
}

// Rounded to odd: an inexact result has its last bit set, so rounding it again does no harm.
template <class Wide>
Wide multiplyAddToOdd(Wide a, Wide b, Wide c) {
  const auto rounded = [&](int mode) {
    std::fesetround(mode);
    const volatile Wide addend = c;  // Volatile keeps the operation between the changes of mode.
    const volatile Wide result = std::fma(a, b, addend);
    return result;
  };
  const int mode = std::fegetround();
  const Wide below = rounded(FE_DOWNWARD);
  const Wide above = rounded(FE_UPWARD);
  std::fesetround(mode);
  int exponent = 0;
  const Wide digits = std::ldexp(std::frexp(below, &exponent), std::numeric_limits<Wide>::digits);
  return std::fmod(digits, 2) != 0 ? below : above;
}

// The last step of a division: a * b + quotient, scaled back and rounded once.
template <class T>
T unscaledMultiplyAdd(T a, T b, T quotient) {
  const bool isHuge = biasedExponent(quotient) > FloatFormat<T>::kBias;
  const T factor = powerOfTwo<T>(isHuge ? kScaleExponent<T> : -kScaleExponent<T>);
  const T result = std::fma(a, b, quotient) * factor;
  if (!(std::abs(result) <= std::numeric_limits<T>::min())) return result;
  using Wide = std::conditional_t<sizeof(T) == 8, long double, double>;
  return static_cast<T>(multiplyAddToOdd<Wide>(a, b, quotient) * factor);
}

// Scaled lanes are rare, so they are redone one by one after a plain multiply-add.
template <class T>
U32 finishDivision(Row* result, const Row* a, const Row* b, const Row* c, U32 scaledLanes) {
  Lanes<T> unscaled;
  forEachLane(scaledLanes, [&](unsigned lane) {
    unscaled[lane] = unscaledMultiplyAdd(loadLane<T>(a, 0, lane), loadLane<T>(b, 0, lane),
                                         loadLane<T>(c, 0, lane));
  });
  lanewise(named<fusedMultiplyAdd<T>>).function(result, a, b, c, 0);
  forEachLane(scaledLanes, [&](unsigned lane) { storeLane(result, lane, unscaled[lane]); });
  return 0;
}

// Replaces the quotient in the cases that the iteration cannot compute, and gives it its sign.
template <class T>
[[gnu::always_inline]] inline T fixUpDivision(T quotient, T denominator, T numerator) {
  using Format = FloatFormat<T>;
  constexpr int kUnderflow = -(Format::kBias + Format::kFractionBits);
  const Bits<T> top = magnitudeBits(numerator);
  const Bits<T> bottom = magnitudeBits(denominator);
  const Bits<T> sign = (bitsOf(numerator) ^ bitsOf(denominator)) & Format::kSign;

  if (isNan(numerator)) return fromBits<T>(bitsOf(numerator) | Format::kQuiet);
  if (isNan(denominator)) return fromBits<T>(bitsOf(denominator) | Format::kQuiet);
  if (top == bottom && !isFiniteNonZero(numerator)) {
    return fromBits<T>(Format::kSign | Format::kInfinity | Format::kQuiet);
  }
  if (bottom == 0 || top == Format::kInfinity) return fromBits<T>(sign | Format::kInfinity);
  if (bottom == Format::kInfinity || top == 0) return fromBits<T>(sign);
  if (biasedExponent(numerator) - biasedExponent(denominator) < kUnderflow)
    return fromBits<T>(sign);
  // With ordinary operands, only an overflow makes the iteration end in a NaN.
  return fromBits<T>(sign | (isNan(quotient) ? Format::kInfinity : magnitudeBits(quotient)));
}

// The first 1201 bits of the fraction of 2/pi, then zeros.
constexpr U64 kTwoOverPi[] = {0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041,
                              0xfe5163abdebbc561, 0xb7246e3a424dd2e0, 0x06492eea09d1921c,
                              0xfe1deb1cb129a73e, 0xe88235f52ebb4484, 0xe99c7026b45f7e41,
                              0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
                              0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d,
                              0x7527bac7ebe5f17b, 0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08,
                              0x56033046fc7b0000, 0x0000000000000000, 0x0000000000000000};

// 53 bits of 2/pi, at their true magnitude. Segment 0 starts at the first bit that matters to the
// fraction of value * 2/pi. For the largest values the result is scaled up to stay normal.
[[gnu::always_inline]] inline double twoOverPiSegment(double value, U32 segment) {
  const int exponent = biasedExponent(value);
  const int skipped = clampTo<int>(segment % 32 * 53 + clampTo(exponent - 1077, 0, 2047), 0, 1216);
  const U64 window = kTwoOverPi[skipped / 64] << skipped % 64 |
                     kTwoOverPi[skipped / 64 + 1] >> 1 >> (63 - skipped % 64);
  const auto bits = static_cast<double>(static_cast<I64>(window >> 11));
  return scaleByPowerOfTwo(bits, -53 - skipped + (exponent >= 1968 ? 128 : 0));
}

template <class T>
void defineSteps(VectorTable table) {
  constexpr ValueType kSource = kValueType<NeverFlushed<T>>;
  table.add("div_scale", named<scaleForDivision<T>>);
  table.add("div_fmas",
            LaneOperation{.function = finishDivision<T>,
                          .resultType = kValueType<T>,
                          .readsMask = true,
                          .sourceCount = 3,
                          .sourceTypes = {kSource, kSource, kSource}},
            VectorForm::kReadsVcc);
  table.add("div_fixup", named<fixUpDivision<T>>);
}

}  // namespace

void defineVectorDivision(InstructionSet& set) {
  defineSteps<float>({set, "f32"});
  defineSteps<double>({set, "f64"});
  VectorTable(set, "f16").add("div_fixup", named<fixUpDivision<Half>>);
  VectorTable(set, "f64").add("trig_preop", named<twoOverPiSegment>);
}

}  // namespace softgpu::isa
