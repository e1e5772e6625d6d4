#include "kernels.hh"

#include <type_traits>

#include "hip_test_compat.hh"

namespace hip_cts::surfaces {
namespace {

constexpr unsigned kBlockSize = 64;

#if HIP_CTS_DEVICE_HAS_IMAGES

// A form that the headers lack is reported to the test instead of breaking the build.
#define RETURN_AFTER_CALL(...)               \
  if constexpr (requires { __VA_ARGS__; }) { \
    if (value != nullptr) __VA_ARGS__;       \
    return true;                             \
  } else {                                   \
    return false;                            \
  }

#define ACCESS(stem, ...)                                                         \
  if constexpr (kEveryForm) {                                                     \
    if (function.form == Form::Returning) {                                       \
      RETURN_AFTER_CALL(keep(value, stem##read<T>(surface, __VA_ARGS__)))         \
    }                                                                             \
    if (function.form == Form::WithMode && function.writes) {                     \
      RETURN_AFTER_CALL(stem##write(*value, surface, __VA_ARGS__, function.mode)) \
    }                                                                             \
    if (function.form == Form::WithMode) {                                        \
      RETURN_AFTER_CALL(stem##read(value, surface, __VA_ARGS__, function.mode))   \
    }                                                                             \
  }                                                                               \
  if (function.writes) {                                                          \
    RETURN_AFTER_CALL(stem##write(*value, surface, __VA_ARGS__))                  \
  }                                                                               \
  RETURN_AFTER_CALL(stem##read(value, surface, __VA_ARGS__))

template <typename T>
__device__ void keep(T* value, T result) {
  *value = result;
}

// Returns whether the function is declared. With a null value, it does nothing else.
template <typename T, bool kEveryForm>
__device__ bool access(Function function, hipSurfaceObject_t surface, int3 at, T* value) {
  // clang-format off
  switch (function.geometry) {
    case Geometry::Line:           ACCESS(surf1D, at.x)
    case Geometry::Plane:          ACCESS(surf2D, at.x, at.y)
    case Geometry::Volume:         ACCESS(surf3D, at.x, at.y, at.z)
    case Geometry::LayeredLine:    ACCESS(surf1DLayered, at.x, at.z)
    case Geometry::LayeredPlane:   ACCESS(surf2DLayered, at.x, at.y, at.z)
    case Geometry::Cubemap:        ACCESS(surfCubemap, at.x, at.y, at.z)
    case Geometry::LayeredCubemap: ACCESS(surfCubemapLayered, at.x, at.y, HIP_CTS_FACE_AND_LAYER(at.z))
  }
  // clang-format on
  return false;
}

#undef ACCESS
#undef RETURN_AFTER_CALL
#endif

template <typename T, bool kEveryForm>
__global__ void accessTexels(Job job) {
#if HIP_CTS_DEVICE_HAS_IMAGES
  const unsigned i = blockIdx.x * kBlockSize + threadIdx.x;
  const bool hasWork = i < job.count;
  const bool isDeclared =
      access<T, kEveryForm>(job.function, job.surface, hasWork ? job.places[i] : int3{},
                            hasWork ? static_cast<T*>(job.values) + i : nullptr);
  if (i == 0 && job.isDeclared != nullptr) *job.isDeclared = isDeclared;
#endif
}

__global__ void fetchRow(hipTextureObject_t texture, float* values) {
  HIP_CTS_WITH_IMAGES(values[threadIdx.x] = tex2D<float>(texture, threadIdx.x + 0.5f, 0.5f);)
}

template <typename T, bool kEveryForm>
hipError_t launch(const Job& job) {
  static_cast<void>(hipGetLastError());  // A refused call that came before is not the launch's.
  accessTexels<T, kEveryForm><<<job.count / kBlockSize + 1, kBlockSize, 0, job.stream>>>(job);
  return hipGetLastError();
}

template <typename T, typename Channel>
constexpr ValueType describeType(const char* name) {
  constexpr bool kEveryForm = std::is_same_v<T, float> || std::is_same_v<T, float4>;
  const hipChannelFormatKind kind = std::is_floating_point_v<Channel> ? hipChannelFormatKindFloat
                                    : std::is_signed_v<Channel>       ? hipChannelFormatKindSigned
                                                                : hipChannelFormatKindUnsigned;
  return {name,
          kind,
          8 * sizeof(Channel),
          sizeof(T) / sizeof(Channel),
          kEveryForm,
          launch<T, kEveryForm>};
}

#define TYPES(Channel, stem)                                                        \
  describeType<Channel, Channel>(#stem), describeType<stem##1, Channel>(#stem "1"), \
      describeType<stem##2, Channel>(#stem "2"), describeType<stem##4, Channel>(#stem "4")

}  // namespace

std::span<const ValueType> valueTypes() {
  static const ValueType types[] = {TYPES(char, char),   TYPES(unsigned char, uchar),
                                    TYPES(short, short), TYPES(unsigned short, ushort),
                                    TYPES(int, int),     TYPES(unsigned, uint),
                                    TYPES(float, float)};
  return types;
}

hipError_t launchRowFetch(hipTextureObject_t texture, float* values, unsigned count) {
  fetchRow<<<1, count>>>(texture, values);
  return hipGetLastError();
}

}  // namespace hip_cts::surfaces
