// Calls a function on operands from memory, on the host or in a kernel.
#pragma once

#include <type_traits>
#include <utility>

#include "availability.hh"
#include "oracle/exact/types.hh"

namespace hip_cts::exact {

// Describes a C++ type, which must be its lanes and nothing else.
template <typename T>
inline constexpr Type kType = {};

#define HIP_CTS_TYPE(T, ...) \
  template <>                \
  inline constexpr Type kType<T> = __VA_ARGS__

HIP_CTS_TYPE(bool, Type{"bool", Kind::Boolean, 8});
HIP_CTS_TYPE(char, integer<char>("char"));
HIP_CTS_TYPE(signed char, integer<signed char>("signed char"));
HIP_CTS_TYPE(unsigned char, integer<unsigned char>("unsigned char"));
HIP_CTS_TYPE(short, integer<short>("short"));
HIP_CTS_TYPE(unsigned short, integer<unsigned short>("unsigned short"));
HIP_CTS_TYPE(int, integer<int>("int"));
HIP_CTS_TYPE(unsigned, integer<unsigned>("unsigned"));
HIP_CTS_TYPE(long, integer<long>("long"));
HIP_CTS_TYPE(unsigned long, integer<unsigned long>("unsigned long"));
HIP_CTS_TYPE(long long, integer<long long>("long long"));
HIP_CTS_TYPE(unsigned long long, integer<unsigned long long>("unsigned long long"));
HIP_CTS_TYPE(float, floating("float", math::kFloat));
HIP_CTS_TYPE(double, floating("double", math::kDouble));
HIP_CTS_TYPE(float2, vectorOf("float2", 2, kType<float>));
HIP_CTS_TYPE(double2, vectorOf("double2", 2, kType<double>));

using Ushort = unsigned short;
using Llong = long long;
using Ullong = unsigned long long;

struct Batch {
  int row;
  size_t calls;
  const uint64_t* operands;
  uint64_t* results;
  int* missing;  // A kernel sets this if its architecture lacks the row's function.
};

template <typename T>
struct Lanes {
  static constexpr int kCount = kType<T>.lanes;
  static constexpr int kBytes = kType<T>.bits / 8;
  static_assert(sizeof(T) == kCount * kBytes);
  using Word = std::conditional_t<kBytes <= 2, std::conditional_t<kBytes == 1, uint8_t, uint16_t>,
                                  std::conditional_t<kBytes == 4, uint32_t, uint64_t>>;

  static __host__ __device__ T load(const uint64_t* patterns) {
    Word words[kCount];
    for (int i = 0; i < kCount; ++i) words[i] = static_cast<Word>(patterns[i]);
    T value;
    __builtin_memcpy(static_cast<void*>(&value), words, sizeof(T));
    return value;
  }

  static __host__ __device__ void store(const T& value, uint64_t* patterns) {
    Word words[kCount];
    __builtin_memcpy(words, &value, sizeof(T));
    for (int i = 0; i < kCount; ++i) patterns[i] = words[i];
  }
};

// A table is compiled for one side at a time, so that a row may name a function of that side only.
#if defined(__HIP_DEVICE_COMPILE__) && __HIP_DEVICE_COMPILE__
#define HIP_CTS_DEVICE_PASS 1
#define HIP_CTS_THIS_SIDE __device__ __forceinline__
#else
#define HIP_CTS_DEVICE_PASS 0
#define HIP_CTS_THIS_SIDE inline
#endif

template <typename Form, typename Positions = void>
struct Caller;

template <typename Result, typename... Arguments>
struct Caller<Result(Arguments...)>
    : Caller<Result(Arguments...), std::index_sequence_for<Arguments...>> {
  static constexpr Signature kSignature{kType<Result>, sizeof...(Arguments), {kType<Arguments>...}};
};

template <typename Result, typename... Arguments, size_t... kPositions>
struct Caller<Result(Arguments...), std::index_sequence<kPositions...>> {
  // The lanes of the arguments before this one.
  template <size_t kPosition>
  static constexpr int kOffset = (0 + ... + (kPositions < kPosition ? kType<Arguments>.lanes : 0));

  template <typename Function>
  static HIP_CTS_THIS_SIDE void call(Function function, const Batch& batch, size_t index) {
    const uint64_t* operands = batch.operands + index * kOffset<sizeof...(Arguments)>;
    const Result result = function(Lanes<Arguments>::load(operands + kOffset<kPositions>)...);
    Lanes<Result>::store(result, batch.results + index * Lanes<Result>::kCount);
  }
};

}  // namespace hip_cts::exact
