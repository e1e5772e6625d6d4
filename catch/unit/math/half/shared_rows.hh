// The functions that half and bfloat16 both overload. `Api` names the scalar and pair types, and
// says where each group of functions is declared for them.
#pragma once

#include "chosen_profile.hh"
#include "exact/operators.hh"
#include "half/types.hh"

namespace hip_cts::exact {

template <typename Api, typename T = typename Api::Scalar, typename T2 = typename Api::Pair>
HIP_CTS_THIS_SIDE void sharedArithmetic(auto& table, const char* type) {
  table.family(type, "Arithmetic");
  HIP_CTS_FUNCTION(Api::kBasics, __hadd, T(T, T), sum());
  HIP_CTS_FUNCTION(Api::kBasics, __hsub, T(T, T), difference());
  HIP_CTS_FUNCTION(Api::kBasics, __hmul, T(T, T), product());
  HIP_CTS_FUNCTION(Api::kBasics, __hdiv, T(T, T), quotient());
  HIP_CTS_FUNCTION(Api::kFused, __hfma, T(T, T, T), fusedMultiplyAdd());
  HIP_CTS_FUNCTION(Api::kBasics, __hneg, T(T), negated());
  HIP_CTS_FUNCTION(Api::kBasics, __habs, T(T), magnitude());
  HIP_CTS_FUNCTION(Api::kPairBasics, __hadd2, T2(T2, T2), sum());
  HIP_CTS_FUNCTION(Api::kPairBasics, __hsub2, T2(T2, T2), difference());
  HIP_CTS_FUNCTION(Api::kPairBasics, __hmul2, T2(T2, T2), product());
  HIP_CTS_FUNCTION(Api::kPairBasics, __h2div, T2(T2, T2), quotient());
  HIP_CTS_FUNCTION(Api::kFused, __hfma2, T2(T2, T2, T2), fusedMultiplyAdd());
  HIP_CTS_FUNCTION(Api::kPairBasics, __hneg2, T2(T2), negated());
  HIP_CTS_FUNCTION(Api::kBasics, __habs2, T2(T2), magnitude());

  constexpr Sides kSaturatedFused = Api::kSaturated & Api::kFused;
  table.family(type, "SaturatedArithmetic");
  HIP_CTS_FUNCTION(Api::kSaturated, __hadd_sat, T(T, T), saturated(sum()));
  HIP_CTS_FUNCTION(Api::kSaturated, __hsub_sat, T(T, T), saturated(difference()));
  HIP_CTS_FUNCTION(Api::kSaturated, __hmul_sat, T(T, T), saturated(product()));
  HIP_CTS_FUNCTION(kSaturatedFused, __hfma_sat, T(T, T, T), saturated(fusedMultiplyAdd()));
  HIP_CTS_FUNCTION(Api::kSaturated, __hadd2_sat, T2(T2, T2), saturated(sum()));
  HIP_CTS_FUNCTION(Api::kSaturated, __hsub2_sat, T2(T2, T2), saturated(difference()));
  HIP_CTS_FUNCTION(Api::kSaturated, __hmul2_sat, T2(T2, T2), saturated(product()));
  HIP_CTS_FUNCTION(kSaturatedFused, __hfma2_sat, T2(T2, T2, T2), saturated(fusedMultiplyAdd()));

  constexpr Sides kCudaFused = kCudaOnly & Api::kFused;
  table.family(type, "CudaArithmetic");
  HIP_CTS_FUNCTION(kCudaOnly, __hadd_rn, T(T, T), sum());
  HIP_CTS_FUNCTION(kCudaOnly, __hsub_rn, T(T, T), difference());
  HIP_CTS_FUNCTION(kCudaOnly, __hmul_rn, T(T, T), product());
  HIP_CTS_FUNCTION(kCudaFused, __hfma_relu, T(T, T, T), rectified(fusedMultiplyAdd()));
  HIP_CTS_FUNCTION(kCudaOnly, __hadd2_rn, T2(T2, T2), sum());
  HIP_CTS_FUNCTION(kCudaOnly, __hsub2_rn, T2(T2, T2), difference());
  HIP_CTS_FUNCTION(kCudaOnly, __hmul2_rn, T2(T2, T2), product());
  HIP_CTS_FUNCTION(kCudaFused, __hfma2_relu, T2(T2, T2, T2), rectified(fusedMultiplyAdd()));
  HIP_CTS_FUNCTION(kCudaFused, __hcmadd, T2(T2, T2, T2), complexMultiplyAdd());
}

template <typename Api, typename T = typename Api::Scalar, typename T2 = typename Api::Pair>
HIP_CTS_THIS_SIDE void sharedOperators(auto& table, const char* type, const char* pairType) {
  table.family(type, "Operators");
  arithmeticOperators<T, Api::kOperators>(table);
  comparisonOperators<T, Api::kOperators>(table);

  table.family(pairType, "Operators");
  arithmeticOperators<T2, Api::kOperators>(table);
  comparisonOperators<T2, Api::kOperators>(table);
}

// One comparison: of scalars, of each lane, of both lanes together, and as a mask.
#define HIP_CTS_COMPARISON(name, laneSides, relations)                               \
  HIP_CTS_FUNCTION(Api::kBasics, __h##name, bool(T, T), holds(relations));           \
  HIP_CTS_FUNCTION(laneSides, __h##name##2, T2(T2, T2), holds(relations));           \
  HIP_CTS_FUNCTION(Api::kPairBasics, __hb##name##2, bool(T2, T2), holds(relations)); \
  HIP_CTS_FUNCTION(kCudaOnly, __h##name##2_mask, unsigned(T2, T2), holds(relations))

template <typename Api, typename T = typename Api::Scalar, typename T2 = typename Api::Pair>
HIP_CTS_THIS_SIDE void sharedComparisons(auto& table, const char* type) {
  table.family(type, "OrderedComparisons");
  HIP_CTS_COMPARISON(eq, Api::kPairBasics, kEqual);
  HIP_CTS_COMPARISON(ne, Api::kPairBasics, kLess | kGreater);
  HIP_CTS_COMPARISON(lt, Api::kPairBasics, kLess);
  HIP_CTS_COMPARISON(le, Api::kPairBasics, kLess | kEqual);
  HIP_CTS_COMPARISON(gt, Api::kPairBasics, kGreater);
  HIP_CTS_COMPARISON(ge, Api::kPairBasics, kGreater | kEqual);

  table.family(type, "UnorderedComparisons");
  HIP_CTS_COMPARISON(equ, Api::kUnorderedLanes, kUnordered | kEqual);
  HIP_CTS_COMPARISON(neu, Api::kUnorderedLanes, kUnordered | kLess | kGreater);
  HIP_CTS_COMPARISON(ltu, Api::kUnorderedLanes, kUnordered | kLess);
  HIP_CTS_COMPARISON(leu, Api::kUnorderedLanes, kUnordered | kLess | kEqual);
  HIP_CTS_COMPARISON(gtu, Api::kUnorderedLanes, kUnordered | kGreater);
  HIP_CTS_COMPARISON(geu, Api::kUnorderedLanes, kUnordered | kGreater | kEqual);

  table.family(type, "Classes");
  HIP_CTS_FUNCTION(Api::kBasics, __hisnan, bool(T), isNan());
  HIP_CTS_FUNCTION(Api::kBasics, __hisnan2, T2(T2), isNan());
  HIP_CTS_FUNCTION(Api::kBasics, __hisinf, typename Api::InfinityClass(T), isInfinite());
  HIP_CTS_FUNCTION(Api::kInfiniteLanes, __hisinf2, T2(T2), isInfinite());

  table.family(type, "Extrema");
  HIP_CTS_FUNCTION(Api::kExtrema, __hmax, T(T, T), larger());
  HIP_CTS_FUNCTION(Api::kExtrema, __hmin, T(T, T), smaller());
  HIP_CTS_FUNCTION(Api::kPairExtrema, __hmax2, T2(T2, T2), larger());
  HIP_CTS_FUNCTION(Api::kPairExtrema, __hmin2, T2(T2, T2), smaller());
  HIP_CTS_FUNCTION(Api::kNanExtrema, __hmax_nan, T(T, T), larger(OnNan::Nan));
  HIP_CTS_FUNCTION(Api::kNanExtrema, __hmin_nan, T(T, T), smaller(OnNan::Nan));
  HIP_CTS_FUNCTION(kCudaOnly, __hmax2_nan, T2(T2, T2), larger(OnNan::Nan));
  HIP_CTS_FUNCTION(kCudaOnly, __hmin2_nan, T2(T2, T2), smaller(OnNan::Nan));
}

template <typename T>
Rule bounded(Elementary function) {
  return elementary(function, kType<T>.format, math::chosenProfile());
}

// h<name> and h2<name>.
#define HIP_CTS_MATH(sides, name, rule)                     \
  HIP_CTS_FUNCTION((sides)&kOnDevice, h##name, T(T), rule); \
  HIP_CTS_FUNCTION(sides, h2##name, T2(T2), rule)

template <typename T, typename T2, Sides kSides>
HIP_CTS_THIS_SIDE void sharedMath(auto& table, const char* type) {
  table.family(type, "RoundingToInteger");
  HIP_CTS_MATH(kSides, ceil, integral(kUp));
  HIP_CTS_MATH(kSides, floor, integral(kDown));
  HIP_CTS_MATH(kSides, rint, integral(kNearest));
  HIP_CTS_MATH(kSides, trunc, integral(kTowardZero));

  table.family(type, "Roots");
  HIP_CTS_MATH(kSides, sqrt, squareRoot());
  HIP_CTS_MATH(kSides, rsqrt, bounded<T>(Elementary::Rsqrt));

  table.family(type, "Exponentials");
  HIP_CTS_MATH(kSides, exp, bounded<T>(Elementary::Exp));
  HIP_CTS_MATH(kSides, exp2, bounded<T>(Elementary::Exp2));
  HIP_CTS_MATH(kSides, exp10, bounded<T>(Elementary::Exp10));
  HIP_CTS_MATH(kSides & kCudaOnly, tanh, bounded<T>(Elementary::Tanh));

  table.family(type, "Logarithms");
  HIP_CTS_MATH(kSides, log, bounded<T>(Elementary::Log));
  HIP_CTS_MATH(kSides, log2, bounded<T>(Elementary::Log2));
  HIP_CTS_MATH(kSides, log10, bounded<T>(Elementary::Log10));

  table.family(type, "Trigonometry");
  HIP_CTS_MATH(kSides, sin, bounded<T>(Elementary::Sin));
  HIP_CTS_MATH(kSides, cos, bounded<T>(Elementary::Cos));
}

}  // namespace hip_cts::exact
