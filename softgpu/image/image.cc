#include "image.hh"

#include <algorithm>

namespace softgpu::image {
namespace {

struct BitField {
  unsigned word, shift, bits;

  uint32_t mask() const { return uint32_t((uint64_t{1} << bits) - 1); }
  uint32_t get(std::span<const uint32_t> words) const { return words[word] >> shift & mask(); }
  void set(std::span<uint32_t> words, uint64_t value) const {
    words[word] |= (uint32_t(value) & mask()) << shift;
  }
};

// AMD's device library reads these fields itself, so they are where ROCr puts them.
constexpr BitField kLastRow{2, 14, 14};
constexpr BitField kLastSlice{4, 0, 13};
constexpr BitField kLibraryChannelType{8, 0, 32};
constexpr BitField kLibraryChannelOrder{9, 0, 32};
constexpr BitField kLibraryWidth{10, 0, 32};
constexpr BitField kUnnormalized{0, 15, 1};
constexpr BitField kLinear{2, 20, 1};

// The rest are ours, and avoid bits 16-19 of word 3, where the library finds the last mip level.
constexpr BitField kBaseLow{0, 0, 32};
constexpr BitField kBaseHigh{1, 0, 32};
constexpr BitField kLastColumn{2, 0, 14};
constexpr BitField kBufferWidth{2, 0, 32};
constexpr BitField kChannelType{3, 0, 4};
constexpr BitField kChannelOrder{3, 4, 5};
constexpr BitField kGeometry{3, 9, 3};
constexpr BitField kSignature{3, 20, 12};
constexpr BitField kRowPitch{5, 0, 32};
constexpr BitField kSlicePitchLow{6, 0, 32};
constexpr BitField kSlicePitchHigh{7, 0, 32};
constexpr std::array<BitField, 3> kAddressModes{{{0, 0, 3}, {0, 3, 3}, {0, 6, 3}}};

constexpr uint32_t kImageSignature = 0xA5C;

}  // namespace

unsigned Image::axes() const {
  using enum Geometry;
  if (geometry == k3D) return 3;
  return geometry == k1D || geometry == k1DArray || geometry == kBuffer ? 1 : 2;
}

bool Image::isLayered() const {
  using enum Geometry;
  return geometry == k1DArray || geometry == k2DArray || geometry == k2DArrayDepth;
}

ImageDescriptor describe(const Image& image) {
  ImageDescriptor words{};
  kSignature.set(words, kImageSignature);
  kBaseLow.set(words, image.base);
  kBaseHigh.set(words, image.base >> 32);
  kGeometry.set(words, uint32_t(image.geometry));
  kChannelType.set(words, uint32_t(image.format->type()));
  kChannelOrder.set(words, uint32_t(image.format->order()));
  kLibraryChannelType.set(words, uint32_t(image.format->type()));
  kLibraryChannelOrder.set(words, uint32_t(image.format->order()));
  kLibraryWidth.set(words, image.size[0]);
  if (image.geometry == Geometry::kBuffer) {
    kBufferWidth.set(words, image.size[0]);
    return words;
  }
  kLastColumn.set(words, image.size[0] - 1);
  kLastRow.set(words, image.size[1] - 1);
  kLastSlice.set(words, image.size[2] - 1);
  kRowPitch.set(words, image.rowPitch);
  kSlicePitchLow.set(words, image.slicePitch);
  kSlicePitchHigh.set(words, image.slicePitch >> 32);
  return words;
}

std::optional<Image> imageFrom(std::span<const uint32_t> given) {
  ImageDescriptor words{};
  std::copy_n(given.begin(), std::min(given.size(), words.size()), words.begin());

  Image image;
  image.format = Format::find(kChannelType.get(words), kChannelOrder.get(words));
  if (kSignature.get(words) != kImageSignature || !image.format) return std::nullopt;
  image.base = uint64_t(kBaseHigh.get(words)) << 32 | kBaseLow.get(words);
  image.geometry = Geometry(kGeometry.get(words));
  if (image.geometry == Geometry::kBuffer) {
    image.size[0] = kBufferWidth.get(words);
    return image;
  }
  image.size = {kLastColumn.get(words) + 1, kLastRow.get(words) + 1, kLastSlice.get(words) + 1};
  image.rowPitch = kRowPitch.get(words);
  image.slicePitch = uint64_t(kSlicePitchHigh.get(words)) << 32 | kSlicePitchLow.get(words);
  return image;
}

SamplerDescriptor describe(const Sampler& sampler) {
  SamplerDescriptor words{};
  kUnnormalized.set(words, !sampler.normalized);
  kLinear.set(words, sampler.linear);
  for (unsigned axis = 0; axis < 3; ++axis) {
    kAddressModes[axis].set(words, uint32_t(sampler.addressModes[axis]));
  }
  return words;
}

Sampler samplerFrom(std::span<const uint32_t, 4> words) {
  Sampler sampler{.normalized = !kUnnormalized.get(words), .linear = kLinear.get(words) != 0};
  for (unsigned axis = 0; axis < 3; ++axis) {
    sampler.addressModes[axis] = AddressMode(kAddressModes[axis].get(words));
  }
  return sampler;
}

}  // namespace softgpu::image
