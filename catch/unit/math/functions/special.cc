// Error, gamma and Bessel functions. Bounds read as in elementary.cc.
#include "table.hh"

namespace hip_cts::math {
namespace {

// No source gives a sign to the zero of erfcinv(1) or normcdfinv(0.5).
template <typename T>
__device__ T unsignedZero(T value) {
  return value == 0 ? 0 : value;
}

// OCML's double function gives NaN below -8, and could not screen the float one there.
__device__ double besselI1BySymmetry(double x) { return copysign(cyl_bessel_i1(fabs(x)), x); }

constexpr Interval kPositive{0, kInfinity};
constexpr Interval kBelow8{0, 0x1.fffffffffffffp2};
constexpr Interval kBelow12{0, 0x1.7ffffffffffffp3};
constexpr Tolerance kFloatBessel = absolute(2.2e-6);
constexpr Tolerance kDoubleBessel = absolute(5e-12);
constexpr Bounds kCudaBessel = {{whereMagnitude(kBelow8, 9), kFloatBessel},
                                {whereMagnitude(kBelow8, 7), kDoubleBessel}};

constexpr Bounds ocmlBessel(double single, double dual) {
  return {whereMagnitude(kBelow12, single), whereMagnitude(kBelow12, dual)};
}

// clang-format off
MATH_FUNCTION(erf,  f(x), .domain = {{-6, 6}},  .ocml = {16, 16}, .cuda = {2, 2}, .opencl = {16, 16});
MATH_FUNCTION(erfc, f(x), .domain = {{-4, 10}}, .ocml = {16, 16}, .cuda = {4, 5}, .opencl = {16, 16});
MATH_FUNCTION(erfcx,   f(x), .domain = {{-10, 10}}, .ocml = {6, 6},   .cuda = {4, 4});
MATH_FUNCTION(erfinv,  f(x), .domain = {{-1, 1}},   .ocml = {3, 8},   .cuda = {2, 5});
MATH_FUNCTION(normcdf, f(x), .domain = {{-14, 6}},  .ocml = {16, 16}, .cuda = {5, 5});
MATH_FUNCTION(erfcinv,    unsignedZero(f(x)), .domain = {{0, 2}}, .ocml = {7, 8},   .cuda = {4, 6});
MATH_FUNCTION(normcdfinv, unsignedZero(f(x)), .domain = {{0, 1}}, .ocml = {16, 16}, .cuda = {5, 8});

MATH_FUNCTION(tgamma, f(x), .domain = {{-20, 36}},
              .ocml = {16, 16}, .cuda = {5, 10}, .opencl = {16, 16});
MATH_FUNCTION(lgamma, f(x), .domain = {{-8, 20}},
              .ocml = {{where(kPositive, 6), kSpecialValuesOnly},
                       {where(kPositive, 4), kSpecialValuesOnly}},
              .cuda = {{where({-10.001, -2.264}, kSpecialValuesOnly), 6},
                       {where({-23.0001, -2.2637}, kSpecialValuesOnly), 4}});

MATH_FUNCTION(cyl_bessel_i0, f(x), .domain = {{-20, 20}}, .ocml = {6, 6}, .cuda = {6, 6});
MATH_DOUBLE(cyl_bessel_i1, f(x), .domain = {{-20, 20}}, .ocml = {6, 6}, .cuda = {6, 6});
MATH_FLOAT(cyl_bessel_i1f, besselI1BySymmetry, f(x), .reference = "cyl_bessel_i1",
           .domain = {{-20, 20}}, .ocml = {6, 6}, .cuda = {6, 6});
MATH_FUNCTION(j0, f(x), .domain = {{-16, 16}}, .ocml = ocmlBessel(6, 6), .cuda = kCudaBessel);
MATH_FUNCTION(j1, f(x), .domain = {{-16, 16}}, .ocml = ocmlBessel(6, 6), .cuda = kCudaBessel);
MATH_FUNCTION(y0, f(x), .domain = {{0, 16}},   .ocml = ocmlBessel(2, 6), .cuda = kCudaBessel);
MATH_FUNCTION(y1, f(x), .domain = {{0, 16}},   .ocml = ocmlBessel(2, 6), .cuda = kCudaBessel);
// clang-format on

MATH_KERNEL(floatJn, float, jnf, f(int(i), y));
MATH_KERNEL(doubleJn, double, jn, f(int(i), y));
MATH_KERNEL(floatYn, float, ynf, f(int(i), y));
MATH_KERNEL(doubleYn, double, yn, f(int(i), y));

Spec ofOrder(int order) {
  const double n = order;
  return {.section = "order " + std::to_string(order),
          .domain = {{n, n, Type::Int}, {0, 2 * std::fabs(n) + 16}},
          .key = 1,
          .screenOnHost = true};
}

// CUDA states its figures for order 128; hip-tests applies them to any order.
bool addJn(int order) {
  const char* source = order == 128 ? kCuda : "hip-tests";
  Spec spec = ofOrder(order);
  spec.otherwise = {absolute(kFloatBessel.limit, source), absolute(kDoubleBessel.limit, source)};
  return addPair("jnf", "jn", floatJn, doubleJn, spec);
}

bool addYn(int order) {
  const double n = std::abs(order);
  Spec spec = ofOrder(order);
  spec.cuda = {{whereMagnitude({0, std::nextafter(n, 0)}, std::ceil(2 + 2.5 * n)), kFloatBessel},
               {whereMagnitude({0, 1.5 * n}, kSpecialValuesOnly), kDoubleBessel}};
  return addPair("ynf", "yn", floatYn, doubleYn, spec);
}

const bool addedJn = addJn(-2) && addJn(0) && addJn(1) && addJn(2) && addJn(10) && addJn(128);
const bool addedYn = addYn(-2) && addYn(1) && addYn(2) && addYn(10);

}  // namespace
}  // namespace hip_cts::math
