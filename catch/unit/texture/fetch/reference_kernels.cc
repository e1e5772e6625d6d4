#include "kernels.hh"

#if HIP_CTS_HAS_TEXTURE_REFERENCES

namespace hip_cts::sampling {

// The texture variable of this type. A variable template would be shorter, but clang 15 registers
// one at each use, and HIP aborts at the second time.
template <typename T, int TextureType, hipTextureReadMode Mode>
__host__ __device__ texture<T, TextureType, Mode>& reference();

#define DEFINE_REFERENCE(T, Kind, Mode)                                                  \
  texture<T, hipTextureType##Kind, hipReadMode##Mode> reference_##T##_##Kind##_##Mode;   \
  template <>                                                                            \
  __host__ __device__ texture<T, hipTextureType##Kind, hipReadMode##Mode>& reference() { \
    return reference_##T##_##Kind##_##Mode;                                              \
  }
#define DEFINE_KINDS(T, Mode)          \
  DEFINE_REFERENCE(T, 1D, Mode)        \
  DEFINE_REFERENCE(T, 2D, Mode)        \
  DEFINE_REFERENCE(T, 3D, Mode)        \
  DEFINE_REFERENCE(T, 1DLayered, Mode) \
  DEFINE_REFERENCE(T, 2DLayered, Mode) \
  DEFINE_REFERENCE(T, Cubemap, Mode)   \
  DEFINE_REFERENCE(T, CubemapLayered, Mode)
#define DEFINE_WIDTHS(T, Mode) \
  DEFINE_KINDS(T, Mode) DEFINE_KINDS(T##1, Mode) DEFINE_KINDS(T##2, Mode) DEFINE_KINDS(T##4, Mode)
#define DEFINE_BOTH_MODES(T) DEFINE_WIDTHS(T, ElementType) DEFINE_WIDTHS(T, NormalizedFloat)

using uchar = unsigned char;
using ushort = unsigned short;
using uint = unsigned;

// clang-format off
DEFINE_BOTH_MODES(char)
DEFINE_BOTH_MODES(uchar)
DEFINE_BOTH_MODES(short)
DEFINE_BOTH_MODES(ushort)
DEFINE_WIDTHS(int, ElementType)
DEFINE_WIDTHS(uint, ElementType)
DEFINE_WIDTHS(float, ElementType)
// clang-format on

namespace {

constexpr int textureTypeOf(const Function& function) {
  switch (function.geometry) {
    case Geometry::Plane:
      return function.layered ? hipTextureType2DLayered : hipTextureType2D;
    case Geometry::Volume:
      return hipTextureType3D;
    case Geometry::Cube:
      return function.layered ? hipTextureTypeCubemapLayered : hipTextureTypeCubemap;
    default:
      return function.layered ? hipTextureType1DLayered : hipTextureType1D;
  }
}

// Only 8- and 16-bit texels have a normalized read.
template <typename T>
constexpr bool kCanNormalize = sizeof(T) / channelsOf<T>() < 4;

template <FunctionId Id>
struct ThroughReference {
  static constexpr int kTextureType = textureTypeOf(functionOf(Id));

  template <typename T>
  __device__ void fetch(const Request& request, bool isNormalizedRead, Result& result) const {
    if constexpr (kCanNormalize<T>) {
      if (isNormalizedRead) return fetchAs<T, hipReadModeNormalizedFloat>(request, result);
    }
    fetchAs<T, hipReadModeElementType>(request, result);
  }

  template <typename T, hipTextureReadMode Mode>
  __device__ static void fetchAs(const Request& request, Result& result) {
    if constexpr (kCompiles<Id>) {
      HIP_CTS_WITH_IMAGES(
          store(Call<Id>::with(request, reference<T, kTextureType, Mode>()), result));
    }
  }
};

template <int TextureType>
textureReference& referenceOfType(const Launch& launch) {
  textureReference* found = nullptr;
  ValueTypes::select(launch.valueType, [&](auto type) {
    using T = typename decltype(type)::type;
    found = &reference<T, TextureType, hipReadModeElementType>();
    if constexpr (kCanNormalize<T>) {
      if (launch.isNormalizedRead) found = &reference<T, TextureType, hipReadModeNormalizedFloat>();
    }
  });
  return *found;
}

}  // namespace

textureReference& referenceFor(FunctionId function, const Launch& launch) {
#define X(name, ...) referenceOfType<ThroughReference<FunctionId::name>::kTextureType>,
  textureReference& (*const finders[])(const Launch&) = {HIP_CTS_FETCH_FUNCTIONS(X)};
#undef X
  return finders[static_cast<int>(function)](launch);
}

void launchThroughReference(FunctionId function, const Launch& launch) {
#define X(name, ...) \
  if (function == FunctionId::name) launchFetches(ThroughReference<FunctionId::name>{}, launch);
  HIP_CTS_FETCH_FUNCTIONS(X)
#undef X
}

}  // namespace hip_cts::sampling

#endif
