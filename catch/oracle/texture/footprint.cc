#include "footprint.hh"

#include <algorithm>
#include <cmath>

namespace hip_cts::sampling {
namespace {

// No source gives these. docs/texture-model.md says how each was chosen.
constexpr double kNormalizedStep = 0x1p-21;
constexpr double kCubeProjectionError = 0x1p-20;
constexpr double kFloatProductError = 0x1p-23;
constexpr double kLogarithmError = 1.0 / 16;

struct SignedAxis {
  int axis;
  int sign;

  double of(const float* vector) const { return sign * static_cast<double>(vector[axis]); }
};

struct FaceAxes {
  SignedAxis major;
  SignedAxis s;
  SignedAxis t;
};

// The table in CUDA's guide.
constexpr FaceAxes kFaces[kCubeFaces] = {
    {{0, +1}, {2, -1}, {1, -1}}, {{0, -1}, {2, +1}, {1, -1}}, {{1, +1}, {0, +1}, {2, +1}},
    {{1, -1}, {0, +1}, {2, -1}}, {{2, +1}, {0, +1}, {1, -1}}, {{2, -1}, {0, -1}, {1, -1}},
};

using Vector = std::array<double, 3>;

// How far a step of `gradient` moves across a face, as a share of its side, by the derivative.
Vector slopeOnFace(const FaceAxes& axes, const float* at, const float* gradient) {
  const double major = axes.major.of(at);
  const auto along = [&](SignedAxis axis) {
    return (axis.of(gradient) - axis.of(at) / major * axes.major.of(gradient)) / major / 2;
  };
  return {along(axes.s), along(axes.t), 0};
}

// The same between the points where both ends of the step meet the cube.
Vector chordOnCube(const float* at, const float* gradient) {
  const auto onCube = [](Vector v) {
    const double side = 2 * std::max({std::abs(v[0]), std::abs(v[1]), std::abs(v[2])});
    return side == 0 ? v : Vector{v[0] / side, v[1] / side, v[2] / side};
  };
  const Vector from = onCube({at[0], at[1], at[2]});
  const Vector to = onCube({at[0] + gradient[0], at[1] + gradient[1], at[2] + gradient[2]});
  return {to[0] - from[0], to[1] - from[1], to[2] - from[2]};
}

// The size in texels of the footprint with these sides. Any measure of it lies between its largest
// component and this bound on its diagonal.
Span footprintSize(const Texture& texture, const Vector& dx, const Vector& dy) {
  const Shape& shape = texture.shape;
  const bool isCube = shape.geometry == Geometry::Cube;
  const int firstLevel = texture.visible().firstLevel;
  double largestComponent = 0;
  double lengthX = 0;
  double lengthY = 0;
  for (int axis = 0; axis < (isCube ? 3 : shape.axes()); ++axis) {
    // A view's first level may be taken at its own size, or at the one before rounding.
    const double rounded = shape.sizeOf(firstLevel)[isCube ? 0 : axis];
    const double unrounded = static_cast<double>(shape.size[isCube ? 0 : axis]) / (1 << firstLevel);
    const double x = std::abs(dx[axis]);
    const double y = std::abs(dy[axis]);
    largestComponent = std::max(largestComponent, std::max(x, y) * std::min(rounded, unrounded));
    lengthX += x * std::max(rounded, unrounded);
    lengthY += y * std::max(rounded, unrounded);
  }
  return {largestComponent, std::sqrt(lengthX * lengthX + lengthY * lengthY)};
}

// CUDA says only that the level derives from the gradients.
Span levelFromGradients(const Texture& texture, const Request& request, int face) {
  const float* dx = request.dPdx;
  const float* dy = request.dPdy;
  Span size{};
  if (texture.shape.geometry == Geometry::Cube) {
    const float* at = request.at;
    const Span slope = footprintSize(texture, slopeOnFace(kFaces[face], at, dx),
                                     slopeOnFace(kFaces[face], at, dy));
    const Span chord = footprintSize(texture, chordOnCube(at, dx), chordOnCube(at, dy));
    size = {std::min(slope.low, chord.low), std::max(slope.high, chord.high)};
  } else {
    size = footprintSize(texture, {dx[0], dx[1], dx[2]}, {dy[0], dy[1], dy[2]});
  }
  return {std::log2(size.low) - kLogarithmError, std::log2(size.high) + kLogarithmError};
}

double coordinateError(const Texture& texture, double coordinate, double texels, int size) {
  if (texture.shape.geometry == Geometry::Cube) return size * kCubeProjectionError;
  const double steps = coordinate / kNormalizedStep;
  const bool isExact = steps == std::floor(steps) && static_cast<float>(texels) == texels;
  return isExact ? 0 : size * kNormalizedStep + std::abs(texels) * kFloatProductError;
}

int64_t modulo(int64_t index, int64_t period) { return (index % period + period) % period; }

}  // namespace

Steps inWeightSteps(Span span) {
  return {static_cast<int64_t>(std::floor(span.low * kWeightSteps)),
          static_cast<int64_t>(std::ceil(span.high * kWeightSteps))};
}

Positions positionsOf(const Texture& texture, const Request& request) {
  const float* at = request.at;
  Positions positions;
  if (texture.shape.geometry != Geometry::Cube) {
    positions.items[positions.count++] = {0, {at[0], at[1], at[2]}};
    return positions;
  }
  const double largest = std::max({std::abs(at[0]), std::abs(at[1]), std::abs(at[2])});
  for (int face = 0; face < kCubeFaces && largest > 0; ++face) {
    const FaceAxes& axes = kFaces[face];
    const double major = axes.major.of(at);
    if (major < largest * (1 - kCubeProjectionError)) continue;
    positions.items[positions.count++] = {
        face, {(axes.s.of(at) / major + 1) / 2, (axes.t.of(at) / major + 1) / 2, 0}};
  }
  return positions;
}

std::array<double, 3> cubeVector(int face, double major, double s, double t) {
  const FaceAxes& axes = kFaces[face];
  Vector vector{};
  vector[axes.major.axis] = axes.major.sign * major;
  vector[axes.s.axis] = axes.s.sign * s;
  vector[axes.t.axis] = axes.t.sign * t;
  return vector;
}

Span levelOf(const Texture& texture, const Request& request, int face) {
  const View view = texture.visible();
  const double first = view.firstLevel;
  const double count = view.lastLevel - view.firstLevel;
  if (count == 0) return {first, first};

  Span level{0, 0};
  if (texture.lookup == Lookup::Lod) level = {request.level, request.level};
  if (texture.lookup == Lookup::Grad) level = levelFromGradients(texture, request, face);
  const Sampler& sampler = texture.sampler;
  const auto adjusted = [&](double raw) {
    const double raised = std::max<double>(raw + sampler.levelBias, sampler.minLevel);
    const double lowered = std::min<double>(raised, sampler.maxLevel.value_or(count));
    return first + std::clamp(lowered, 0.0, count);
  };
  return {adjusted(level.low), adjusted(level.high)};
}

int layerOf(const Texture& texture, const Request& request) {
  const View view = texture.visible();
  return std::clamp(view.firstLayer + request.layer, view.firstLayer, view.lastLayer);
}

Span texelCoordinate(const Texture& texture, const Position& position, int axis, int size) {
  const bool isNormalized =
      texture.sampler.normalizedCoordinates || texture.shape.geometry == Geometry::Cube;
  const double coordinate = position.at[axis];
  double texels = isNormalized ? coordinate * size : coordinate;

  const Address address = texture.sampler.addressOn(axis);
  if (address == Address::Clamp || address == Address::Border) {
    // Further out, up to infinity, only the weights change.
    const double fraction = std::isinf(texels) ? 0 : texels - std::floor(texels);
    if (texels < -3) texels = -3 + fraction;
    if (texels > size + 3) texels = size + 2 + fraction;
  }
  // Past this a float has lost the phase of a repeating axis, so any texel will do.
  if (!(std::abs(texels) < 0x1p23 * size)) return {0, 2.0 * size};
  const double error = isNormalized ? coordinateError(texture, coordinate, texels, size) : 0;
  return {texels - error, texels + error};
}

int resolve(Address address, int64_t index, int size) {
  if (0 <= index && index < size) return static_cast<int>(index);
  switch (address) {
    case Address::Wrap:
      return static_cast<int>(modulo(index, size));
    case Address::Clamp:
      return index < 0 ? 0 : size - 1;
    case Address::Mirror: {
      const int folded = static_cast<int>(modulo(index, 2 * size));
      return std::min(folded, 2 * size - 1 - folded);
    }
    default:
      return kBorder;
  }
}

}  // namespace hip_cts::sampling
