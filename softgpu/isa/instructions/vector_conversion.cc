#include "lane_operation.hh"

namespace softgpu::isa {
namespace {

// Truncates and saturates. A NaN gives zero.
template <class Integer>
[[gnu::always_inline]] inline Integer toInteger(double value) {
  using Limits = std::numeric_limits<Integer>;
  return static_cast<Integer>(isNan(value) ? 0
                                           : clampTo<double>(value, Limits::min(), Limits::max()));
}

template <class To, class From>
[[gnu::always_inline]] inline To convert(From value) {
  if constexpr (kIsFloat<To>) {
    return To(static_cast<double>(value));
  } else {
    return toInteger<To>(value);
  }
}

[[gnu::always_inline]] inline Half toHalfTowardZero(float value) {
  const Half near(value);
  const bool overshoots = std::abs(static_cast<double>(near)) > std::abs(value);
  return fromBits<Half>(bitsOf(near) - overshoots);
}

// Maps [0, 1], or [-1, 1] for a signed type, onto the integer's range.
template <class Integer, class From>
[[gnu::always_inline]] inline Integer toNormalized(From value) {
  const double scaled = clampTo<double>(value, -1, 1) * std::numeric_limits<Integer>::max();
  return toInteger<Integer>(roundToEven(scaled));
}

template <class Integer, class From>
[[gnu::always_inline]] inline U32 toNormalizedPair(From low, From high) {
  return joinHalves(toNormalized<Integer>(low), toNormalized<Integer>(high));
}

template <unsigned kByte>
float byteToFloat(U32 bytes) {
  return bitField(bytes, 8 * kByte, 8);
}

U32 insertAsByte(float value, U32 position, U32 bytes) {
  const unsigned first = position % 4 * 8;
  return (bytes & ~(0xffU << first)) | U32{toInteger<U8>(roundToEven(value))} << first;
}

}  // namespace

// Each table's suffix is the type converted from.
void defineVectorConversion(InstructionSet& set) {
  VectorTable f16(set, "f16");
  f16.add("cvt_f32", named<convert<float, Half>>);
  f16.add("cvt_i16", named<convert<I16, Half>>);
  f16.add("cvt_u16", named<convert<U16, Half>>);
  f16.add("cvt_norm_i16", named<toNormalized<I16, Half>>);
  f16.add("cvt_norm_u16", named<toNormalized<U16, Half>>);
  f16.add("cvt_pknorm_i16", named<toNormalizedPair<I16, Half>>);
  f16.add("cvt_pknorm_u16", named<toNormalizedPair<U16, Half>>);

  VectorTable f32(set, "f32");
  f32.add("cvt_f16", named<convert<Half, float>>);
  f32.add("cvt_f64", named<convert<double, float>>);
  f32.add("cvt_i32", named<convert<I32, float>>);
  f32.add("cvt_u32", named<convert<U32, float>>);
  f32.add("cvt_flr_i32", [](float a) { return toInteger<I32>(std::floor(a)); });
  f32.add("cvt_rpi_i32", [](float a) { return toInteger<I32>(std::floor(a + 0.5)); });
  f32.add("cvt_pkrtz_f16", [](float a, float b) {
    return TwoHalves{toHalfTowardZero(a), toHalfTowardZero(b)};
  });
  f32.add("cvt_pknorm_i16", named<toNormalizedPair<I16, float>>);
  f32.add("cvt_pknorm_u16", named<toNormalizedPair<U16, float>>);
  f32.add("cvt_pk_u8", named<insertAsByte>);

  VectorTable f64(set, "f64");
  f64.add("cvt_f32", named<convert<float, double>>);
  f64.add("cvt_i32", named<convert<I32, double>>);
  f64.add("cvt_u32", named<convert<U32, double>>);

  VectorTable(set, "i16").add("cvt_f16", named<convert<Half, I16>>);
  VectorTable(set, "u16").add("cvt_f16", named<convert<Half, U16>>);
  VectorTable(set, "i32").add("cvt_f32", named<convert<float, I32>>);
  VectorTable(set, "u32").add("cvt_f32", named<convert<float, U32>>);
  VectorTable(set, "i32").add("cvt_f64", named<convert<double, I32>>);
  VectorTable(set, "u32").add("cvt_f64", named<convert<double, U32>>);
  VectorTable(set, "ubyte0").add("cvt_f32", named<byteToFloat<0>>);
  VectorTable(set, "ubyte1").add("cvt_f32", named<byteToFloat<1>>);
  VectorTable(set, "ubyte2").add("cvt_f32", named<byteToFloat<2>>);
  VectorTable(set, "ubyte3").add("cvt_f32", named<byteToFloat<3>>);
  VectorTable(set, "i4").add("cvt_off_f32", [](I32 a) { return bitField(a, 0, 4) / 16.0F; });
}

}  // namespace softgpu::isa
