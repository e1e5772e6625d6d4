// The fast intrinsics. HIP promises no accuracy for them, so CUDA's figures judge AMD too, except
// that AMD's ISA manuals let v_exp_f32 and v_log_f32 flush subnormals.
#include <numbers>

#include "table.hh"

namespace hip_cts::math {
namespace {

constexpr double kPi = std::numbers::pi;
constexpr Interval kSubnormal{0x1p-149, 0x1.fffffcp-127};
constexpr Piece kFlushedArgument = whereMagnitude(kSubnormal, kUnspecified);

// 2^-21.41 and 2^-21.19.
constexpr Bound kFastSin{where({-kPi, kPi}, absolute(3.5888e-7)), kUnspecified};
constexpr Bound kFastCos{where({-kPi, kPi}, absolute(4.1800e-7)), kUnspecified};

// CUDA defines these two by formulas; docs/math.md works out what they inherit.
constexpr const char* kInherited = "CUDA's formula";
constexpr Bound kFastTan{whereMagnitude({0, 1}, absolute(2.2e-6, kInherited)),
                         whereMagnitude({1, 1.5}, absolute(9.2e-5, kInherited)),
                         whereMagnitude({kPi - 1, kPi}, absolute(2.2e-6, kInherited)),
                         kUnspecified};
constexpr Bound kFastPow = relative(2.3e-6, kInherited);

constexpr Piece flushingExponential(double growth) {
  return growing(Tolerance{Unit::Steps, 2, kCuda, true}, growth);
}

__device__ double divide(double x, double y) { return x / y; }
__device__ double saturate(double x) { return x > 1 ? 1 : x > 0 ? x : 0; }

// clang-format off
MATH_FLOAT(__sinf, sin, f(x), .domain = {{-kPi, kPi}}, .cuda = {kFastSin});
MATH_FLOAT(__cosf, cos, f(x), .domain = {{-kPi, kPi}}, .cuda = {kFastCos});
MATH_FLOAT(__tanf, tan, f(x), .domain = {{-kPi, kPi}}, .cuda = {kFastTan});
MATH_FLOAT(__sincosf, sincos, (f(x, &u, &v), u), .section = "sine", .reference = "sin",
           .domain = {{-kPi, kPi}}, .cuda = {kFastSin});
MATH_FLOAT(__sincosf, sincos, (f(x, &u, &v), v), .section = "cosine", .reference = "cos",
           .domain = {{-kPi, kPi}}, .cuda = {kFastCos});

MATH_FLOAT(__expf, exp, f(x), .domain = {{-20, 20}},
           .ocml = {flushingExponential(1.173)}, .cuda = {growing(2, 1.173)});
MATH_FLOAT(__exp10f, exp10, f(x), .domain = {{-10, 10}},
           .ocml = {flushingExponential(2.97)}, .cuda = {growing(2, 2.97)});
MATH_FLOAT(__powf, pow, f(x, y), .domain = {{0.0625, 16}, {-4, 4}}, .reach = Reach::Domain,
           .cuda = {kFastPow});

MATH_FLOAT(__logf, log, f(x), .domain = {{0, 4}},
           .ocml = {kFlushedArgument}, .cuda = {{where({0.5, 2}, absolute(3.5888e-7)), 3}});
MATH_FLOAT(__log2f, log2, f(x), .domain = {{0, 4}},
           .ocml = {kFlushedArgument}, .cuda = {{where({0.5, 2}, absolute(0x1p-22)), 2}});
MATH_FLOAT(__log10f, log10, f(x), .domain = {{0, 4}},
           .ocml = {kFlushedArgument}, .cuda = {{where({0.5, 2}, absolute(0x1p-24)), 3}});

MATH_FLOAT(fdividef, divide, f(x, y), .domain = {{-10, 10}, {-10, 10}});
MATH_FLOAT(__fdividef, divide, f(x, y), .domain = {{-10, 10}, {-10, 10}},
           .key = 1, .cuda = {{whereMagnitude({0x1p-126, 0x1p126}, 2), kUnspecified}});
MATH_FLOAT(__saturatef, saturate, f(x), .domain = {{-1, 2}}, .cuda = {0});
// clang-format on

}  // namespace
}  // namespace hip_cts::math
