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

// How far a gradient of the coordinate moves along each axis, in texels of the first level.
Vector texelGradient(const Texture& texture, const Request& request, int face,
                     const float* gradient) {
  const Size size = texture.shape.sizeOf(texture.visible().firstLevel);
  if (texture.shape.geometry == Geometry::Cube) {
    const FaceAxes& axes = kFaces[face];
    const double major = axes.major.of(request.at);
    const auto along = [&](SignedAxis axis) {
      const double change =
          axis.of(gradient) - axis.of(request.at) / major * axes.major.of(gradient);
      return std::abs(change / major * size[0] / 2);
    };
    return {along(axes.s), along(axes.t), 0};
  }
  Vector texels{};
  for (int axis = 0; axis < texture.shape.axes(); ++axis) {
    texels[axis] = std::abs(static_cast<double>(gradient[axis]) * size[axis]);
  }
  return texels;
}

// CUDA says only that the level derives from the gradients. Any measure of the footprint lies
// between its largest component and the bound on its diagonal used here.
Span levelFromGradients(const Texture& texture, const Request& request, int face) {
  const Vector dx = texelGradient(texture, request, face, request.dPdx);
  const Vector dy = texelGradient(texture, request, face, request.dPdy);
  const double smallest = std::max(std::ranges::max(dx), std::ranges::max(dy));
  const double largest = std::hypot(dx[0] + dx[1] + dx[2], dy[0] + dy[1] + dy[2]);
  return {std::log2(smallest) - kLogarithmError, std::log2(largest) + kLogarithmError};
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
