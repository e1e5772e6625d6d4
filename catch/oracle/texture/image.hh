// The texels of a texture, in host memory.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "texture.hh"

namespace hip_cts::sampling {

struct TexelAddress {
  std::array<int, 3> at{};
  int face = 0;
  int layer = 0;
  int level = 0;

  bool operator==(const TexelAddress&) const = default;
};

enum class Content {
  // Every channel of every texel has a value of its own, as far as the type has values. They are
  // finite and look random, so that neighbours differ widely.
  Labels,
  // The same over all bit patterns: also NaN, infinities, both zeros and denormals.
  AnyBits,
};

// The bits of the n-th channel value of an image.
uint32_t channelBits(ChannelType type, Content content, uint64_t n);

// A border colour with four different channels.
TexelBits borderColorFor(ChannelType type);

class Image {
 public:
  explicit Image(const Texture& texture, Content content = Content::Labels);
  // `channels` lists the bits of each channel of each texel, in the order of addressOf().
  Image(const Texture& texture, std::span<const uint32_t> channels);

  size_t texelCount() const { return levelStarts_.back(); }
  // Counts along x, y, z, then faces, layers and levels.
  TexelAddress addressOf(size_t ordinal) const;
  size_t ordinalOf(const TexelAddress& address) const;
  TexelBits at(size_t ordinal) const;
  TexelBits at(const TexelAddress& address) const { return at(ordinalOf(address)); }
  // Tightly packed, in the same order.
  std::span<const std::byte> bytesOf(int level) const;

 private:
  void allocate();
  void store(size_t n, uint32_t bits);

  Shape shape_;
  Format format_;
  std::vector<size_t> levelStarts_;  // In texels, followed by the total.
  std::vector<std::byte> bytes_;
};

}  // namespace hip_cts::sampling
