#include "exact/table.hh"

namespace hip_cts::exact {

HIP_CTS_TYPE(short2, vectorOf("short2", 2, kType<short>));
HIP_CTS_TYPE(ushort2, vectorOf("ushort2", 2, kType<Ushort>));
HIP_CTS_TYPE(char4, vectorOf("char4", 4, kType<signed char>));
HIP_CTS_TYPE(uchar4, vectorOf("uchar4", 4, kType<unsigned char>));

HIP_CTS_THIS_SIDE void bitIntrinsics(auto& table) {
  table.family("integer", "BitCounts");
  HIP_CTS_FUNCTION(kOnDevice, __popc, int(unsigned), bitRule(Screened::SetBitCount));
  HIP_CTS_FUNCTION(kOnDevice, __popcll, int(Ullong), bitRule(Screened::SetBitCount));
  HIP_CTS_FUNCTION(kOnDevice, __clz, int(int), bitRule(Screened::LeadingZeros));
  HIP_CTS_FUNCTION(kOnDevice, __clzll, int(Llong), bitRule(Screened::LeadingZeros));

  table.family("integer", "BitSearches");
  HIP_CTS_FUNCTION(kOnDevice, __ffs, int(int), bitRule(Screened::FirstSetBit));
  HIP_CTS_FUNCTION(kOnDevice, __ffs, int(unsigned), bitRule(Screened::FirstSetBit));
  HIP_CTS_FUNCTION(kOnDevice, __ffsll, int(Llong), bitRule(Screened::FirstSetBit));
  HIP_CTS_FUNCTION(kOnDevice, __ffsll, int(Ullong), bitRule(Screened::FirstSetBit));
  HIP_CTS_FUNCTION(kFns, __fns, int(unsigned, unsigned, int), nthSetBit());
  constexpr Sides kAmd = kAmdOnly & kOnDevice;
  HIP_CTS_FUNCTION(kAmd, __fns32, int(unsigned, unsigned, int), nthSetBit());
  HIP_CTS_FUNCTION(kAmd, __fns64, int(Ullong, unsigned, int), nthSetBit());
  HIP_CTS_FUNCTION(kAmd, __lastbit_u32_u64, unsigned(Ullong), lowestSetBitIndex());

  table.family("integer", "BitFields");
  HIP_CTS_FUNCTION(kAmd, __bitextract_u32, unsigned(unsigned, unsigned, unsigned),
                   extractedField());
  HIP_CTS_FUNCTION(kAmd, __bitextract_u64, Ullong(Ullong, unsigned, unsigned), extractedField());
  HIP_CTS_FUNCTION(kAmd, __bitinsert_u32, unsigned(unsigned, unsigned, unsigned, unsigned),
                   insertedField());
  HIP_CTS_FUNCTION(kAmd, __bitinsert_u64, Ullong(Ullong, Ullong, unsigned, unsigned),
                   insertedField());

  table.family("integer", "Permutations");
  using Ternary = unsigned(unsigned, unsigned, unsigned);
  HIP_CTS_FUNCTION(kOnDevice, __brev, unsigned(unsigned), bitRule(Screened::Reversal));
  HIP_CTS_FUNCTION(kOnDevice, __brevll, Ullong(Ullong), bitRule(Screened::Reversal));
  HIP_CTS_FUNCTION(kOnDevice, __byte_perm, Ternary, permutedBytes());
  HIP_CTS_FUNCTION(kOnDevice, __funnelshift_l, Ternary,
                   funnelShift(Direction::Left, Shift::Wrapped));
  HIP_CTS_FUNCTION(kOnDevice, __funnelshift_lc, Ternary,
                   funnelShift(Direction::Left, Shift::Clamped));
  HIP_CTS_FUNCTION(kOnDevice, __funnelshift_r, Ternary,
                   funnelShift(Direction::Right, Shift::Wrapped));
  HIP_CTS_FUNCTION(kOnDevice, __funnelshift_rc, Ternary,
                   funnelShift(Direction::Right, Shift::Clamped));
}

HIP_CTS_THIS_SIDE void integerArithmetic(auto& table) {
  table.family("integer", "Averages");
  HIP_CTS_FUNCTION(kOnDevice, __hadd, int(int, int), average(kDown));
  HIP_CTS_FUNCTION(kOnDevice, __rhadd, int(int, int), average(kUp));
  HIP_CTS_FUNCTION(kOnDevice, __uhadd, unsigned(unsigned, unsigned), average(kDown));
  HIP_CTS_FUNCTION(kOnDevice, __urhadd, unsigned(unsigned, unsigned), average(kUp));

  table.family("integer", "Products");
  HIP_CTS_FUNCTION(kOnDevice, __mul24, int(int, int), productOf24Bits());
  HIP_CTS_FUNCTION(kOnDevice, __umul24, unsigned(unsigned, unsigned), productOf24Bits());
  HIP_CTS_FUNCTION(kOnDevice, __mulhi, int(int, int), highProduct());
  HIP_CTS_FUNCTION(kOnDevice, __umulhi, unsigned(unsigned, unsigned), highProduct());
  HIP_CTS_FUNCTION(kOnDevice, __mul64hi, Llong(Llong, Llong), highProduct());
  HIP_CTS_FUNCTION(kOnDevice, __umul64hi, Ullong(Ullong, Ullong), highProduct());

  table.family("integer", "Magnitudes");
  HIP_CTS_FUNCTION(kOnDevice, abs, int(int), integerMagnitude());
  HIP_CTS_FUNCTION(kOnDevice, labs, long(long), integerMagnitude());
  HIP_CTS_FUNCTION(kOnDevice, llabs, Llong(Llong), integerMagnitude());
  HIP_CTS_FUNCTION(kOnDevice, __sad, unsigned(int, int, unsigned), absoluteDifferencePlus());
  HIP_CTS_FUNCTION(kOnDevice, __usad, unsigned(unsigned, unsigned, unsigned),
                   absoluteDifferencePlus());

  table.family("integer", "Extrema");
  HIP_CTS_FUNCTION(kOnBoth, min, int(int, int), integerMinimum());
  HIP_CTS_FUNCTION(kOnBoth, max, int(int, int), integerMaximum());
  HIP_CTS_FUNCTION(kOnDevice, min, unsigned(unsigned, unsigned), integerMinimum());
  HIP_CTS_FUNCTION(kOnDevice, max, unsigned(unsigned, unsigned), integerMaximum());
  HIP_CTS_FUNCTION(kCudaOnly, min, unsigned(unsigned, int), integerMinimum());
  HIP_CTS_FUNCTION(kCudaOnly, max, unsigned(unsigned, int), integerMaximum());
  HIP_CTS_FUNCTION(kOnDevice, min, Llong(Llong, Llong), integerMinimum());
  HIP_CTS_FUNCTION(kOnDevice, max, Llong(Llong, Llong), integerMaximum());
  HIP_CTS_FUNCTION(kOnDevice, min, Ullong(Ullong, Ullong), integerMinimum());
  HIP_CTS_FUNCTION(kOnDevice, max, Ullong(Ullong, Ullong), integerMaximum());

  table.family("amd_mixed_dot", "Integers");
  constexpr Sides kAmd = kAmdOnly & kOnDevice;
  HIP_CTS_FUNCTION(kAmd, amd_mixed_dot, int(short2, short2, int, bool), integerDotProduct(16));
  HIP_CTS_FUNCTION(kAmd, amd_mixed_dot, unsigned(ushort2, ushort2, unsigned, bool),
                   integerDotProduct(16));
  HIP_CTS_FUNCTION(kAmd, amd_mixed_dot, int(char4, char4, int, bool), integerDotProduct(8));
  HIP_CTS_FUNCTION(kAmd, amd_mixed_dot, unsigned(uchar4, uchar4, unsigned, bool),
                   integerDotProduct(8));
  HIP_CTS_FUNCTION(kAmd, amd_mixed_dot, int(int, int, int, bool), integerDotProduct(4));
  HIP_CTS_FUNCTION(kAmd, amd_mixed_dot, unsigned(unsigned, unsigned, unsigned, bool),
                   integerDotProduct(4));
}

HIP_CTS_TABLE(bitIntrinsics, "intrinsics");
HIP_CTS_TABLE(integerArithmetic, "intrinsics");

}  // namespace hip_cts::exact
