#include "exact/operators.hh"
#include "half/integer_conversions.hh"
#include "half/types.hh"

namespace hip_cts::exact {

HIP_CTS_THIS_SIDE void halfConversions(auto& table) {
  constexpr Sides kIntegers = kHalfIntegerConversions;
  HIP_CTS_TO_INTEGER(kIntegers, __half2short, short(Half));
  HIP_CTS_TO_INTEGER(kIntegers, __half2ushort, Ushort(Half));
  HIP_CTS_TO_INTEGER(kIntegers, __half2int, int(Half));
  HIP_CTS_TO_INTEGER(kIntegers, __half2uint, unsigned(Half));
  HIP_CTS_TO_INTEGER(kIntegers, __half2ll, Llong(Half));
  HIP_CTS_TO_INTEGER(kIntegers, __half2ull, Ullong(Half));
  HIP_CTS_EVERY_MODE(kIntegers, __short2half, Half(short), converted);
  HIP_CTS_EVERY_MODE(kIntegers, __ushort2half, Half(Ushort), converted);
  HIP_CTS_EVERY_MODE(kIntegers, __int2half, Half(int), converted);
  HIP_CTS_EVERY_MODE(kIntegers, __uint2half, Half(unsigned), converted);
  HIP_CTS_EVERY_MODE(kIntegers, __ll2half, Half(Llong), converted);
  HIP_CTS_EVERY_MODE(kIntegers, __ull2half, Half(Ullong), converted);
  HIP_CTS_EVERY_MODE(kOnBoth, __float2half, Half(float), converted);

  table.family("half", "FloatConversions");
  HIP_CTS_FUNCTION(kOnBoth, __float2half, Half(float), converted());
  HIP_CTS_FUNCTION(kCudaOnly, __double2half, Half(double), converted());
  HIP_CTS_FUNCTION(kOnBoth, __half2float, float(Half), converted());
  HIP_CTS_FUNCTION(kOnBoth, __float2half2_rn, Half2(float), converted());
  HIP_CTS_FUNCTION(kOnBoth, __float22half2_rn, Half2(float2), converted());
  HIP_CTS_EXPRESSION(kOnBoth, "__floats2half2_rn", Half2(float2), converted(),
                     [](auto v) { return __floats2half2_rn(v.x, v.y); });
  HIP_CTS_FUNCTION(kOnBoth, __half22float2, float2(Half2), converted());
  HIP_CTS_FUNCTION(kOnBoth, __low2float, float(Half2), rearranged({0}));
  HIP_CTS_FUNCTION(kOnBoth, __high2float, float(Half2), rearranged({1}));

  table.family("half", "Moves");
  HIP_CTS_FUNCTION(kOnBoth, make_half2, Half2(Half, Half), rearranged({0, 1}));
  HIP_CTS_FUNCTION(kOnBoth, __halves2half2, Half2(Half, Half), rearranged({0, 1}));
  HIP_CTS_FUNCTION(kOnBoth, __half2, Half2(Half, Half), rearranged({0, 1}));
  HIP_CTS_FUNCTION(kOnBoth, __half2half2, Half2(Half), rearranged({0, 0}));
  HIP_CTS_FUNCTION(kOnBoth, __low2half, Half(Half2), rearranged({0}));
  HIP_CTS_FUNCTION(kOnBoth, __high2half, Half(Half2), rearranged({1}));
  HIP_CTS_FUNCTION(kOnBoth, __low2half2, Half2(Half2), rearranged({0, 0}));
  HIP_CTS_FUNCTION(kOnBoth, __high2half2, Half2(Half2), rearranged({1, 1}));
  HIP_CTS_FUNCTION(kOnBoth, __lowhigh2highlow, Half2(Half2), rearranged({1, 0}));
  HIP_CTS_FUNCTION(kOnBoth, __lows2half2, Half2(Half2, Half2), rearranged({0, 2}));
  HIP_CTS_FUNCTION(kOnBoth, __highs2half2, Half2(Half2, Half2), rearranged({1, 3}));
  HIP_CTS_FUNCTION(kHalfBasics, __half_as_short, short(Half), sameBits());
  HIP_CTS_FUNCTION(kHalfBasics, __half_as_ushort, Ushort(Half), sameBits());
  HIP_CTS_FUNCTION(kHalfBasics, __short_as_half, Half(short), sameBits());
  HIP_CTS_FUNCTION(kHalfBasics, __ushort_as_half, Half(Ushort), sameBits());

  table.family("half", "Construction");
  constructors<Half, kOnBoth, float, double, short, Ushort, int, unsigned, long, unsigned long,
               Llong, Ullong>(table);
  assignments<Half, kOnBoth, float, double>(table);
  assignments<Half, kHalfAssignmentOfIntegers, short, Ushort, int, unsigned, Llong, Ullong>(table);

  table.family("half", "Casts");
  casts<Half, kOnBoth, float, double, bool, char, signed char, unsigned char, short, Ushort, int,
        unsigned, long, unsigned long, Llong, Ullong>(table);
}

HIP_CTS_TABLE(halfConversions, "half");

}  // namespace hip_cts::exact
