#include "fixed_point_sampler.hh"

#include <algorithm>
#include <bit>
#include <cmath>

#include "oracle/texture/requests.hh"

namespace hip_cts::sampling {
namespace {

constexpr size_t kRandomRequests = 200;

using Point = std::array<double, 3>;

int roundHalfUp(double x) { return static_cast<int>(std::floor(x + 0.5)); }

// Ties go to z, then y.
Point projectOntoCube(const float* direction, int& face) {
  const double x = direction[0];
  const double y = direction[1];
  const double z = direction[2];
  const double m = std::max({std::abs(x), std::abs(y), std::abs(z)});
  const auto onFace = [m](double s, double t) { return Point{(s / m + 1) / 2, (t / m + 1) / 2}; };
  face = std::abs(z) == m ? 4 + (z < 0) : std::abs(y) == m ? 2 + (y < 0) : (x < 0);
  const Point points[] = {onFace(-z, -y), onFace(z, -y), onFace(x, z),
                          onFace(x, -z),  onFace(x, -y), onFace(-x, -y)};
  return points[face];
}

class LevelSampler {
 public:
  LevelSampler(const Texture& texture, const Image& image, const Flaws& flaws, TexelAddress slice)
      : texture_(texture), image_(image), flaws_(flaws), slice_(slice) {}

  // Adds this level's texels to `sum`, with `share` 256ths of the weight in all.
  void add(const Point& point, int share, std::array<double, 4>& sum) const {
    std::array<int, 3> first{};
    std::array<int, 3> fraction{};
    for (int axis = 0; axis < texture_.shape.axes(); ++axis) {
      const double texels = inTexels(point[axis], axis) + flaws_.texelShift;
      if (texture_.sampler.filter == Filter::Point) {
        first[axis] = static_cast<int>(std::floor(texels));
        continue;
      }
      const int fixed = roundHalfUp((texels - 0.5) * 256) + (axis == 0 ? flaws_.weightError : 0);
      first[axis] = fixed >> 8;
      fraction[axis] = fixed & 255;
    }
    for (int corner = 0; corner < 8; ++corner) {
      int weight = share;
      std::array<int, 3> index = first;
      for (const int axis : {2, 0, 1}) {
        const int upper = roundHalfUp(weight * fraction[axis] / 256.0);
        const int side = corner >> axis & 1;
        weight = side == 1 ? upper : weight - upper;
        index[axis] += side;
      }
      if (weight == 0) continue;
      const TexelBits texel = read(index);
      for (int c = 0; c < 4; ++c) sum[c] += weight / 256.0 * std::bit_cast<float>(texel[c]);
    }
  }

 private:
  int sizeOn(int axis) const { return std::max(texture_.shape.size[axis] >> slice_.level, 1); }

  double inTexels(double coordinate, int axis) const {
    const double limited = std::clamp(coordinate, -1e5, 1e5);
    if (!texture_.sampler.normalizedCoordinates) return limited;
    return std::floor(limited * 0x1p21) * 0x1p-21 * sizeOn(axis);
  }

  TexelBits read(const std::array<int, 3>& index) const {
    TexelAddress address = slice_;
    for (int axis = 0; axis < texture_.shape.axes(); ++axis) {
      const int size = sizeOn(axis);
      const int period = static_cast<int>(std::floor(1.0 * index[axis] / size));
      const int phase = index[axis] - period * size;
      const Address mode = texture_.sampler.address[axis];
      if (mode == Address::Border && period != 0) return texture_.sampler.border;
      if (mode == Address::Clamp || !texture_.sampler.normalizedCoordinates) {
        address.at[axis] = std::clamp(index[axis], 0, size - 1);
      } else {
        address.at[axis] = mode == Address::Mirror && period % 2 != 0 ? size - 1 - phase : phase;
      }
    }
    if (flaws_.misaddress) flaws_.misaddress(address);
    return image_.at(address);
  }

  const Texture& texture_;
  const Image& image_;
  const Flaws& flaws_;
  TexelAddress slice_;
};

}  // namespace

Result sampleInFixedPoint(const Texture& texture, const Image& image, const Request& request,
                          const Flaws& flaws) {
  TexelAddress slice{.layer = request.layer};
  Point point = {request.at[0], request.at[1], request.at[2]};
  if (texture.shape.geometry == Geometry::Cube) point = projectOntoCube(request.at, slice.face);

  const double level =
      std::clamp<double>(request.level + texture.sampler.levelBias, 0, texture.shape.levels - 1);
  const int fixedLevel = texture.sampler.mipFilter == Filter::Linear ? static_cast<int>(level * 256)
                                                                     : roundHalfUp(level) * 256;
  std::array<double, 4> sum{};
  slice.level = fixedLevel >> 8;
  for (const int share : {256 - (fixedLevel & 255), fixedLevel & 255}) {
    if (share != 0) LevelSampler(texture, image, flaws, slice).add(point, share, sum);
    ++slice.level;
  }
  Result result;
  for (int c = 0; c < 4; ++c)
    result.channels[c] = std::bit_cast<uint32_t>(static_cast<float>(sum[c]));
  return result;
}

std::vector<Sample> samplesInFixedPoint(const Texture& texture, const Image& image, uint64_t seed,
                                        const Flaws& flaws) {
  const Requests requests(texture, image, seed, 32);
  std::vector<Sample> samples;
  for (size_t i = 0; i < requests.fixedCount() + kRandomRequests; ++i) {
    samples.push_back({requests[i], sampleInFixedPoint(texture, image, requests[i], flaws)});
  }
  return samples;
}

}  // namespace hip_cts::sampling
