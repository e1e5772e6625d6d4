// A surface over random texels, which knows what it last held.
#pragma once

#include <fmt/core.h>

#include <functional>
#include <optional>

#include "hip_test_arrays.hh"
#include "kernels.hh"

namespace hip_cts::surfaces {

using namespace arrays;

// The read and the write function for one shape of array.
struct Family {
  const char* stem;
  Geometry geometry;
  Shape shape;
};

inline constexpr Family kPlanes{"surf2D", Geometry::Plane, k2D};
inline constexpr Family kFamilies[] = {
    {"surf1D", Geometry::Line, k1D},
    kPlanes,
    {"surf3D", Geometry::Volume, k3D},
    {"surf1DLayered", Geometry::LayeredLine, k1DLayered},
    {"surf2DLayered", Geometry::LayeredPlane, k2DLayered},
    {"surfCubemap", Geometry::Cubemap, kCubemap},
    {"surfCubemapLayered", Geometry::LayeredCubemap, kCubemapLayered}};

// Registers Unit_<function>_<scenario> for the read and the write function of every family.
bool registerForEachFunction(const std::string& scenario,
                             void (*test)(const Family&, Function function),
                             Place place = Place::here());

const ValueType& valueType(std::string_view name);
Format formatOf(const ValueType& type);

bool isDeclared(const ValueType& type, Function function);

// One read or write. Its place is in texels, and may lie outside the array.
struct Access {
  int3 place;
  std::optional<size_t> texel;  // The one that it reaches. Without, it reads 0 or writes nothing.
};

size_t texelIndex(const Shape& shape, int3 place);

// An access to each texel that `wanted` picks.
std::vector<Access> accessesWithin(const Shape& shape, const std::function<bool(int3)>& wanted);

class Surface {
 public:
  Surface(const Format& format, const Shape& shape);
  // Over an array that something else owns.
  Surface(const Format& format, const Shape& shape, hipArray_t array);

  hipArray_t array() const { return array_; }
  const Bytes& texels() const { return texels_; }
  SurfaceObject& object() { return object_; }

  // Makes the accesses, and checks the values read and then every texel of the array.
  void check(const ValueType& type, Function function, const std::vector<Access>& accesses);

  // Makes the accesses with `values`, and returns the error with which the device finishes.
  hipError_t run(const ValueType& type, Function function, const std::vector<Access>& accesses,
                 const DeviceBuffer<uint8_t>& values) const;

 private:
  void fillAndBind();
  // For each access, the texel of `array` that it reaches, or else that of `otherwise`.
  Bytes texelsAt(const std::vector<Access>& accesses, const Bytes& array, Bytes otherwise) const;
  // A mistake that explains all of a wrong result.
  const char* diagnose(Function function, std::vector<Access> accesses, const Bytes& got) const;

  Format format_;
  Shape shape_;
  Bytes texels_;
  Array owned_;
  hipArray_t array_;
  SurfaceObject object_;
  uint64_t launches_ = 0;
};

}  // namespace hip_cts::surfaces
