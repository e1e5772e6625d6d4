// Roots and norms. Bounds read as in elementary.cc.
#include "table.hh"

namespace hip_cts::math {
namespace {

constexpr Domain kSide{-10, 10};

// clang-format off
// OCML's sqrtf is correctly rounded unless the compiler is told otherwise.
MATH_FUNCTION(sqrt,  f(x), .domain = {{0, 100}}, .ocml = {steps(0), steps(0)}, .cuda = {0, 0},
              .opencl = {3, steps(0)});
MATH_FUNCTION(rsqrt, f(x), .domain = {{0, 100}},  .ocml = {2, 2}, .cuda = {2, 1}, .opencl = {2, 2});
MATH_FUNCTION(cbrt,  f(x), .domain = {{-64, 64}}, .ocml = {2, 2}, .cuda = {1, 1}, .opencl = {2, 2});
MATH_FUNCTION(rcbrt, f(x), .domain = {{-64, 64}}, .ocml = {2, 2}, .cuda = {1, 1});

MATH_FUNCTION(hypot, f(x, y), .domain = {kSide, kSide},
              .ocml = {4, 4}, .cuda = {3, 2}, .opencl = {4, 4});
MATH_FUNCTION(rhypot, f(x, y), .reference = "rnorm", .domain = {kSide, kSide},
              .ocml = {2, 2}, .cuda = {2, 1});
MATH_FUNCTION(norm3d, f(x, y, z), .reference = "norm", .domain = {kSide, kSide, kSide},
              .ocml = {2, 2}, .cuda = {3, 2});
MATH_FUNCTION(rnorm3d, f(x, y, z), .reference = "rnorm", .domain = {kSide, kSide, kSide},
              .ocml = {2, 2}, .cuda = {2, 1});
MATH_FUNCTION(norm4d, f(x, y, z, w), .reference = "norm", .domain = {kSide, kSide, kSide, kSide},
              .ocml = {2, 2}, .cuda = {3, 2});
MATH_FUNCTION(rnorm4d, f(x, y, z, w), .reference = "rnorm", .domain = {kSide, kSide, kSide, kSide},
              .ocml = {2, 2}, .cuda = {2, 1});
// clang-format on

// The coordinates in an array, followed by one that would spoil the result if it were read.
template <typename T, typename Function>
__device__ T ofArray(const Operands<T>& operands, Function function) {
  T coordinates[] = {operands.x, operands.y, operands.z, operands.w, 0};
  coordinates[operands.arity] = kInfinity;
  return function(operands.arity, coordinates);
}

MATH_KERNEL(floatNorm, float, normf, ofArray(*this, f<int, float*>));
MATH_KERNEL(doubleNorm, double, norm, ofArray(*this, f<int, double*>));
MATH_KERNEL(floatRnorm, float, rnormf, ofArray(*this, f<int, float*>));
MATH_KERNEL(doubleRnorm, double, rnorm, ofArray(*this, f<int, double*>));

// No vendor gives a figure, but CUDA's Math API promises no undue overflow or underflow.
bool addNorms(const char* section, Domains domain, Reach reach) {
  constexpr Tolerance kBound = steps(10, "hip-tests");
  const Spec spec{
      .section = section, .domain = domain, .reach = reach, .otherwise = {kBound, kBound}};
  return addPair("normf", "norm", floatNorm, doubleNorm, spec) &&
         addPair("rnormf", "rnorm", floatRnorm, doubleRnorm, spec);
}

const bool addedNorms = addNorms("1 coordinate", {kSide}, Reach::Domain) &&
                        addNorms("3 coordinates", {kSide, kSide, kSide}, Reach::Domain) &&
                        addNorms("4 coordinates", {kSide, kSide, kSide, kSide}, Reach::Domain) &&
                        addNorms("2 of any magnitude", {kSide, kSide}, Reach::Everywhere);

}  // namespace
}  // namespace hip_cts::math
