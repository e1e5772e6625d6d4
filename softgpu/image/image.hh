#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>

#include "format.hh"

namespace softgpu::image {

// Numbered as in hsa_ext_image.h.
enum class Geometry : uint8_t {
  k1D,
  k2D,
  k3D,
  k1DArray,
  k2DArray,
  kBuffer,
  k2DDepth,
  k2DArrayDepth
};

inline constexpr uint32_t kMaxWidth = 16384;  // And height.
inline constexpr uint32_t kMaxDepth = 8192;   // And layers.
inline constexpr uint32_t kMaxBufferWidth = 1 << 27;

using Position = std::array<int32_t, 3>;

// Texels lie row after row, whatever their format, so that views of one allocation agree.
struct Image {
  uint64_t base = 0;
  const Format* format = nullptr;
  Geometry geometry = Geometry::k1D;
  std::array<uint32_t, 3> size{1, 1, 1};  // Layers are on the third axis, even in a 1D array.
  uint32_t rowPitch = 0;
  uint64_t slicePitch = 0;

  // The number of axes that a sampler filters along.
  unsigned axes() const;
  bool isLayered() const;

  bool contains(const Position& at) const {
    return uint32_t(at[0]) < size[0] && uint32_t(at[1]) < size[1] && uint32_t(at[2]) < size[2];
  }

  uint64_t addressOf(const Position& at) const {
    return base + at[0] * format->texelSize() + uint64_t(at[1]) * rowPitch + at[2] * slicePitch;
  }
};

// Numbered as in hsa_ext_image.h.
enum class AddressMode : uint8_t { kUndefined, kClampToEdge, kBorder, kRepeat, kMirror };

struct Sampler {
  bool normalized = false;
  bool linear = false;
  std::array<AddressMode, 3> addressModes{};
};

// What a handle points at. HIP copies these into texture objects, which may outlive the handle, so
// a descriptor holds the whole image or sampler, as on the hardware.
using ImageDescriptor = std::array<uint32_t, 12>;
using SamplerDescriptor = std::array<uint32_t, 8>;

ImageDescriptor describe(const Image& image);
SamplerDescriptor describe(const Sampler& sampler);

// Instructions carry only a descriptor's first words: eight, or four for a buffer or a sampler.
// Returns nothing for words that `describe` did not make.
std::optional<Image> imageFrom(std::span<const uint32_t> words);
Sampler samplerFrom(std::span<const uint32_t, 4> words);

}  // namespace softgpu::image
