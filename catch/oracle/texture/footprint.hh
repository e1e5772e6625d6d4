// Where a request reads: its faces, levels and texel coordinates, each as far as they are certain.
#pragma once

#include <array>
#include <cstdint>

#include "sample.hh"
#include "texture.hh"

namespace hip_cts::sampling {

// CUDA's guide: a weight has 8 fractional bits.
inline constexpr int kWeightBits = 8;
inline constexpr int kWeightSteps = 1 << kWeightBits;

struct Span {
  double low;
  double high;

  double middle() const { return (low + high) / 2; }
};

// A closed range of whole numbers.
struct Steps {
  int64_t low;
  int64_t high;
};

// The multiples of 1/256 to which a value in `span` may be rounded, in either direction.
Steps inWeightSteps(Span span);

// A point on one face, in the sampler's coordinates. A texture that is no cubemap has only face 0.
struct Position {
  int face = 0;
  std::array<double, 3> at{};
};

// One position; or two or three for a direction that points at an edge or corner of the cube.
struct Positions {
  std::array<Position, 3> items;
  int count = 0;

  const Position* begin() const { return items.data(); }
  const Position* end() const { return items.data() + count; }
};

Positions positionsOf(const Texture& texture, const Request& request);

// The inverse for cubemaps: the vector with `major` along a face's outward axis, and `s` and `t`
// along the face.
std::array<double, 3> cubeVector(int face, double major, double s, double t);

// The level of detail after bias and clamps, counted in the whole resource.
Span levelOf(const Texture& texture, const Request& request, int face);

// The layer, counted in the whole resource.
int layerOf(const Texture& texture, const Request& request);

// The coordinate in texels of an axis that has `size` of them, before any address mode.
Span texelCoordinate(const Texture& texture, const Position& position, int axis, int size);

inline constexpr int kBorder = -1;

// The texel that an index stands for, or kBorder.
int resolve(Address address, int64_t index, int size);

}  // namespace hip_cts::sampling
