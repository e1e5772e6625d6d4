// Faults of the math library. Each row edits one function in the LLVM assembly of OCML 5.2.3, where
// a float is spelled as the bits of a double. All are in one copy, so no function here may call
// another, or be the double function that screens another.
#include "fault.hh"

namespace faults {

// clang-format off
const std::vector<Alteration> kMathFaults{
  // Coefficients
  {{"exp2", "has its cubic coefficient wrong in the 13th digit"}, "__ocml_exp2_f64",
   "0x3FC5555555555511", "0x3FC5555555556511"},
  {{"acos", "has a coefficient wrong in the 12th digit"}, "__ocml_acos_f64",
   "0x3FB333333336FD5B", "0x3FB3333333372D5B"},
  {{"atan", "has pi/2 wrong by 8 ULP"}, "__ocml_atan_f64",
   "0x3FFAF154EEB562D6", "0x3FFAF154EEB562DF"},
  {{"asinf", "has a coefficient wrong in the 4th digit"}, "__ocml_asin_f32",
   "0x3FB3337900000000", "0x3FB3347900000000"},
  {{"erff", "has a coefficient of its tail wrong in the 4th digit"}, "__ocml_erf_f32",
   "0x3FBB4E9C80000000", "0x3FBB4F9C80000000"},
  {{"erfinvf", "has a coefficient of its tail wrong in the 6th digit"}, "__ocml_erfinv_f32",
   "0x4006A9EFC0000000", "0x4006A9F1C0000000"},
  {{"cbrtf", "refines by a quarter instead of a third"}, "__ocml_cbrt_f32",
   "0xBFD5555560000000", "-2.500000e-01"},
  {{"rsqrt", "refines by 3/8 instead of a half"}, "__ocml_rsqrt_f64",
   "double 5.000000e-01", "double 3.750000e-01"},

  // Thresholds
  {{"exp10f", "underflows from -44"}, "__ocml_exp10_f32",
   "0xC0466D3E80000000", "-4.400000e+01"},
  {{"sinh", "overflows where exp does"}, "__ocml_sinh_f64",
   "0x408633CE8FB9F87E", "0x40862E42FEFA39EF"},
  {{"coshf", "overflows 16 floats early"}, "__ocml_cosh_f32",
   "0x40565A9F80000000", "0x40565A9D80000000"},
  {{"expm1f", "is -1 from -14"}, "__ocml_expm1_f32",
   "-1.700000e+01", "-1.400000e+01"},
  {{"erfcf", "is zero from 9.75"}, "__ocml_erfc_f32",
   "0x40241BBF80000000", "9.750000e+00"},
  {{"tanhf", "uses its polynomial up to 0.75"}, "__ocml_tanh_f32",
   "6.250000e-01", "7.500000e-01"},
  {{"asinhf", "returns its argument up to 2^-9"}, "__ocml_asinh_f32",
   "0x3F30000000000000", "0x3F60000000000000"},
  {{"atanh", "returns its argument up to 2^-23"}, "__ocml_atanh_f64",
   "0x3E40000000000000", "0x3E80000000000000"},
  {{"acoshf", "scales large arguments one binade late"}, "__ocml_acosh_f32",
   "0x43F0000000000000", "0x4400000000000000"},
  {{"sinf", "uses the short reduction up to 2^26"}, "__ocmlpriv_trigred_f32",
   "1.310720e+05", "0x4190000000000000"},

  // Special cases
  {{"log2f", "does not scale subnormals"}, "__ocml_log2_f32",
   "i32 144", "i32 16"},
  {{"log10f", "is NaN at infinity"}, "__ocml_log10_f32",
   "(float %38, i32 519)", "(float %38, i32 7)"},
  {{"atan2f", "is pi/4 at (inf, -inf)"}, "__ocml_atan2_f32",
   "0x4002D97C80000000", "0x3FE921FB60000000"},
  {{"hypot", "is NaN at (NaN, inf)"}, "__ocml_hypot_f64",
   "or i1 %29, %30", "or i1 %29, %29"},
  {{"powf", "is NaN at (1, NaN)"}, "__ocml_pow_f32",
   "%121 = fcmp oeq", "%121 = fcmp false"},
};
// clang-format on

}  // namespace faults
