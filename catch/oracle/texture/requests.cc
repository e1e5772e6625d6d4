#include "requests.hh"

#include <algorithm>
#include <cmath>
#include <limits>

#include "footprint.hh"
#include "hip_test_random.hh"
#include "oracle/parallel/parallel.hh"

namespace hip_cts::sampling {
namespace {

// The coordinate sizes * size + texels.
struct Landmark {
  double sizes;
  double texels;
};

constexpr double kHair = 0x1p-10;  // Less than half a step of a weight.

constexpr Landmark kLandmarks[] = {
    // The near edge.
    {0, -1.5},
    {0, -1},
    {0, -0.5},
    {0, -0.25},
    {0, -kHair},
    {0, 0},
    {0, kHair},
    {0, 0.25},
    // Within the first texels.
    {0, 0.5 - kHair},
    {0, 0.5 + 1.0 / 256},
    {0, 1 - kHair},
    {0, 1},
    {0, 1.5 - 1.0 / 256},
    // The far edge.
    {1, -1},
    {1, -0.25},
    {1, -kHair},
    {1, 0},
    {1, 0.25},
    {1, 0.5},
    {1, 1.5},
    // Odd and even repetitions.
    {-2, 0.5},
    {-1, -0.5},
    {-1, 0},
    {-1, 0.75},
    {2, -0.5},
    {2, 0},
    {2, 0.75},
    {3, 1.5},
    {0, 1000.5},
    {0, -1000.5},
};

// These overflow a device's fixed-point and integer arithmetic. A float that large has no phase
// left, so they are kept from textures that repeat.
constexpr double kFarOutside[] = {0x1p16 + 0.5, 0x1p24, 0x1p31,
                                  0x1p32,       1e30,   std::numeric_limits<double>::infinity()};

constexpr size_t kLandmarksPerAxis = std::size(kLandmarks) + 2 * std::size(kFarOutside);

}  // namespace

class Requests::Dice {
 public:
  Dice(uint64_t seed, uint64_t index) : state_(randomBits(seed, index)) {}

  double unit() { return static_cast<double>(scramble(++state_) >> 11) * 0x1p-53; }
  double between(double low, double high) { return low + (high - low) * unit(); }
  int below(size_t count) { return static_cast<int>(unit() * static_cast<double>(count)); }
  double sign() { return below(2) == 0 ? -1 : 1; }

 private:
  uint64_t state_;
};

// A request in the texture's own terms. Layer and level count from the view's first.
struct Requests::Target {
  std::array<double, 3> texels{};
  Size size{};  // Of the level that `texels` refers to.
  int face = 0;
  int layer = 0;
  double level = 0;
};

Requests::Requests(const Texture& texture, const Image& image, uint64_t seed, size_t maxCentres)
    : texture_(texture),
      image_(&image),
      seed_(seed),
      centres_(std::min(image.texelCount(), maxCentres)),
      landmarks_(texture.shape.axes() * kLandmarksPerAxis) {}

Request Requests::operator[](size_t index) const {
  Dice dice(index < fixedCount() ? 0 : seed_, index);
  if (index < centres_) return requestFor(centre(index), dice);
  if (index < fixedCount()) return requestFor(landmark(index - centres_, dice), dice);
  return requestFor(random(dice), dice);
}

void Requests::prepare(size_t first, std::span<Sample> samples) const {
  inParallel(samples.size(), kSamplesPerThread, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) samples[i] = {(*this)[first + i]};
  });
}

Requests::Target Requests::centre(size_t index) const {
  const size_t ordinal = index * (image_->texelCount() - 1) / std::max<size_t>(centres_ - 1, 1);
  const TexelAddress address = image_->addressOf(ordinal);
  const View view = texture_.visible();
  return {{address.at[0] + 0.5, address.at[1] + 0.5, address.at[2] + 0.5},
          texture_.shape.sizeOf(address.level),
          address.face,
          std::clamp(address.layer, view.firstLayer, view.lastLayer) - view.firstLayer,
          static_cast<double>(address.level - view.firstLevel)};
}

Requests::Target Requests::landmark(size_t index, Dice& dice) const {
  Target target = randomSlice(dice);
  for (int axis = 0; axis < 3; ++axis) target.texels[axis] = dice.below(target.size[axis]) + 0.5;
  const auto axis = static_cast<int>(index / kLandmarksPerAxis);
  target.texels[axis] = landmarkOn(target.size[axis], index % kLandmarksPerAxis);
  return target;
}

Requests::Target Requests::random(Dice& dice) const {
  enum Kind { Quarters, Inside, Around, AtLandmarks, Kinds };
  const int kind = dice.below(Kinds);
  Target target = randomSlice(dice);
  for (int axis = 0; axis < texture_.shape.axes(); ++axis) {
    const int size = target.size[axis];
    double& texels = target.texels[axis];
    if (kind == Quarters) {
      texels = std::round(dice.between(-1, size + 1) * 4) / 4;
    } else if (kind == Around) {
      texels = dice.between(-1.25 * size, 2.25 * size);
    } else if (kind == AtLandmarks && dice.below(3) != 0) {
      texels = landmarkOn(size, dice.below(kLandmarksPerAxis));
    } else {
      texels = dice.between(0, size);
    }
  }
  return target;
}

// A face, a layer, and a level of detail that is whole, a quarter or arbitrary, and may lie
// outside.
Requests::Target Requests::randomSlice(Dice& dice) const {
  const View view = texture_.visible();
  const int lastLevel = view.lastLevel - view.firstLevel;
  Target target;
  target.face = dice.below(texture_.shape.faces());
  target.layer = dice.below(view.lastLayer - view.firstLayer + 1);
  if (texture_.lookup == Lookup::Lod || texture_.lookup == Lookup::Grad) {
    constexpr double kGrids[] = {1, 4, 0x1p20};
    const double grid = kGrids[dice.below(std::size(kGrids))];
    target.level = std::round(dice.between(-0.75, lastLevel + 0.75) * grid) / grid;
  }
  const int nearest = std::clamp(static_cast<int>(std::round(target.level)), 0, lastLevel);
  target.size = texture_.shape.sizeOf(view.firstLevel + nearest);
  return target;
}

double Requests::landmarkOn(int size, size_t which) const {
  if (which < std::size(kLandmarks))
    return kLandmarks[which].sizes * size + kLandmarks[which].texels;
  which -= std::size(kLandmarks);
  const double sign = which % 2 == 0 ? -1 : 1;
  bool repeats = false;
  for (int axis = 0; axis < texture_.shape.axes(); ++axis) {
    const Address address = texture_.sampler.addressOn(axis);
    repeats |= address == Address::Wrap || address == Address::Mirror;
  }
  // A device may find the level from the coordinate plus its gradients.
  const bool needsPrecision = texture_.lookup == Lookup::Grad && texture_.shape.levels > 1;
  if (repeats || needsPrecision) return sign * (static_cast<double>(which) * 97 + 0.25);
  return sign * kFarOutside[which / 2];
}

Request Requests::requestFor(const Target& target, Dice& dice) const {
  Request request;
  request.layer = target.layer;
  double cubeScale = 1;
  if (texture_.shape.geometry == Geometry::Buffer) {
    constexpr double kLimit = std::numeric_limits<int>::max();
    request.index = static_cast<int>(std::clamp(std::floor(target.texels[0]), -kLimit - 1, kLimit));
  } else if (texture_.shape.geometry == Geometry::Cube) {
    // Past its edge a face runs into the next one. A direction's length must not matter.
    const auto onFace = [&](int axis) {
      return std::clamp(2 * target.texels[axis] / target.size[axis] - 1, -4.0, 4.0) * cubeScale;
    };
    cubeScale = dice.below(2) == 0 ? 1 : std::exp2(dice.between(-10, 10));
    std::ranges::copy(cubeVector(target.face, cubeScale, onFace(0), onFace(1)), request.at);
  } else {
    for (int axis = 0; axis < texture_.shape.axes(); ++axis) {
      const int unit = texture_.sampler.normalizedCoordinates ? target.size[axis] : 1;
      request.at[axis] = static_cast<float>(target.texels[axis] / unit);
    }
  }
  if (texture_.lookup == Lookup::Lod) request.level = static_cast<float>(target.level);
  if (texture_.lookup == Lookup::Grad) setGradients(target, cubeScale, dice, request);
  if (texture_.lookup == Lookup::Gather) request.component = dice.below(texture_.format.channels);
  return request;
}

// One component of one gradient decides the level. Half the time it is the only one, which leaves
// a device almost no freedom.
void Requests::setGradients(const Target& target, double cubeScale, Dice& dice,
                            Request& request) const {
  const int axes = texture_.shape.axes();
  const Size size = texture_.shape.sizeOf(texture_.visible().firstLevel);
  const double length = std::exp2(target.level);
  const int leader = dice.below(2 * axes);
  const bool hasOthers = dice.below(2) == 0;
  int component = 0;
  for (float* gradient : {request.dPdx, request.dPdy}) {
    std::array<double, 3> change{};
    for (int axis = 0; axis < axes; ++axis) {
      const double other = hasOthers ? dice.between(-1, 1) : 0;
      change[axis] = (component++ == leader ? dice.sign() : other) * length / size[axis];
    }
    if (texture_.shape.geometry == Geometry::Cube) {
      change = cubeVector(target.face, 0, 2 * cubeScale * change[0], 2 * cubeScale * change[1]);
    }
    std::ranges::copy(change, gradient);
  }
}

}  // namespace hip_cts::sampling
