// The constants of HIP's headers, in the form of standard_constants.hh.
#pragma once

// clang-format off

// HIP_<NAME>, and its split into a high part and a rest.
#define HIP_CTS_SPLIT(X, NAME, value) \
  X(HIP_##NAME, double, value) \
  X(HIP_##NAME##_HI, double, value) \
  X(HIP_##NAME##_LO, double, restOf<double>(value))

// hip_math_constants.h. The thresholds that are no function of a real number are those of CUDA's
// math_constants.h.
#define HIP_CTS_FLOAT_CONSTANTS(X) \
  X(HIP_ZERO_F, float, 0) \
  X(HIP_ONE_F, float, 1) \
  X(HIP_SQRT_HALF_F, float, root(0.5)) \
  X(HIP_SQRT_HALF_HI_F, float, root(0.5)) \
  X(HIP_SQRT_HALF_LO_F, float, restOf<float>(root(0.5))) \
  X(HIP_SQRT_TWO_F, float, root(2)) \
  X(HIP_THIRD_F, float, Real(1) / 3) \
  X(HIP_PIO4_F, float, pi() / 4) \
  X(HIP_PIO2_F, float, pi() / 2) \
  X(HIP_3PIO4_F, float, 3 * pi() / 4) \
  X(HIP_2_OVER_PI_F, float, 2 / pi()) \
  X(HIP_SQRT_2_OVER_PI_F, float, root(2 / pi())) \
  X(HIP_PI_F, float, pi()) \
  X(HIP_L2E_F, float, 1 / ln(2)) \
  X(HIP_L2T_F, float, ln(10) / ln(2)) \
  X(HIP_LG2_F, float, ln(2) / ln(10)) \
  X(HIP_LGE_F, float, 1 / ln(10)) \
  X(HIP_LN2_F, float, ln(2)) \
  X(HIP_LNT_F, float, ln(10)) \
  X(HIP_LNPI_F, float, ln(pi())) \
  X(HIP_TWO_TO_M126_F, float, twoTo(-126)) \
  X(HIP_TWO_TO_126_F, float, twoTo(126)) \
  X(HIP_NORM_HUGE_F, float, Model<float>::max()) \
  X(HIP_TWO_TO_23_F, float, twoTo(23)) \
  X(HIP_TWO_TO_24_F, float, twoTo(24)) \
  X(HIP_TWO_TO_31_F, float, twoTo(31)) \
  X(HIP_TWO_TO_32_F, float, twoTo(32)) \
  X(HIP_REMQUO_BITS_F, unsigned, 3) \
  X(HIP_REMQUO_MASK_F, unsigned, twoTo(3) - 1) \
  X(HIP_TRIG_PLOSS_F, float, 105615)

#define HIP_CTS_DOUBLE_CONSTANTS(X) \
  X(HIP_ZERO, double, 0) \
  X(HIP_ONE, double, 1) \
  X(HIP_SQRT_TWO, double, root(2)) \
  X(HIP_THIRD, double, Real(1) / 3) \
  X(HIP_TWOTHIRD, double, Real(2) / 3) \
  X(HIP_3PIO4, double, 3 * pi() / 4) \
  X(HIP_2_OVER_PI, double, 2 / pi()) \
  X(HIP_SQRT_2OPI, double, root(2 / pi())) \
  X(HIP_L2T, double, ln(10) / ln(2)) \
  X(HIP_LNPI, double, ln(pi())) \
  HIP_CTS_SPLIT(X, SQRT_HALF, root(0.5)) \
  HIP_CTS_SPLIT(X, PIO4, pi() / 4) \
  HIP_CTS_SPLIT(X, PIO2, pi() / 2) \
  HIP_CTS_SPLIT(X, PI, pi()) \
  HIP_CTS_SPLIT(X, SQRT_2PI, root(2 * pi())) \
  HIP_CTS_SPLIT(X, SQRT_PIO2, root(pi() / 2)) \
  HIP_CTS_SPLIT(X, L2E, 1 / ln(2)) \
  HIP_CTS_SPLIT(X, LG2, ln(2) / ln(10)) \
  HIP_CTS_SPLIT(X, LGE, 1 / ln(10)) \
  HIP_CTS_SPLIT(X, LN2, ln(2)) \
  HIP_CTS_SPLIT(X, LNT, ln(10)) \
  X(HIP_LN2_X_1024, double, 1024 * ln(2)) \
  X(HIP_LN2_X_1025, double, 1025 * ln(2)) \
  X(HIP_LN2_X_1075, double, 1075 * ln(2)) \
  X(HIP_LG2_X_1024, double, 1024 * ln(2) / ln(10)) \
  X(HIP_LG2_X_1075, double, 1075 * ln(2) / ln(10)) \
  X(HIP_TWO_TO_23, double, twoTo(23)) \
  X(HIP_TWO_TO_52, double, twoTo(52)) \
  X(HIP_TWO_TO_53, double, twoTo(53)) \
  X(HIP_TWO_TO_54, double, twoTo(54)) \
  X(HIP_TWO_TO_M54, double, twoTo(-54)) \
  X(HIP_TWO_TO_M1022, double, twoTo(-1022)) \
  X(HIP_TRIG_PLOSS, double, twoTo(31)) \
  X(HIP_DBL2INT_CVT, double, 3 * twoTo(51))

// These call device functions.
#define HIP_CTS_BIT_PATTERN_CONSTANTS(X) \
  X(HIP_INF_F, float, kInfinity) \
  X(HIP_NAN_F, float, kNan) \
  X(HIP_MIN_DENORM_F, float, Model<float>::trueMin()) \
  X(HIP_MAX_NORMAL_F, float, Model<float>::max()) \
  X(HIP_NEG_ZERO_F, float, -0.0) \
  X(HIP_INF, double, kInfinity) \
  X(HIP_NAN, double, kNan) \
  X(HIP_MIN_DENORM, double, Model<double>::trueMin()) \
  X(HIP_NEG_ZERO, double, -0.0)

// hip_fp16.h and hip_bf16.h.
#define HIP_CTS_CONSTANTS_OF_16_BITS(X, SUFFIX, format) \
  X(float(HIPRT_ZERO_##SUFFIX), float, 0) \
  X(float(HIPRT_NEG_ZERO_##SUFFIX), float, -0.0) \
  X(float(HIPRT_ONE_##SUFFIX), float, 1) \
  X(float(HIPRT_INF_##SUFFIX), float, kInfinity) \
  X(float(HIPRT_NAN_##SUFFIX), float, kNan) \
  X(float(HIPRT_MAX_NORMAL_##SUFFIX), float, format.max) \
  X(float(HIPRT_MIN_DENORM_##SUFFIX), float, math::minSubnormal(format))

#define HIP_CTS_HALF_CONSTANTS(X) HIP_CTS_CONSTANTS_OF_16_BITS(X, FP16, math::kHalf)
#define HIP_CTS_BFLOAT16_CONSTANTS(X) HIP_CTS_CONSTANTS_OF_16_BITS(X, BF16, math::kBfloat16)

// clang-format on
