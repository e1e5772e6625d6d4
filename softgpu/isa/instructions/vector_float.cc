// The exact floating-point instructions.

#include "lane_operation.hh"

namespace softgpu::isa {
namespace {

// IEEE 754-2008 minNum and maxNum: a quiet NaN loses and a signalling one wins.
template <class T>
[[gnu::always_inline]] inline T pickNumber(T a, T b, bool prefersA) {
  const auto quieted = [](T nan) { return fromBits<T>(bitsOf(nan) | FloatFormat<T>::kQuiet); };
  const T number = isNan(a) ? b : isNan(b) || prefersA ? a : b;
  return isSignalingNan(a) ? quieted(a) : isSignalingNan(b) ? quieted(b) : number;
}

// An integer that sorts as the number does, with -0 below +0.
template <class T>
auto rank(T value) {
  using Signed = std::make_signed_t<Bits<T>>;
  return static_cast<Signed>(hasSign(value) ? ~magnitudeBits(value) : magnitudeBits(value));
}

template <class T>
[[gnu::always_inline]] inline T minimum(T a, T b) {
  return pickNumber(a, b, rank(a) < rank(b));
}

template <class T>
[[gnu::always_inline]] inline T maximum(T a, T b) {
  return pickNumber(a, b, rank(a) > rank(b));
}

template <class T>
[[gnu::always_inline]] inline T median(T a, T b, T c) {
  const T lower = minimum(a, b);
  const bool anyNan = isNan(a) || isNan(b) || isNan(c);
  return anyNan ? minimum(lower, c) : maximum(lower, minimum(maximum(a, b), c));
}

// Stays below 1 even where the subtraction rounds up.
template <class T>
[[gnu::always_inline]] inline T fraction(T value) {
  const T rest = T(value - std::floor(Arithmetic<T>(value)));
  const Bits<T> one = bitsOf(powerOfTwo<T>(0));
  return fromBits<T>(bitsOf(rest) == one ? one - 1 : magnitudeBits(rest));
}

template <class T>
using Exponent = std::conditional_t<sizeof(T) == 2, I16, I32>;

template <class T>
[[gnu::always_inline]] inline T scale(T value, Exponent<T> exponent) {
  if constexpr (sizeof(T) == 8) return scaleByPowerOfTwo(value, exponent);
  return T(value * powerOfTwo<double>(clampTo<int>(exponent, -400, 400)));
}

template <class T>
struct Decomposed {
  T mantissa;
  Exponent<T> exponent;
};

// frexp. Zeros, infinities and NaNs are their own mantissa, with exponent 0.
template <class T>
[[gnu::always_inline]] inline Decomposed<T> decompose(T value) {
  using Wide = Arithmetic<T>;
  using Format = FloatFormat<Wide>;
  const int boost = biasedExponent<Wide>(value) == 0 ? 64 : 0;
  const Wide normal = value * powerOfTwo<Wide>(boost);
  const Wide mantissa = fromBits<Wide>((bitsOf(normal) & ~Format::kInfinity) | bitsOf(Wide(0.5)));
  const int exponent = biasedExponent(normal) - Format::kBias + 1 - boost;
  const bool isOrdinary = isFiniteNonZero(value);
  return {isOrdinary ? T(mantissa) : value, static_cast<Exponent<T>>(isOrdinary ? exponent : 0)};
}

// The face of a cube map that a direction points at, and the position on it.
struct CubeFace {
  float id, s, t, majorAxis;
};

[[gnu::always_inline]] inline CubeFace cubeFace(float x, float y, float z) {
  if (std::abs(z) >= std::abs(x) && std::abs(z) >= std::abs(y)) {
    return {z < 0 ? 5.0F : 4.0F, z < 0 ? -x : x, -y, z};
  }
  if (std::abs(y) >= std::abs(x)) return {y < 0 ? 3.0F : 2.0F, x, y < 0 ? -z : z, y};
  return {x < 0 ? 1.0F : 0.0F, x < 0 ? z : -z, -y, x};
}

// Direct3D 9's rule: zero times anything is zero.
float legacyMultiplyAdd(float a, float b, float c) {
  return a == 0 || b == 0 ? c : std::fma(a, b, c);
}

float dotProduct(TwoHalves a, TwoHalves b, float addend) {
  return static_cast<float>(a.low * b.low + a.high * b.high + addend);
}

template <class T>
void defineForEveryWidth(VectorTable table) {
  using Wide = Arithmetic<T>;
  table.addWithPacked("add", lanewise([](T a, T b) { return T(a + b); }));
  table.addWithPacked("mul", lanewise([](T a, T b) { return T(a * b); }));
  table.addWithPacked("fma", lanewise(named<fusedMultiplyAdd<T>>));
  table.addWithPacked("min", lanewise(named<minimum<T>>));
  table.addWithPacked("max", lanewise(named<maximum<T>>));
  table.add("floor", [](T a) { return T(std::floor(Wide(a))); });
  table.add("ceil", [](T a) { return T(std::ceil(Wide(a))); });
  table.add("trunc", [](T a) { return T(std::trunc(Wide(a))); });
  table.add("rndne", [](T a) { return T(roundToEven(Wide(a))); });
  table.add("fract", named<fraction<T>>);
  table.add("ldexp", named<scale<T>>);
  table.add("frexp_mant", [](T a) { return decompose(a).mantissa; });
  table.add(sizeof(T) == 2 ? "frexp_exp_i16" : "frexp_exp_i32",
            [](T a) { return decompose(a).exponent; });
}

template <class T>
void defineForHalfAndFloat(VectorTable table) {
  table.add("sub", [](T a, T b) { return T(a - b); });
  table.add("subrev", [](T a, T b) { return T(b - a); });
  table.add("fmac", named<fusedMultiplyAdd<T>>, VectorForm::kAccumulates);
  table.add("fmamk", named<fusedMultiplyAdd<T>>);
  table.add("fmaak", named<fusedMultiplyAdd<T>>);
  table.add("min3", [](T a, T b, T c) { return minimum(minimum(a, b), c); });
  table.add("max3", [](T a, T b, T c) { return maximum(maximum(a, b), c); });
  table.add("med3", named<median<T>>);
}

void defineForFloat(VectorTable f32) {
  f32.add("mul_legacy", [](float a, float b) { return a == 0 || b == 0 ? 0 : a * b; });
  f32.add("fma_legacy", named<legacyMultiplyAdd>);
  f32.add("fmac_legacy", named<legacyMultiplyAdd>, VectorForm::kAccumulates);
  f32.add("fma_mix", named<fusedMultiplyAdd<float>>, VectorForm::kMixed);
  f32.add("cubeid", [](float x, float y, float z) { return cubeFace(x, y, z).id; });
  f32.add("cubesc", [](float x, float y, float z) { return cubeFace(x, y, z).s; });
  f32.add("cubetc", [](float x, float y, float z) { return cubeFace(x, y, z).t; });
  f32.add("cubema", [](float x, float y, float z) { return 2 * cubeFace(x, y, z).majorAxis; });
}

void defineForHalf(VectorTable f16) {
  constexpr auto kMixed = [](float a, float b, float c) { return Half(std::fma(a, b, c)); };
  f16.add("fma_mixlo", kMixed, VectorForm::kMixed);
  f16.add("fma_mixhi", kMixed, VectorForm::kMixedToHighHalf);
  f16.add("pk_fmac", named<fusedMultiplyAdd<Half>>, VectorForm::kPackedAccumulates);
  f16.add("pack_b32", [](Half low, Half high) { return TwoHalves{low, high}; });
  f16.add("dot2_f32", named<dotProduct>, VectorForm::kDotProduct);
  f16.add("dot2c_f32", named<dotProduct>, VectorForm::kAccumulates);
}

}  // namespace

void defineVectorFloat(InstructionSet& set) {
  defineForEveryWidth<Half>({set, "f16"});
  defineForEveryWidth<float>({set, "f32"});
  defineForEveryWidth<double>({set, "f64"});
  defineForHalfAndFloat<Half>({set, "f16"});
  defineForHalfAndFloat<float>({set, "f32"});
  defineForFloat({set, "f32"});
  defineForHalf({set, "f16"});
}

}  // namespace softgpu::isa
