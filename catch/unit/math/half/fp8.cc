#include "exact/operators.hh"
#include "half/types.hh"

// A device with fp8 instructions has only the two formats that they handle.
#if HIP_CTS_HAS_FP8_HEADER
#include <hip/hip_fp8.h>
#define HIP_CTS_FP8_SIDES(onDevice) ((onDevice) ? kOnBoth : kOnHost)
#else
#define HIP_CTS_FP8_SIDES(onDevice) kNowhere
#endif

#define HIP_CTS_FP8_TYPES(format, description)                                         \
  struct __hip_fp8_##format;                                                           \
  struct __hip_fp8x2_##format;                                                         \
  struct __hip_fp8x4_##format;                                                         \
  namespace hip_cts::exact {                                                           \
  HIP_CTS_TYPE(__hip_fp8_##format, floating("fp8", description));                      \
  HIP_CTS_TYPE(__hip_fp8x2_##format, vectorOf("fp8x2", 2, kType<__hip_fp8_##format>)); \
  HIP_CTS_TYPE(__hip_fp8x4_##format, vectorOf("fp8x4", 4, kType<__hip_fp8_##format>)); \
  }

HIP_CTS_FP8_TYPES(e4m3, math::kE4m3)
HIP_CTS_FP8_TYPES(e5m2, math::kE5m2)
HIP_CTS_FP8_TYPES(e4m3_fnuz, math::kE4m3Fnuz)
HIP_CTS_FP8_TYPES(e5m2_fnuz, math::kE5m2Fnuz)

namespace hip_cts::exact {

// The two arguments of a constructor, as one value of four lanes.
template <typename Pair>
struct TwoPairs {
  Pair low;
  Pair high;
};

HIP_CTS_TYPE(TwoPairs<Half2>, vectorOf("half2, half2", 4, kType<Half>));
HIP_CTS_TYPE(TwoPairs<Bfloat162>, vectorOf("bfloat162, bfloat162", 4, kType<Bfloat16>));

HIP_CTS_TYPE(float4, vectorOf("float4", 4, kType<float>));
HIP_CTS_TYPE(double4, vectorOf("double4", 4, kType<double>));

// Calls a __hip_cvt_* function with the format of T, and wraps the bits that it returns.
template <typename T, bool kSaturate, typename Function>
struct Narrow {
  HIP_CTS_THIS_SIDE auto operator()(auto value) const {
    T result;
    using Saturation = std::remove_cv_t<decltype(T::__default_saturation)>;
    result.__x = Function{}(value, static_cast<Saturation>(kSaturate), T::__default_interpret);
    return result;
  }
};

template <typename T, typename Source, Sides kSides, typename Function>
HIP_CTS_THIS_SIDE void narrowingRows(auto& table, const char* name, const char* saturatingName,
                                     Function) {
  HIP_CTS_EXPRESSION(kSides, name, T(Source), toFp8(false), Narrow<T, false, Function>{});
  HIP_CTS_EXPRESSION(kSides, saturatingName, T(Source), toFp8(true), Narrow<T, true, Function>{});
}

#define HIP_CTS_NARROWING(function, T, Source)                                \
  narrowingRows<T, Source, kSides>(table, #function, #function " saturating", \
                                   [](auto... operands) { return function(operands...); })

template <typename T, Sides kSides, typename... Sources>
HIP_CTS_THIS_SIDE void fp8Constructors(auto& table) {
  (HIP_CTS_EXPRESSION(kSides, "constructor", T(Sources), toFp8(true), Cast<T>{}), ...);
}

template <typename T4>
struct JoinPairs {
  HIP_CTS_THIS_SIDE auto operator()(auto pairs) const { return T4(pairs.low, pairs.high); }
};

// A cast to a class would be ambiguous among the class's constructors.
template <typename To>
struct CallConversionOperator {
  HIP_CTS_THIS_SIDE auto operator()(auto value) const { return value.operator To(); }
};

template <typename T, Sides kSides, typename... Targets>
HIP_CTS_THIS_SIDE void fp8Casts(auto& table) {
  (HIP_CTS_EXPRESSION(kSides, "cast", Targets(T), converted(), CallConversionOperator<Targets>{}),
   ...);
}

template <typename T, Sides kSides, typename... Integers>
HIP_CTS_THIS_SIDE void fp8IntegerCasts(auto& table) {
  (HIP_CTS_EXPRESSION(kSides, "cast", Integers(T), fp8ToInteger(), Cast<Integers>{}), ...);
}

template <typename T, typename T2, typename T4, Sides kSides>
HIP_CTS_THIS_SIDE void fp8Rows(auto& table, const char* type) {
  table.family(type, "Narrowing");
  HIP_CTS_NARROWING(__hip_cvt_float_to_fp8, T, float);
  HIP_CTS_NARROWING(__hip_cvt_double_to_fp8, T, double);
  HIP_CTS_NARROWING(__hip_cvt_halfraw_to_fp8, T, Half);
  HIP_CTS_NARROWING(__hip_cvt_bfloat16raw_to_fp8, T, Bfloat16);
  HIP_CTS_NARROWING(__hip_cvt_float2_to_fp8x2, T2, float2);
  HIP_CTS_NARROWING(__hip_cvt_double2_to_fp8x2, T2, double2);
  HIP_CTS_NARROWING(__hip_cvt_halfraw2_to_fp8x2, T2, Half2);
  HIP_CTS_NARROWING(__hip_cvt_bfloat16raw2_to_fp8x2, T2, Bfloat162);

  table.family(type, "Construction");
  fp8Constructors<T, kSides, float, double, Half, Bfloat16, short, Ushort, int, unsigned, long,
                  unsigned long>(table);
  fp8Constructors<T2, kSides, float2, double2, Half2, Bfloat162>(table);
  fp8Constructors<T4, kSides, float4, double4>(table);
  HIP_CTS_EXPRESSION(kSides, "constructor", T4(TwoPairs<Half2>), toFp8(true), JoinPairs<T4>{});
  HIP_CTS_EXPRESSION(kSides, "constructor", T4(TwoPairs<Bfloat162>), toFp8(true), JoinPairs<T4>{});

  table.family(type, "Widening");
  HIP_CTS_EXPRESSION(kSides, "__hip_cvt_fp8_to_halfraw", Half(T), converted(), [](auto x) {
    return __hip_cvt_fp8_to_halfraw(x.__x, decltype(x)::__default_interpret);
  });
  HIP_CTS_EXPRESSION(kSides, "__hip_cvt_fp8x2_to_halfraw2", Half2(T2), converted(), [](auto x) {
    return __hip_cvt_fp8x2_to_halfraw2(x.__x, decltype(x)::__default_interpret);
  });
  fp8Casts<T, kSides, float, double, Half, Bfloat16, bool>(table);
  fp8Casts<T2, kSides, float2, Half2>(table);
  fp8Casts<T4, kSides, float4>(table);
  fp8IntegerCasts<T, kSides, char, signed char, unsigned char, short, Ushort, int, unsigned, long,
                  unsigned long, Llong, Ullong>(table);
}

#define HIP_CTS_FP8_ROWS(format, onDevice)                                \
  fp8Rows<__hip_fp8_##format, __hip_fp8x2_##format, __hip_fp8x4_##format, \
          HIP_CTS_FP8_SIDES(onDevice)>(table, "__hip_fp8_" #format)

HIP_CTS_THIS_SIDE void fp8Conversions(auto& table) {
  HIP_CTS_FP8_ROWS(e4m3, HIP_FP8_TYPE_OCP);
  HIP_CTS_FP8_ROWS(e5m2, HIP_FP8_TYPE_OCP);
  HIP_CTS_FP8_ROWS(e4m3_fnuz, HIP_FP8_TYPE_FNUZ);
  HIP_CTS_FP8_ROWS(e5m2_fnuz, HIP_FP8_TYPE_FNUZ);
}

HIP_CTS_TABLE(fp8Conversions, "fp8");

}  // namespace hip_cts::exact
