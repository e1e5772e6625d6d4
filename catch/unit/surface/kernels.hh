// Reads or writes a list of texels with any surface function.
#pragma once

#include <span>

#include "hip_test_compat.hh"

namespace hip_cts::surfaces {

enum class Geometry { Line, Plane, Volume, LayeredLine, LayeredPlane, Cubemap, LayeredCubemap };

enum class Form {
  Plain,      // surf2Dread(&value, surface, x, y)
  WithMode,   // surf2Dread(&value, surface, x, y, mode)
  Returning,  // value = surf2Dread<T>(surface, x, y)
};

struct Function {
  Geometry geometry;
  bool writes;
  Form form = Form::Plain;
  hipSurfaceBoundaryMode mode = hipBoundaryModeZero;
};

struct Job {
  Function function;
  hipSurfaceObject_t surface;
  const int3* places;  // x is in bytes. z is the layer, the face, or 6 * layer + face.
  void* values;
  unsigned count;
  hipStream_t stream = nullptr;
  bool* isDeclared = nullptr;  // Receives whether the headers have this form of the function.
};

// A C++ type that the surface functions take.
struct ValueType {
  const char* name;
  hipChannelFormatKind kind;
  int bits;
  unsigned channels;
  bool hasEveryForm;                 // The others are compiled in the plain form only.
  hipError_t (*launch)(const Job&);  // Returns the launch's error; may run on any thread.
};

std::span<const ValueType> valueTypes();

// Reads a row of floats through a texture.
hipError_t launchRowFetch(hipTextureObject_t texture, float* values, unsigned count);

}  // namespace hip_cts::surfaces
