// The fetch functions, and how the host launches them.
#pragma once

#include <hip_test_compat.hh>

#include "oracle/texture/sample.hh"
#include "oracle/texture/texture.hh"

// X(name, geometry, layered, lookup, the arguments after the texture, taken from a Request r)
#define HIP_CTS_FETCH_FUNCTIONS(X)                                                            \
  X(tex1Dfetch, Buffer, false, Plain, r.index)                                                \
  X(tex1D, Line, false, Plain, r.at[0])                                                       \
  X(tex1DLod, Line, false, Lod, r.at[0], r.level)                                             \
  X(tex1DGrad, Line, false, Grad, r.at[0], r.dPdx[0], r.dPdy[0])                              \
  X(tex1DLayered, Line, true, Plain, r.at[0], r.layer)                                        \
  X(tex1DLayeredLod, Line, true, Lod, r.at[0], r.layer, r.level)                              \
  X(tex1DLayeredGrad, Line, true, Grad, r.at[0], r.layer, r.dPdx[0], r.dPdy[0])               \
  X(tex2D, Plane, false, Plain, r.at[0], r.at[1])                                             \
  X(tex2DLod, Plane, false, Lod, r.at[0], r.at[1], r.level)                                   \
  X(tex2DGrad, Plane, false, Grad, r.at[0], r.at[1], xy(r.dPdx), xy(r.dPdy))                  \
  X(tex2Dgather, Plane, false, Gather, r.at[0], r.at[1], r.component)                         \
  X(tex2DLayered, Plane, true, Plain, r.at[0], r.at[1], r.layer)                              \
  X(tex2DLayeredLod, Plane, true, Lod, r.at[0], r.at[1], r.layer, r.level)                    \
  X(tex2DLayeredGrad, Plane, true, Grad, r.at[0], r.at[1], r.layer, xy(r.dPdx), xy(r.dPdy))   \
  X(tex3D, Volume, false, Plain, r.at[0], r.at[1], r.at[2])                                   \
  X(tex3DLod, Volume, false, Lod, r.at[0], r.at[1], r.at[2], r.level)                         \
  X(tex3DGrad, Volume, false, Grad, r.at[0], r.at[1], r.at[2], xyz(r.dPdx), xyz(r.dPdy))      \
  X(texCubemap, Cube, false, Plain, r.at[0], r.at[1], r.at[2])                                \
  X(texCubemapLod, Cube, false, Lod, r.at[0], r.at[1], r.at[2], r.level)                      \
  X(texCubemapGrad, Cube, false, Grad, r.at[0], r.at[1], r.at[2], xyz(r.dPdx), xyz(r.dPdy))   \
  X(texCubemapLayered, Cube, true, Plain, r.at[0], r.at[1], r.at[2], r.layer)                 \
  X(texCubemapLayeredLod, Cube, true, Lod, r.at[0], r.at[1], r.at[2], r.layer, r.level)       \
  X(texCubemapLayeredGrad, Cube, true, Grad, r.at[0], r.at[1], r.at[2], r.layer, xyz(r.dPdx), \
    xyz(r.dPdy))

namespace hip_cts::sampling {

enum class FunctionId {
#define X(name, ...) name,
  HIP_CTS_FETCH_FUNCTIONS(X)
#undef X
};

struct Function {
  FunctionId id;
  const char* name;
  Geometry geometry;
  bool layered;
  Lookup lookup;
};

inline constexpr Function kFunctions[] = {
#define X(name, geometry, layered, lookup, ...) \
  {FunctionId::name, #name, Geometry::geometry, layered, Lookup::lookup},
    HIP_CTS_FETCH_FUNCTIONS(X)
#undef X
};

constexpr const Function& functionOf(FunctionId id) { return kFunctions[static_cast<int>(id)]; }

// A C++ type of texels, as its place in ValueTypes (kernels.hh). Halves are fetched as floats.
constexpr int valueTypeOf(ChannelType type, int channels, bool isScalar) {
  const int row = static_cast<int>(isFloating(type) ? ChannelType::Half : type);
  return 4 * row + (isScalar ? 0 : 1 + channels / 2);
}

// The work of one launch.
struct Launch {
  Sample* samples;  // In device memory.
  unsigned count;
  // With an object the type of the result; with a reference that of the texel.
  int valueType;
  bool isNormalizedRead;
};

using ObjectLauncher = void(hipTextureObject_t, const Launch&);

ObjectLauncher* returningLauncher(FunctionId function);
// Null where the overload does not compile in some HIP version, and so lives in a probe.
ObjectLauncher* pointerLauncher(FunctionId function);

#if HIP_CTS_HAS_TEXTURE_REFERENCES
// The texture variable that launchThroughReference() reads.
textureReference& referenceFor(FunctionId function, const Launch& launch);
void launchThroughReference(FunctionId function, const Launch& launch);
#endif

}  // namespace hip_cts::sampling
