#include "texture_unit.hh"

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <cmath>

#include "image.hh"
#include "isa/fault.hh"

namespace softgpu::image {
namespace {

using isa::Fault;
using isa::FaultKind;
using isa::ImageDimension;
using isa::ImageOperation;
using Coordinates = std::array<float, 3>;
using TexelLanes = std::array<isa::Lanes<uint32_t>, 4>;

// Coordinates become fixed-point numbers of texels, and their fraction is the filter's weight.
constexpr int kFractionBits = 8;
constexpr int64_t kOneTexel = 1 << kFractionBits;
constexpr int32_t kInBorder = -1;

Image validImage(std::span<const uint32_t> descriptor) {
  if (const auto image = imageFrom(descriptor)) return *image;
  throw Fault(FaultKind::kMemoryAccess, "the texture or surface object is not a valid one");
}

// Loads and stores single texels, checking that an allocation backs them.
class TexelMemory {
 public:
  TexelMemory(const Image& image, isa::Device& device) : image_(image), device_(device) {}

  const Image& image() const { return image_; }

  Texel load(const Position& at) {
    if (!image_.contains(at)) return image_.format->border();
    return image_.format->read(locate(at, false));
  }

  void store(const Position& at, const Texel& texel) {
    if (image_.contains(at)) image_.format->write(locate(at, true), texel);
  }

 private:
  std::byte* locate(const Position& at, bool isStore) {
    const uint64_t address = image_.addressOf(at);
    if (address < region_.begin || address >= region_.end) region_ = device_.findRegion(address);
    if (address >= region_.end || region_.end - address < image_.format->texelSize() ||
        (isStore && !region_.writable)) {
      throw Fault(FaultKind::kMemoryAccess,
                  fmt::format("{} of texel ({}, {}, {}) at {:#x}, outside its allocations",
                              isStore ? "write" : "read", at[0], at[1], at[2], address));
    }
    return reinterpret_cast<std::byte*>(address + region_.hostOffset);
  }

  const Image& image_;
  isa::Device& device_;
  isa::Region region_;
};

int32_t applyAddressMode(int64_t index, int64_t size, AddressMode mode) {
  if (index >= 0 && index < size) return index;
  const auto modulo = [index](int64_t period) { return (index % period + period) % period; };
  switch (mode) {
    case AddressMode::kBorder:
      return kInBorder;
    case AddressMode::kRepeat:
      return modulo(size);
    case AddressMode::kMirror:
      return std::min(modulo(2 * size), 2 * size - 1 - modulo(2 * size));
    default:
      return std::clamp<int64_t>(index, 0, size - 1);
  }
}

// Rounds rather than truncates: for point sampling AMD's device library passes
// floor(x * width) * (1 / width), which may fall just short of the texel that it means.
int64_t toFixedPoint(double texels) {
  constexpr double kFarAway = 0x1p48;
  if (std::isnan(texels)) return 0;
  return std::llrint(std::clamp(texels, -kFarAway, kFarAway) * kOneTexel);
}

// The texels around a point: two on each axis, and the weight of the second.
struct Footprint {
  std::array<std::array<int32_t, 2>, 3> index{};
  std::array<int64_t, 3> fraction{};

  // Bit n of `corner` picks the second texel on axis n.
  Position position(unsigned corner) const {
    return {index[0][corner & 1], index[1][corner >> 1 & 1], index[2][corner >> 2]};
  }

  double weight(unsigned corner) const {
    int64_t product = 1;
    for (unsigned axis = 0; axis < 3; ++axis) {
      product *= corner >> axis & 1 ? fraction[axis] : kOneTexel - fraction[axis];
    }
    return double(product) / (kOneTexel * kOneTexel * kOneTexel);
  }
};

unsigned axesOf(ImageDimension dimension) {
  if (dimension == ImageDimension::k3D) return 3;
  return dimension == ImageDimension::k1D || dimension == ImageDimension::k1DArray ? 1 : 2;
}

// Filters and gathers for one instruction.
class Filter {
 public:
  Filter(TexelMemory& memory, const isa::ImageAccess& access)
      : memory_(memory),
        image_(memory.image()),
        sampler_(samplerFrom(access.sampler)),
        axes_(std::min(image_.axes(), axesOf(access.dimension))) {
    if (access.forceUnnormalized) sampler_.normalized = false;
    if (image_.format->isInteger()) sampler_.linear = false;
    if (access.operation == ImageOperation::kGather) sampler_.linear = true;
  }

  Texel sample(const Coordinates& point) {
    const Footprint footprint = footprintAt(point);
    if (!sampler_.linear) return memory_.load(footprint.position(0));

    std::array<double, 4> sums{-0.0, -0.0, -0.0, -0.0};  // Adding to -0 keeps the sign of a zero.
    for (unsigned corner = 0; corner < 1u << axes_; ++corner) {
      const double weight = footprint.weight(corner);
      if (weight == 0) continue;  // An infinite neighbour must not make a NaN.
      const Texel texel = memory_.load(footprint.position(corner));
      for (unsigned c = 0; c < 4; ++c) sums[c] += weight * std::bit_cast<float>(texel[c]);
    }
    Texel result;
    for (unsigned c = 0; c < 4; ++c) result[c] = std::bit_cast<uint32_t>(float(sums[c]));
    return result;
  }

  // Counter-clockwise from the lower left, where y grows downwards.
  Texel gather(const Coordinates& point, unsigned channel) {
    const Footprint footprint = footprintAt(point);
    const auto at = [&](unsigned corner) {
      return memory_.load(footprint.position(corner))[channel];
    };
    return {at(0b10), at(0b11), at(0b01), at(0b00)};
  }

 private:
  Footprint footprintAt(const Coordinates& point) const {
    Footprint footprint;
    for (unsigned axis = 0; axis < axes_; ++axis) {
      const int64_t size = image_.size[axis];
      const double texels = sampler_.normalized ? double(point[axis]) * size : point[axis];
      const int64_t fixed = toFixedPoint(texels) - (sampler_.linear ? kOneTexel / 2 : 0);
      const int64_t first = fixed >> kFractionBits;
      const AddressMode mode = sampler_.addressModes[axis];
      footprint.index[axis] = {applyAddressMode(first, size, mode),
                               applyAddressMode(first + 1, size, mode)};
      footprint.fraction[axis] = fixed & (kOneTexel - 1);
    }
    if (image_.isLayered()) {
      const float lastLayer = float(image_.size[2] - 1);
      footprint.index[2][0] = std::lrint(std::fmin(std::fmax(point[2], 0.0f), lastLayer));
    }
    return footprint;
  }

  TexelMemory& memory_;
  const Image& image_;
  Sampler sampler_;
  unsigned axes_;
};

// Moves the layer of a 1D array to the third axis. HIP's own copy kernels address the same array
// as a 2D one, so it is the instruction that decides, not the image.
template <class Triple>
Triple coordinatesOf(const isa::ImageAccess& access, unsigned lane) {
  const auto& given = access.coordinates;
  std::array words{given[0][lane], given[1][lane], given[2][lane]};
  if (access.dimension == ImageDimension::k1DArray) words = {words[0], 0, words[1]};
  return std::bit_cast<Triple>(words);
}

Texel sizeOf(const Image& image, ImageDimension dimension) {
  const auto [width, height, depth] = image.size;
  return {width, dimension == ImageDimension::k1DArray ? depth : height, depth, 1};
}

Texel texelOf(const TexelLanes& texels, unsigned lane) {
  return {texels[0][lane], texels[1][lane], texels[2][lane], texels[3][lane]};
}

template <class Action>
void forEachLane(uint32_t activeLanes, Action action) {
  for (; activeLanes != 0; activeLanes &= activeLanes - 1) {
    const int lane = std::countr_zero(activeLanes);
    try {
      action(lane);
    } catch (const Fault& fault) {
      throw Fault(fault.kind(), fault.what(), lane);
    }
  }
}

template <class Access, class Fetch>
void fillTexels(Access& access, Fetch fetch) {
  forEachLane(access.activeLanes, [&](unsigned lane) {
    const Texel texel = fetch(lane);
    for (unsigned channel = 0; channel < 4; ++channel)
      access.texels[channel][lane] = texel[channel];
  });
}

}  // namespace

void access(isa::ImageAccess& access, isa::Device& device) {
  if (access.dimension == ImageDimension::kCube) {
    throw Fault(FaultKind::kUnsupported, "HSA has no cubemap images");
  }
  const Image image = validImage(access.image);
  TexelMemory memory(image, device);
  Filter filter(memory, access);
  const auto position = [&](unsigned lane) { return coordinatesOf<Position>(access, lane); };
  const auto point = [&](unsigned lane) { return coordinatesOf<Coordinates>(access, lane); };

  switch (access.operation) {
    case ImageOperation::kLoad:
      return fillTexels(access, [&](unsigned lane) { return memory.load(position(lane)); });
    case ImageOperation::kSample:
      return fillTexels(access, [&](unsigned lane) { return filter.sample(point(lane)); });
    case ImageOperation::kGather:
      return fillTexels(
          access, [&](unsigned lane) { return filter.gather(point(lane), access.gatherChannel); });
    case ImageOperation::kQuerySize:
      return fillTexels(access, [&](unsigned) { return sizeOf(image, access.dimension); });
    case ImageOperation::kStore:
      return forEachLane(access.activeLanes, [&](unsigned lane) {
        memory.store(position(lane), texelOf(access.texels, lane));
      });
  }
}

void access(isa::FormatBufferAccess& access, isa::Device& device) {
  const Image image = validImage(access.buffer);
  TexelMemory memory(image, device);
  const auto position = [&](unsigned lane) {
    return Position{int32_t(access.indices[lane]), 0, 0};
  };
  if (access.isStore) {
    forEachLane(access.activeLanes,
                [&](unsigned lane) { memory.store(position(lane), texelOf(access.texels, lane)); });
  } else {
    fillTexels(access, [&](unsigned lane) { return memory.load(position(lane)); });
  }
}

bool hasIntegerTexels(const std::array<uint32_t, 4>& descriptorStart) {
  return validImage(descriptorStart).format->isInteger();
}

}  // namespace softgpu::image
