#include "exact/operators.hh"
#include "half/integer_conversions.hh"
#include "half/types.hh"

namespace hip_cts::exact {

HIP_CTS_THIS_SIDE void bfloat16Conversions(auto& table) {
  using T = Bfloat16;
  using T2 = Bfloat162;
  table.family("bfloat16", "FloatConversions");
  HIP_CTS_FUNCTION(kBfloat16Conversions, __float2bfloat16, T(float), converted());
  HIP_CTS_FUNCTION(kBfloat16Conversions, __double2bfloat16, T(double), converted());
  HIP_CTS_FUNCTION(kBfloat16Conversions, __bfloat162float, float(T), converted());
  HIP_CTS_FUNCTION(kBfloat16Conversions, __float22bfloat162_rn, T2(float2), converted());
  HIP_CTS_FUNCTION(kBfloat16Conversions, __bfloat1622float2, float2(T2), converted());
  HIP_CTS_FUNCTION(kBfloat16Conversions, __low2float, float(T2), rearranged({0}));
  HIP_CTS_FUNCTION(kBfloat16Conversions, __high2float, float(T2), rearranged({1}));
  HIP_CTS_FUNCTION(kCudaOnly, __float2bfloat162_rn, T2(float), converted());
  HIP_CTS_EXPRESSION(kCudaOnly, "__floats2bfloat162_rn", T2(float2), converted(),
                     [](auto v) { return __floats2bfloat162_rn(v.x, v.y); });

  table.family("bfloat16", "Moves");
  HIP_CTS_FUNCTION(kCudaOnly, make_bfloat162, T2(T, T), rearranged({0, 1}));
  HIP_CTS_FUNCTION(kBfloat16Basics, __halves2bfloat162, T2(T, T), rearranged({0, 1}));
  HIP_CTS_EXPRESSION(kBfloat16Class, "constructor", T2(T, T), rearranged({0, 1}),
                     [](auto a, auto b) { return Deferred<T2, decltype(a)>(a, b); });
  HIP_CTS_FUNCTION(kBfloat16Basics, __bfloat162bfloat162, T2(T), rearranged({0, 0}));
  HIP_CTS_FUNCTION(kBfloat16Basics, __low2bfloat16, T(T2), rearranged({0}));
  HIP_CTS_FUNCTION(kBfloat16Basics, __high2bfloat16, T(T2), rearranged({1}));
  HIP_CTS_FUNCTION(kBfloat16Basics, __low2bfloat162, T2(T2), rearranged({0, 0}));
  HIP_CTS_FUNCTION(kBfloat16Basics, __high2bfloat162, T2(T2), rearranged({1, 1}));
  HIP_CTS_FUNCTION(kBfloat16Basics, __lowhigh2highlow, T2(T2), rearranged({1, 0}));
  HIP_CTS_FUNCTION(kBfloat16Basics, __lows2bfloat162, T2(T2, T2), rearranged({0, 2}));
  HIP_CTS_FUNCTION(kBfloat16Basics, __highs2bfloat162, T2(T2, T2), rearranged({1, 3}));
  HIP_CTS_FUNCTION(kBfloat16Class, __bfloat16_as_short, short(T), sameBits());
  HIP_CTS_FUNCTION(kBfloat16Class, __bfloat16_as_ushort, Ushort(T), sameBits());
  HIP_CTS_FUNCTION(kBfloat16Basics, __short_as_bfloat16, T(short), sameBits());
  HIP_CTS_FUNCTION(kBfloat16Basics, __ushort_as_bfloat16, T(Ushort), sameBits());

  table.family("bfloat16", "Construction");
  constructors<T, kBfloat16Class, float, double, short, Ushort, int, unsigned>(table);
  constructors<T, kCudaOnly, long, unsigned long, Llong, Ullong>(table);
  assignments<T, kBfloat16Class, float, double, short, Ushort, int, unsigned>(table);
  assignments<T, kCudaOnly, Llong, Ullong>(table);

  table.family("bfloat16", "Casts");
  casts<T, kBfloat16Class, float, bool, char, signed char, unsigned char, short, Ushort, int,
        unsigned, long, unsigned long, Llong, Ullong>(table);

  constexpr Sides kCudaDevice = kCudaOnly & kOnDevice;
  HIP_CTS_EVERY_MODE(kCudaOnly, __float2bfloat16, T(float), converted);
  HIP_CTS_TO_INTEGER(kCudaOnly, __bfloat162short, short(T));
  HIP_CTS_TO_INTEGER(kCudaOnly, __bfloat162ushort, Ushort(T));
  HIP_CTS_TO_INTEGER(kCudaOnly, __bfloat162int, int(T));
  HIP_CTS_TO_INTEGER(kCudaOnly, __bfloat162uint, unsigned(T));
  HIP_CTS_TO_INTEGER(kCudaOnly, __bfloat162ll, Llong(T));
  HIP_CTS_TO_INTEGER(kCudaOnly, __bfloat162ull, Ullong(T));
  HIP_CTS_EVERY_MODE(kCudaDevice, __short2bfloat16, T(short), converted);
  HIP_CTS_EVERY_MODE(kCudaDevice, __ushort2bfloat16, T(Ushort), converted);
  HIP_CTS_EVERY_MODE(kCudaDevice, __int2bfloat16, T(int), converted);
  HIP_CTS_EVERY_MODE(kCudaDevice, __uint2bfloat16, T(unsigned), converted);
  HIP_CTS_EVERY_MODE(kCudaDevice, __ll2bfloat16, T(Llong), converted);
  HIP_CTS_EVERY_MODE(kCudaDevice, __ull2bfloat16, T(Ullong), converted);
}

HIP_CTS_TABLE(bfloat16Conversions, "bfloat16");

}  // namespace hip_cts::exact
