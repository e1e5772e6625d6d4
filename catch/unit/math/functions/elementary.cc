// Trigonometric, hyperbolic, exponential and logarithmic functions. Bounds read {float, double}:
// ULPs for OCML (doc/OCML.md) and OpenCL C, and steps for CUDA ("Mathematical Functions").
#include "table.hh"

namespace hip_cts::math {
namespace {

// clang-format off
MATH_FUNCTION(sin,   f(x), .domain = {{-10, 10}}, .ocml = {4, 4}, .cuda = {2, 2}, .opencl = {4, 4},
              .tags = "[smoke]");
MATH_FUNCTION(cos,   f(x), .domain = {{-10, 10}}, .ocml = {4, 4}, .cuda = {2, 2}, .opencl = {4, 4});
MATH_FUNCTION(tan,   f(x), .domain = {{-10, 10}}, .ocml = {5, 5}, .cuda = {4, 2}, .opencl = {5, 5});
MATH_FUNCTION(sinpi, f(x), .domain = {{-4, 4}},   .ocml = {4, 4}, .cuda = {1, 2}, .opencl = {4, 4});
MATH_FUNCTION(cospi, f(x), .domain = {{-4, 4}},   .ocml = {4, 4}, .cuda = {1, 2}, .opencl = {4, 4});

MATH_FUNCTION(sincos, (f(x, &u, &v), u), .section = "sine", .reference = "sin",
              .domain = {{-10, 10}}, .ocml = {4, 4}, .cuda = {2, 2}, .opencl = {4, 4});
MATH_FUNCTION(sincos, (f(x, &u, &v), v), .section = "cosine", .reference = "cos",
              .domain = {{-10, 10}}, .ocml = {4, 4}, .cuda = {2, 2}, .opencl = {4, 4});
MATH_FUNCTION(sincospi, (f(x, &u, &v), u), .section = "sine", .reference = "sinpi",
              .domain = {{-4, 4}}, .ocml = {4, 4}, .cuda = {1, 2});
MATH_FUNCTION(sincospi, (f(x, &u, &v), v), .section = "cosine", .reference = "cospi",
              .domain = {{-4, 4}}, .ocml = {4, 4}, .cuda = {1, 2});

MATH_FUNCTION(asin,  f(x), .domain = {{-1, 1}},   .ocml = {4, 4}, .cuda = {2, 2}, .opencl = {4, 4});
MATH_FUNCTION(acos,  f(x), .domain = {{-1, 1}},   .ocml = {4, 4}, .cuda = {2, 2}, .opencl = {4, 4});
MATH_FUNCTION(atan,  f(x), .domain = {{-10, 10}}, .ocml = {5, 5}, .cuda = {2, 2}, .opencl = {5, 5});
MATH_FUNCTION(atan2, f(x, y), .domain = {{-4, 4}, {-4, 4}},
              .ocml = {6, 6}, .cuda = {3, 2}, .opencl = {6, 6});

MATH_FUNCTION(sinh,  f(x), .domain = {{-10, 10}}, .ocml = {4, 4}, .cuda = {3, 2}, .opencl = {4, 4});
MATH_FUNCTION(cosh,  f(x), .domain = {{-10, 10}}, .ocml = {4, 4}, .cuda = {2, 1}, .opencl = {4, 4});
MATH_FUNCTION(tanh,  f(x), .domain = {{-5, 5}},   .ocml = {5, 5}, .cuda = {2, 1}, .opencl = {5, 5});
MATH_FUNCTION(asinh, f(x), .domain = {{-10, 10}}, .ocml = {4, 4}, .cuda = {3, 3}, .opencl = {4, 4});
MATH_FUNCTION(acosh, f(x), .domain = {{1, 10}},   .ocml = {4, 4}, .cuda = {4, 3}, .opencl = {4, 4});
MATH_FUNCTION(atanh, f(x), .domain = {{-1, 1}},   .ocml = {5, 5}, .cuda = {3, 2}, .opencl = {5, 5});

MATH_FUNCTION(exp,   f(x), .domain = {{-20, 20}}, .ocml = {3, 3}, .cuda = {2, 1}, .opencl = {3, 3});
MATH_FUNCTION(exp2,  f(x), .domain = {{-20, 20}}, .ocml = {3, 3}, .cuda = {2, 1}, .opencl = {3, 3});
MATH_FUNCTION(exp10, f(x), .domain = {{-10, 10}}, .ocml = {3, 3}, .cuda = {2, 1}, .opencl = {3, 3});
MATH_FUNCTION(expm1, f(x), .domain = {{-10, 10}}, .ocml = {3, 3}, .cuda = {1, 1}, .opencl = {3, 3});

MATH_FUNCTION(log,   f(x), .domain = {{0, 4}},    .ocml = {3, 3}, .cuda = {1, 1}, .opencl = {3, 3});
MATH_FUNCTION(log2,  f(x), .domain = {{0, 4}},    .ocml = {3, 3}, .cuda = {1, 1}, .opencl = {3, 3});
MATH_FUNCTION(log10, f(x), .domain = {{0, 4}},    .ocml = {3, 3}, .cuda = {2, 1}, .opencl = {3, 3});
MATH_FUNCTION(log1p, f(x), .domain = {{-1, 4}},   .ocml = {2, 2}, .cuda = {1, 1}, .opencl = {2, 2});

MATH_FUNCTION(pow, f(x, y), .domain = {{0, 8}, {-20, 20}},
              .ocml = {16, 16}, .cuda = {4, 2}, .opencl = {16, 16});
MATH_PAIR(MATH_CLANG_KERNEL, powi, f(x, int(j)), .reference = "pow",
          .domain = {{-4, 4}, {-1000, 1000, Type::Int}}, .ocml = {16, 16}, .opencl = {16, 16});
// clang-format on

}  // namespace
}  // namespace hip_cts::math
