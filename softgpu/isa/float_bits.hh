#pragma once

#include <cmath>
#include <limits>

#include "bits.hh"

// Floating-point helpers without branches or library calls, so that lane loops vectorise.
namespace softgpu::isa {

class Half;

template <class T>
inline constexpr bool kIsFloat = std::is_floating_point_v<T> || std::is_same_v<T, Half>;

template <class T>
struct FloatFormat {
  static constexpr int kFractionBits = sizeof(T) == 8 ? 52 : sizeof(T) == 4 ? 23 : 10;
  static constexpr int kExponentBits = kWidth<T> - 1 - kFractionBits;
  static constexpr int kBias = (1 << (kExponentBits - 1)) - 1;
  static constexpr Bits<T> kSign = Bits<T>{1} << (kWidth<T> - 1);
  static constexpr Bits<T> kSmallestNormal = Bits<T>{1} << kFractionBits;
  static constexpr Bits<T> kInfinity = kSign - kSmallestNormal;
  static constexpr Bits<T> kQuiet = kSmallestNormal / 2;
};

template <class T>
constexpr Bits<T> bitsOf(T value) {
  return std::bit_cast<Bits<T>>(value);
}

template <class T>
constexpr T fromBits(Bits<T> bits) {
  return std::bit_cast<T>(bits);
}

template <class T>
constexpr Bits<T> magnitudeBits(T value) {
  return bitsOf(value) & ~FloatFormat<T>::kSign;
}

template <class T>
constexpr bool hasSign(T value) {
  return (bitsOf(value) & FloatFormat<T>::kSign) != 0;
}

template <class T>
constexpr bool isNan(T value) {
  return magnitudeBits(value) > FloatFormat<T>::kInfinity;
}

template <class T>
constexpr bool isSignalingNan(T value) {
  return isNan(value) && (bitsOf(value) & FloatFormat<T>::kQuiet) == 0;
}

template <class T>
constexpr bool isFiniteNonZero(T value) {
  return magnitudeBits(value) != 0 && magnitudeBits(value) < FloatFormat<T>::kInfinity;
}

template <class T>
constexpr int biasedExponent(T value) {
  return magnitudeBits(value) >> FloatFormat<T>::kFractionBits;
}

// For exponents of normal numbers only.
template <class T>
constexpr T powerOfTwo(int exponent) {
  return fromBits<T>(Bits<T>(exponent + FloatFormat<T>::kBias) << FloatFormat<T>::kFractionBits);
}

template <class T>
constexpr T flushDenormal(T value) {
  return biasedExponent(value) == 0 ? fromBits<T>(bitsOf(value) & FloatFormat<T>::kSign) : value;
}

template <class T>
constexpr T clampTo(T value, T low, T high) {
  return value < low ? low : value > high ? high : value;
}

// Unlike nearbyint, this ignores the rounding mode.
template <class T>
T roundToEven(T value) {
  const T whole = std::trunc(std::abs(value));
  const T rest = std::abs(value) - whole;
  const bool isOdd = std::trunc(whole / 2) != whole / 2;
  return std::copysign(rest > T(0.5) || (rest == T(0.5) && isOdd) ? whole + 1 : whole, value);
}

// ldexp. A step down stops 53 bits short of the denormals, so that the result is rounded once.
[[gnu::always_inline]] inline double scaleByPowerOfTwo(double value, int exponent) {
  const auto takeStep = [&] {
    const int step = exponent > 1023 ? 1023 : exponent < -1022 ? -1022 + 53 : 0;
    value *= powerOfTwo<double>(step);
    exponent -= step;
  };
  takeStep();
  takeStep();
  return value * powerOfTwo<double>(clampTo(exponent, -1022, 1023));
}

// IEEE binary16. Arithmetic is done in double, which is wide enough that rounding the result to
// half afterwards gives the correctly rounded sum, product or fused multiply-add.
class Half {
 public:
  Half() = default;

  // Rounds in the host's current rounding mode.
  [[gnu::always_inline]] explicit Half(double value) {
    // Adding a number whose last place is the half's last place makes the host do the rounding.
    const int exponent = clampTo(biasedExponent(value) - 1023, -14, 16);
    const double shifter = std::copysign(powerOfTwo<double>(exponent + 42), value);
    const double rounded = (value + shifter) - shifter;
    // Moved to the top of float's range, it overflows just as that mode says a half does.
    const float magnitude = std::abs(static_cast<float>(rounded * 0x1p112)) * 0x1p-112F;
    const U32 fields = bitsOf(magnitude) >> kDroppedBits;
    const bool isDenormal = magnitude < 0x1p-14F;
    const U32 denormal = static_cast<I32>((isDenormal ? magnitude : 0) * 0x1p24F);
    const U32 normal = biasedExponent(magnitude) == 0xff ? fields & 0x7fff : fields - (112 << 10);
    bits_ = (isDenormal ? denormal : normal) | (hasSign(value) ? 0x8000 : 0);
  }

  operator double() const {
    const U32 fields = bits_ & 0x7fff;
    const U32 rebias = fields >= 0x7c00 ? 224 << 23 : 112 << 23;
    const float magnitude = fields < 0x400 ? static_cast<I32>(fields) * 0x1p-24F
                                           : fromBits<float>((fields << kDroppedBits) + rebias);
    return (bits_ & 0x8000) != 0 ? -magnitude : magnitude;
  }

 private:
  static constexpr unsigned kDroppedBits = 13;  // Of a float's fraction.

  U16 bits_;
};

// The host type in which operations on T are carried out.
template <class T>
using Arithmetic = std::conditional_t<std::is_same_v<T, Half>, double, T>;

template <class T>
[[gnu::always_inline]] inline T fusedMultiplyAdd(T a, T b, T c) {
  return T(std::fma(Arithmetic<T>(a), Arithmetic<T>(b), Arithmetic<T>(c)));
}

}  // namespace softgpu::isa
