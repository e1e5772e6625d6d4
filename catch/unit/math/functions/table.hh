// The macros that make a row, and its kernel, from a function's name.
#pragma once

#include <hip_test_compat.hh>
#include <type_traits>

#include "row.hh"

namespace hip_cts::math {

// The names that a row's expression can use.
template <typename T>
struct Operands {
  T x, y, z, w;    // The arguments.
  long long i, j;  // The first two as integers.
  int arity;
  T u, v;  // For further results.
  int n;
};

// An integer that a double would round is wrong for every function here, and must not look right.
template <typename Result>
__device__ double widened(Result result) {
  const auto value = static_cast<double>(result);
  if constexpr (std::is_integral_v<Result> && sizeof(Result) == 8) {
    if (value >= 0x1p63 || static_cast<Result>(value) != result) return kNan;
  }
  return value;
}

template <typename Call>
__global__ void evaluateCall(Batch batch) {
  const uint32_t i = blockIdx.x * kBlockSize + threadIdx.x;
  if (i >= batch.count) return;
  using T = decltype(Call::x);
  const Arguments a = batch.arguments(i);
  constexpr int kUnwritten = -12345;
  Call call{{static_cast<T>(a.x), static_cast<T>(a.y), static_cast<T>(a.z), static_cast<T>(a.w),
             static_cast<long long>(a.x), static_cast<long long>(a.y), batch.arity, kUnwritten,
             kUnwritten, kUnwritten}};
  batch.output[i] = call.result();
}

inline bool addPair(const char* floatName, const char* doubleName, Kernel single, Kernel dual,
                    const Spec& spec, Place place = Place::here()) {
  return addRow({floatName, doubleName, &kFloat, single, dual, spec, place}) &&
         addRow({doubleName, doubleName, &kDouble, dual, nullptr, spec, place});
}

// One name for both precisions, which become sections.
inline bool addOverloads(const char* name, Kernel single, Kernel screen, Kernel dual, Spec spec,
                         const char* floatReference, Place place = Place::here()) {
  spec.section = "float";
  addRow({name, floatReference, &kFloat, single, screen, spec, place});
  spec.section = "double";
  return addRow({name, name, &kDouble, dual, nullptr, spec, place});
}

}  // namespace hip_cts::math

#define MATH_JOIN_(a, b) a##_##b
#define MATH_JOIN(a, b) MATH_JOIN_(a, b)
#define MATH_ID(name) MATH_JOIN(name, __LINE__)

// Defines the kernel `id`. In the expression, f is the function, with arguments of type T.
#define MATH_KERNEL(id, T, function, expression)               \
  struct MATH_JOIN(Call, id) : Operands<T> {                   \
    template <typename... Values>                              \
    __device__ static auto f(Values... values) {               \
      return function(values...);                              \
    }                                                          \
    __device__ double result() { return widened(expression); } \
  };                                                           \
  const Kernel id = evaluateCall<MATH_JOIN(Call, id)>

// The same for a function that only clang's HIP headers have.
#if HIP_CTS_HAS_CLANG_MATH
#define MATH_CLANG_KERNEL MATH_KERNEL
#else
#define MATH_CLANG_KERNEL(id, T, function, expression) const Kernel id = nullptr
#endif

#define MATH_PAIR(KERNEL, name, expression, ...)             \
  KERNEL(MATH_ID(float_##name), float, name##f, expression); \
  KERNEL(MATH_ID(double_##name), double, name, expression);  \
  const bool MATH_ID(added) =                                \
      addPair(#name "f", #name, MATH_ID(float_##name), MATH_ID(double_##name), {__VA_ARGS__})

// A float function and its double counterpart: sinf and sin.
#define MATH_FUNCTION(...) MATH_PAIR(MATH_KERNEL, __VA_ARGS__)

// A function that has one name in both precisions: isnan.
#define MATH_OVERLOADED(KERNEL, name, expression, ...)                                           \
  KERNEL(MATH_ID(float_##name), float, name, expression);                                        \
  KERNEL(MATH_ID(double_##name), double, name, expression);                                      \
  const bool MATH_ID(added) = addOverloads(#name, MATH_ID(float_##name), MATH_ID(double_##name), \
                                           MATH_ID(double_##name), {__VA_ARGS__}, #name)

// A double function alone.
#define MATH_DOUBLE(name, expression, ...)                       \
  MATH_KERNEL(MATH_ID(double_##name), double, name, expression); \
  const bool MATH_ID(added) =                                    \
      addRow({#name, #name, &kDouble, MATH_ID(double_##name), nullptr, {__VA_ARGS__}})

// A float function alone, and the double function that screens it.
#define MATH_FLOAT(name, screen, expression, ...)                    \
  MATH_KERNEL(MATH_ID(subject), float, name, expression);            \
  MATH_KERNEL(MATH_ID(screen_##screen), double, screen, expression); \
  const bool MATH_ID(added) =                                        \
      addRow({#name, #screen, &kFloat, MATH_ID(subject), MATH_ID(screen_##screen), {__VA_ARGS__}})
