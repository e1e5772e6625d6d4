#include <string>

#include "lane_operation.hh"

namespace softgpu::isa {
namespace {

template <class T>
constexpr T saturate(I64 exact) {
  return clampTo<I64>(exact, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
}

template <class T, class Exact, class... Parameters>
constexpr LaneOperation narrowedFrom(Signature<I64, Parameters...>) {
  LaneOperation operation =
      lanewise([](Parameters... values) { return static_cast<T>(Exact{}(values...)); });
  operation.saturating =
      lanewise([](Parameters... values) { return saturate<T>(Exact{}(values...)); }).function;
  return operation;
}

// An operation whose exact result wraps to T, or saturates under the clamp modifier.
template <class T, class Exact>
constexpr LaneOperation narrowed(Exact) {
  return narrowedFrom<T, Exact>(SignatureOf<Exact>());
}

// The same for 32 unsigned bits, with a carry or borrow if the result does not fit.
template <class Exact, class... Parameters>
constexpr LaneOperation withCarryFrom(Signature<I64, Parameters...>) {
  LaneOperation operation = lanewise([](Parameters... values) {
    const I64 exact = Exact{}(values...);
    return Flagged<U32>{static_cast<U32>(exact), exact >> 32 != 0};
  });
  operation.saturating = lanewise([](Parameters... values) {
                           const I64 exact = Exact{}(values...);
                           return Flagged<U32>{saturate<U32>(exact), exact >> 32 != 0};
                         }).function;
  return operation;
}

template <class Exact>
constexpr LaneOperation withCarry(Exact) {
  return withCarryFrom<Exact>(SignatureOf<Exact>());
}

template <class T>
constexpr T smaller(T a, T b) {
  return a < b ? a : b;
}

template <class T>
constexpr T larger(T a, T b) {
  return a > b ? a : b;
}

template <class T>
constexpr I64 product24(T a, T b) {
  return I64{bitField(a, 0, 24)} * bitField(b, 0, 24);
}

// The flag is bit 64 of the exact result.
Flagged<U64> multiplyAddUnsigned(U32 a, U32 b, U64 c) {
  const U64 sum = U64{a} * b + c;
  return {sum, sum < c};
}

Flagged<U64> multiplyAddSigned(I32 a, I32 b, I64 c) {
  const I64 product = I64{a} * b;
  const U64 sum = static_cast<U64>(product) + c;
  return {sum, ((product < 0) != (c < 0)) != (sum < static_cast<U64>(c))};
}

// The sum of term(part of a, part of b) over their parts of kBits bits.
template <unsigned kBits, class T, class Term>
[[gnu::always_inline]] inline I64 sumOverParts(T a, T b, Term term) {
  I64 sum = 0;
#pragma GCC unroll 8
  for (unsigned first = 0; first < 32; first += kBits) {
    sum += term(I64{bitField(a, first, kBits)}, I64{bitField(b, first, kBits)}, first);
  }
  return sum;
}

template <class T, unsigned kBits>
I64 dotProduct(T a, T b, T addend) {
  return sumOverParts<kBits>(a, b, [](I64 x, I64 y, unsigned) { return x * y; }) + addend;
}

template <unsigned kBits>
I64 sumOfDifferences(U32 a, U32 b, U32 addend) {
  return sumOverParts<kBits>(a, b, [](I64 x, I64 y, unsigned) { return std::abs(x - y); }) + addend;
}

// Skips the bytes that are zero in the reference.
I64 maskedSumOfDifferences(U32 a, U32 reference, U32 addend) {
  const auto difference = [](I64 x, I64 y, unsigned) { return y == 0 ? 0 : std::abs(x - y); };
  return sumOverParts<8>(a, reference, difference) + addend;
}

// Four 16-bit sums, one for each position of a four-byte window sliding over `bytes`.
template <I64 (*kSum)(U32, U32, U32)>
U64 slidingSums(U64 bytes, U32 reference, U64 addends) {
  U64 sums = 0;
  for (unsigned i = 0; i < 4; ++i) {
    const U16 sum = kSum(bytes >> 8 * i, reference, bitField(addends, 16 * i, 16));
    sums |= U64{sum} << 16 * i;
  }
  return sums;
}

U32 averageBytes(U32 a, U32 b, U32 roundUp) {
  return sumOverParts<8>(a, b, [=](I64 x, I64 y, unsigned first) {
    return (x + y + isBitSet(roundUp, first)) / 2 << first;
  });
}

// Selectors 0 to 7 pick a byte, 8 to 11 the sign of a 16-bit part, 12 zero, and the rest 0xff.
[[gnu::always_inline]] inline U32 permuteBytes(U32 high, U32 low, U32 selectors) {
  U32 result = 0;
#pragma GCC unroll 4
  for (unsigned first = 0; first < 32; first += 8) {
    const U32 selector = bitField(selectors, first, 8);
    const U32 byte = bitField(selector % 8 < 4 ? low : high, selector % 4 * 8, 8);
    const U32 sign = bitField(selector % 4 < 2 ? low : high, selector % 2 * 16 + 15, 1) * 0xff;
    result |= (selector < 8 ? byte : selector < 12 ? sign : selector == 12 ? 0 : 0xff) << first;
  }
  return result;
}

// The count is the first operand.
template <class T>
using ShiftCount = std::conditional_t<sizeof(T) == 2, U16, U32>;

template <class T>
T shiftLeft(ShiftCount<T> count, T value) {
  return value << count % kWidth<T>;
}

template <class T>
T shiftRight(ShiftCount<T> count, T value) {
  return value >> count % kWidth<T>;
}

template <class T>
void defineShifts(VectorTable bitwise, VectorTable arithmetic) {
  bitwise.addWithPacked("lshlrev", lanewise(named<shiftLeft<T>>));
  bitwise.addWithPacked("lshrrev", lanewise(named<shiftRight<T>>));
  arithmetic.addWithPacked("ashrrev", lanewise(named<shiftRight<std::make_signed_t<T>>>));
}

template <class T>
void defineArithmetic(VectorTable table) {
  table.addWithPacked("min", lanewise(named<smaller<T>>));
  table.addWithPacked("max", lanewise(named<larger<T>>));
  table.add("min3", [](T a, T b, T c) { return smaller(smaller(a, b), c); });
  table.add("max3", [](T a, T b, T c) { return larger(larger(a, b), c); });
  table.add("med3", [](T a, T b, T c) { return clampTo(c, smaller(a, b), larger(a, b)); });

  const LaneOperation add = narrowed<T>([](T a, T b) { return I64{a} + b; });
  const LaneOperation subtract = narrowed<T>([](T a, T b) { return I64{a} - b; });
  table.add("add_nc", add);
  table.add("sub_nc", subtract);
  if constexpr (sizeof(T) == 2) {
    table.add("pk_add", add, VectorForm::kPacked);
    table.add("pk_sub", subtract, VectorForm::kPacked);
    table.addWithPacked("mad", narrowed<T>([](T a, T b, T c) { return I64{a} * b + c; }));
  } else {
    table.add("mul_hi", [](T a, T b) -> U32 { return static_cast<U64>(a) * b >> 32; });
    table.add("bfe", [](T a, U32 first, U32 count) { return bitField(a, first % 32, count % 32); });
  }
}

void defineBitwise(VectorTable b32) {
  b32.add("mov", [](U32 a) { return a; });
  b32.add("cndmask", [](U32 a, U32 b, bool condition) { return condition ? b : a; });
  b32.add("not", [](U32 a) { return ~a; });
  b32.add("and", [](U32 a, U32 b) { return a & b; });
  b32.add("or", [](U32 a, U32 b) { return a | b; });
  b32.add("xor", [](U32 a, U32 b) { return a ^ b; });
  b32.add("xnor", [](U32 a, U32 b) { return ~(a ^ b); });
  b32.add("or3", [](U32 a, U32 b, U32 c) { return a | b | c; });
  b32.add("xor3", [](U32 a, U32 b, U32 c) { return a ^ b ^ c; });
  b32.add("and_or", [](U32 a, U32 b, U32 c) { return (a & b) | c; });
  b32.add("lshl_or", [](U32 a, U32 count, U32 c) { return a << count % 32 | c; });
  b32.add("bfi", [](U32 mask, U32 a, U32 b) { return (mask & a) | (~mask & b); });
  b32.add("bfm", [](U32 count, U32 first) { return lowBits(count % 32) << first % 32; });
  b32.add("bfrev", named<reverseBits<U32>>);
  b32.add("ffbl", named<firstOneFromBottom<U32>>);
  b32.add("bcnt_u32", [](U32 a, U32 addend) { return std::popcount(a) + addend; });
  b32.add("alignbit", [](U32 a, U32 b, U32 n) -> U32 { return joinWords(b, a) >> n % 32; });
  b32.add("alignbyte", [](U32 a, U32 b, U32 n) -> U32 { return joinWords(b, a) >> n % 4 * 8; });
  b32.add("perm", named<permuteBytes>);
}

void defineUnsigned32(VectorTable u32) {
  u32.add("subrev_nc", narrowed<U32>([](U32 a, U32 b) { return I64{b} - a; }));
  u32.add("add_co", withCarry([](U32 a, U32 b) { return I64{a} + b; }));
  u32.add("sub_co", withCarry([](U32 a, U32 b) { return I64{a} - b; }));
  u32.add("subrev_co", withCarry([](U32 a, U32 b) { return I64{b} - a; }));
  u32.add("add_co_ci", withCarry([](U32 a, U32 b, bool carry) { return I64{a} + b + carry; }));
  u32.add("sub_co_ci", withCarry([](U32 a, U32 b, bool borrow) { return I64{a} - b - borrow; }));
  u32.add("subrev_co_ci", withCarry([](U32 a, U32 b, bool borrow) { return I64{b} - a - borrow; }));
  u32.add("add3", [](U32 a, U32 b, U32 c) { return a + b + c; });
  u32.add("xad", [](U32 a, U32 b, U32 c) { return (a ^ b) + c; });
  u32.add("lshl_add", [](U32 a, U32 count, U32 c) { return (a << count % 32) + c; });
  u32.add("add_lshl", [](U32 a, U32 b, U32 count) { return (a + b) << count % 32; });
  u32.add("mul_lo", [](U32 a, U32 b) { return a * b; });
  u32.add("mad_u64", named<multiplyAddUnsigned>);
  u32.add("ffbh", named<firstOneFromTop<U32>>);
  u32.add("sad", narrowed<U32>(named<sumOfDifferences<32>>));
}

// The operations that make a 32-bit T from narrower operands. `sign` is "u" or "i".
template <class T, class Short>
void defineWidening(InstructionSet& set, const std::string& sign) {
  const auto add = [&](const char* name, const char* bits, const LaneOperation& operation,
                       VectorForm form = VectorForm::kPlain) {
    VectorTable(set, sign + "32_" + sign + bits).add(name, operation, form);
  };
  add("mul", "24", narrowed<T>(named<product24<T>>));
  add("mul_hi", "24", lanewise([](T a, T b) -> T { return product24(a, b) >> 32; }));
  add("mad", "24", narrowed<T>([](T a, T b, T c) { return product24(a, b) + c; }));
  add("mad", "16", narrowed<T>([](Short a, Short b, T c) { return I64{a} * b + c; }));
  add("dot2", "16", narrowed<T>(named<dotProduct<T, 16>>), VectorForm::kDotProduct);
  add("dot4", "8", narrowed<T>(named<dotProduct<T, 8>>));
  add("dot8", "4", narrowed<T>(named<dotProduct<T, 4>>));
}

void defineBytewise(VectorTable u8) {
  u8.add("lerp", named<averageBytes>);
  u8.add("sad", narrowed<U32>(named<sumOfDifferences<8>>));
  u8.add("sad_hi", narrowed<U32>([](U32 a, U32 b, U32 c) {
           return (sumOfDifferences<8>(a, b, 0) << 16) + c;
         }));
  u8.add("msad", narrowed<U32>(named<maskedSumOfDifferences>));
  u8.add("qsad_pk_u16", named<slidingSums<sumOfDifferences<8>>>);
  u8.add("mqsad_pk_u16", named<slidingSums<maskedSumOfDifferences>>);
}

}  // namespace

void defineVectorInteger(InstructionSet& set) {
  defineBitwise({set, "b32"});
  defineShifts<U16>({set, "b16"}, {set, "i16"});
  defineShifts<U32>({set, "b32"}, {set, "i32"});
  defineShifts<U64>({set, "b64"}, {set, "i64"});
  defineArithmetic<U16>({set, "u16"});
  defineArithmetic<I16>({set, "i16"});
  defineArithmetic<U32>({set, "u32"});
  defineArithmetic<I32>({set, "i32"});
  defineUnsigned32({set, "u32"});
  defineWidening<U32, U16>(set, "u");
  defineWidening<I32, I16>(set, "i");
  defineBytewise({set, "u8"});

  VectorTable u16(set, "u16");
  u16.addWithPacked("mul_lo", lanewise([](U16 a, U16 b) -> U16 { return U32{a} * b; }));
  u16.add("sad", narrowed<U32>(named<sumOfDifferences<16>>));

  VectorTable i32(set, "i32");
  i32.add("ffbh", named<firstNonSignBitFromTop<I32>>);
  i32.add("mad_i64", named<multiplyAddSigned>);
  i32.add("cvt_pk_i16",
          [](I32 a, I32 b) { return joinHalves(saturate<I16>(a), saturate<I16>(b)); });
  VectorTable(set, "u32").add("cvt_pk_u16", [](U32 a, U32 b) {
    return joinHalves(saturate<U16>(a), saturate<U16>(b));
  });
  VectorTable(set, "i16").add("sat_pk_u8", [](I32 a) -> U16 {
    return saturate<U8>(bitField(a, 0, 16)) | saturate<U8>(a >> 16) << 8;
  });
  VectorTable(set, "i32_i8")
      .add("dot4c", narrowed<I32>(named<dotProduct<I32, 8>>), VectorForm::kAccumulates);
}

}  // namespace softgpu::isa
