// Kernels that call a fetch function once for each sample, with a type chosen at run time.
#pragma once

#include <hip_test_compat.hh>
#include <type_traits>

#include "functions.hh"

namespace hip_cts::sampling {

template <typename... T>
struct TypeList {
  // Calls visit(std::type_identity<T>) with the type at `index`.
  template <typename Visit>
  __host__ __device__ static void select(int index, const Visit& visit) {
    int place = 0;
    static_cast<void>(((place++ == index && (visit(std::type_identity<T>{}), true)) || ...));
  }
};

// clang-format off
using ValueTypes = TypeList<
    char,           char1,   char2,   char4,
    unsigned char,  uchar1,  uchar2,  uchar4,
    short,          short1,  short2,  short4,
    unsigned short, ushort1, ushort2, ushort4,
    int,            int1,    int2,    int4,
    unsigned,       uint1,   uint2,   uint4,
    float,          float1,  float2,  float4>;
// clang-format on

template <typename T>
constexpr int channelsOf() {
  if constexpr (std::is_arithmetic_v<T>) {
    return 1;
  } else {
    return sizeof(T) / sizeof(T::x);
  }
}

__device__ inline uint32_t widen(float channel) { return __float_as_uint(channel); }
__device__ inline uint32_t widen(unsigned channel) { return channel; }
__device__ inline uint32_t widen(int channel) { return channel; }

template <typename T>
__device__ void store(const T& value, Result& result) {
  if constexpr (std::is_arithmetic_v<T>) {
    result.channels[0] = widen(value);
  } else {
    result.channels[0] = widen(value.x);
    if constexpr (channelsOf<T>() > 1) result.channels[1] = widen(value.y);
    if constexpr (channelsOf<T>() > 2) result.channels[2] = widen(value.z);
    if constexpr (channelsOf<T>() > 3) result.channels[3] = widen(value.w);
  }
}

__device__ inline float2 xy(const float* v) { return make_float2(v[0], v[1]); }
__device__ inline float4 xyz(const float* v) { return make_float4(v[0], v[1], v[2], 0); }

// Call<id>::with<T>(r, lead...) is the function's call, with `lead` before the arguments from `r`.
// T is left out where the overload deduces it.
template <FunctionId>
struct Call;

#define X(name, geometry, layered, lookup, ...)                       \
  template <>                                                         \
  struct Call<FunctionId::name> {                                     \
    template <typename... T, typename... Lead>                        \
    __device__ static auto with(const Request& r, Lead&&... lead) {   \
      HIP_CTS_WITH_IMAGES(return ::name<T...>(lead..., __VA_ARGS__)); \
    }                                                                 \
  };
HIP_CTS_FETCH_FUNCTIONS(X)
#undef X

// Where a compiler crashes on a function, its kernel is left to write nothing.
template <FunctionId Id>
inline constexpr bool kCompiles =
    HIP_CTS_WITH_LEVELS(true ||) functionOf(Id).lookup == Lookup::Plain;

// A gather returns four channels.
template <FunctionId Id, typename T>
inline constexpr bool kReturns =
    kCompiles<Id> && (functionOf(Id).lookup != Lookup::Gather || channelsOf<T>() == 4);

template <FunctionId Id>
struct Returning {
  hipTextureObject_t object;

  template <typename T>
  __device__ void fetch(const Request& request, bool, Result& result) const {
    if constexpr (kReturns<Id, T>) {
      HIP_CTS_WITH_IMAGES(store(Call<Id>::template with<T>(request, object), result));
    }
  }
};

template <FunctionId Id>
struct ThroughPointer {
  hipTextureObject_t object;

  template <typename T>
  __device__ void fetch(const Request& request, bool, Result& result) const {
    if constexpr (kReturns<Id, T>) {
      T value{};
      HIP_CTS_WITH_IMAGES(Call<Id>::with(request, &value, object));
      store(value, result);
    }
  }
};

template <typename Types, typename Form>
__global__ void fetchKernel(Form form, Launch launch) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= launch.count) return;
  const Request request = launch.samples[i].request;
  Result result;
  Types::select(launch.valueType, [&](auto type) {
    form.template fetch<typename decltype(type)::type>(request, launch.isNormalizedRead, result);
  });
  launch.samples[i].result = result;
}

template <typename Types = ValueTypes, typename Form>
void launchFetches(Form form, const Launch& launch) {
  constexpr unsigned kBlock = 128;
  fetchKernel<Types><<<(launch.count + kBlock - 1) / kBlock, kBlock>>>(form, launch);
}

}  // namespace hip_cts::sampling
