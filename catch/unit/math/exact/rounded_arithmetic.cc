#include "exact/directed_arithmetic.hh"

namespace hip_cts::exact {

HIP_CTS_THIS_SIDE void nearestArithmetic(auto& table) {
  table.family("float", "NearestArithmetic");
  HIP_CTS_FUNCTION(kOnDevice, __fadd_rn, float(float, float), sum());
  HIP_CTS_FUNCTION(kOnDevice, __fsub_rn, float(float, float), difference());
  HIP_CTS_FUNCTION(kOnDevice, __fmul_rn, float(float, float), product());
  HIP_CTS_FUNCTION(kOnDevice, __fdiv_rn, float(float, float), quotient());
  HIP_CTS_FUNCTION(kOnDevice, __fmaf_rn, float(float, float, float), fusedMultiplyAdd());
  HIP_CTS_FUNCTION(kOnDevice, __frcp_rn, float(float), reciprocal());
  HIP_CTS_FUNCTION(kOnDevice, __fsqrt_rn, float(float), squareRoot());
  HIP_CTS_FUNCTION(kOnDevice, __frsqrt_rn, float(float), reciprocalSquareRoot());

  table.family("double", "NearestArithmetic");
  HIP_CTS_FUNCTION(kOnDevice, __dadd_rn, double(double, double), sum());
  HIP_CTS_FUNCTION(kOnDevice, __dsub_rn, double(double, double), difference());
  HIP_CTS_FUNCTION(kOnDevice, __dmul_rn, double(double, double), product());
  HIP_CTS_FUNCTION(kOnDevice, __ddiv_rn, double(double, double), quotient());
  HIP_CTS_FUNCTION(kOnDevice, __fma_rn, double(double, double, double), fusedMultiplyAdd());
  HIP_CTS_FUNCTION(kOnDevice, __drcp_rn, double(double), reciprocal());
  HIP_CTS_FUNCTION(kOnDevice, __dsqrt_rn, double(double), squareRoot());

  table.family("__fmul_rn", "IsNeverFused");
  HIP_CTS_EXPRESSION(kOnDevice, "then __fadd_rn", float(float, float, float),
                     roundedProductThenSum(),
                     [](auto a, auto b, auto c) { return __fadd_rn(__fmul_rn(a, b), c); });

  table.family("__dmul_rn", "IsNeverFused");
  HIP_CTS_EXPRESSION(kOnDevice, "then __dadd_rn", double(double, double, double),
                     roundedProductThenSum(),
                     [](auto a, auto b, auto c) { return __dadd_rn(__dmul_rn(a, b), c); });
}

HIP_CTS_TABLE(nearestArithmetic, "intrinsics");
HIP_CTS_TABLE_IN_PROBE(directedSumsAndProducts, "intrinsics");
HIP_CTS_TABLE_IN_PROBE(directedQuotientsAndRoots, "intrinsics");

}  // namespace hip_cts::exact
