#include "lane_operation.hh"

namespace softgpu::isa {
namespace {

// `classes` has a bit for each of: signalling NaN, quiet NaN, -infinity, -normal, -denormal, -0,
// +0, +denormal, +normal, +infinity.
template <class T>
[[gnu::always_inline]] inline bool isInClass(NeverFlushed<T> operand, U32 classes) {
  using Format = FloatFormat<T>;
  const Bits<T> magnitude = magnitudeBits(operand.value);
  const unsigned size =
      (magnitude != 0) + (magnitude >= Format::kSmallestNormal) + (magnitude == Format::kInfinity);
  const unsigned numberClass = hasSign(operand.value) ? 5 - size : 6 + size;
  const unsigned nanClass = (magnitude & Format::kQuiet) != 0;
  return (classes >> (isNan(operand.value) ? nanClass : numberClass) & 1) != 0;
}

template <class T>
void defineOrdering(VectorTable table) {
  table.addComparison("f", lanewise([](T, T) { return false; }));
  table.addComparison("lt", lanewise([](T a, T b) { return a < b; }));
  table.addComparison("eq", lanewise([](T a, T b) { return a == b; }));
  table.addComparison("le", lanewise([](T a, T b) { return a <= b; }));
  table.addComparison("gt", lanewise([](T a, T b) { return a > b; }));
  table.addComparison("ge", lanewise([](T a, T b) { return a >= b; }));
  table.addComparison(kIsFloat<T> ? "neq" : "ne", lanewise([](T a, T b) { return a != b; }));
  table.addComparison(kIsFloat<T> ? "tru" : "t", lanewise([](T, T) { return true; }));
}

template <class T>
void defineFloatComparisons(VectorTable table) {
  defineOrdering<T>(table);
  table.addComparison("lg", lanewise([](T a, T b) { return a < b || a > b; }));
  table.addComparison("nlg", lanewise([](T a, T b) { return !(a < b || a > b); }));
  table.addComparison("nlt", lanewise([](T a, T b) { return !(a < b); }));
  table.addComparison("nle", lanewise([](T a, T b) { return !(a <= b); }));
  table.addComparison("ngt", lanewise([](T a, T b) { return !(a > b); }));
  table.addComparison("nge", lanewise([](T a, T b) { return !(a >= b); }));
  table.addComparison("o", lanewise([](T a, T b) { return !isNan(a) && !isNan(b); }));
  table.addComparison("u", lanewise([](T a, T b) { return isNan(a) || isNan(b); }));
  table.addComparison("class", lanewise(named<isInClass<T>>));
}

}  // namespace

void defineVectorComparison(InstructionSet& set) {
  defineFloatComparisons<Half>({set, "f16"});
  defineFloatComparisons<float>({set, "f32"});
  defineFloatComparisons<double>({set, "f64"});
  defineOrdering<I16>({set, "i16"});
  defineOrdering<U16>({set, "u16"});
  defineOrdering<I32>({set, "i32"});
  defineOrdering<U32>({set, "u32"});
  defineOrdering<I64>({set, "i64"});
  defineOrdering<U64>({set, "u64"});
}

}  // namespace softgpu::isa
