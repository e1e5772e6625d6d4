#include "image.hh"

#include <algorithm>
#include <bit>
#include <cstring>
#include <stdexcept>

#include "hip_test_random.hh"

namespace hip_cts::sampling {
namespace {

static_assert(std::endian::native == std::endian::little);

// Takes every value of `width` bits once in each run of 2^width numbers, each run in a new order.
uint32_t permuted(uint64_t n, int width) {
  const uint64_t mask = (uint64_t{1} << width) - 1;
  uint64_t x = n + randomBits(width, n >> width);
  for (const uint64_t odd : {0x9e3779b1U, 0x85ebca6bU}) {
    x = x * odd & mask;
    x ^= x >> (width / 2);
  }
  return static_cast<uint32_t>(x);
}

// Normal numbers of either sign, from 1/8 up to 32.
uint32_t halfLabel(uint64_t n) {
  const uint32_t label = permuted(n, 14);
  return (label & 0x2000) << 2 | ((label & 0x1fff) + 0x3000);
}

// Multiples of 2^-17 from -128 up to 128, which need all 24 bits of a float.
uint32_t floatLabel(uint64_t n) {
  const int steps = static_cast<int>(permuted(n, 25)) - (1 << 24);
  return std::bit_cast<uint32_t>(static_cast<float>(steps) * 0x1p-17F);
}

// The extremes of floats, which are also those of signed and unsigned integers.
constexpr uint32_t kSpecialWords[] = {0x00000000, 0x80000000, 0x00000001, 0x807fffff,
                                      0x00800000, 0x7f7fffff, 0xff7fffff, 0x7f800000,
                                      0xff800000, 0x7fc00000, 0x7fffffff, 0xffffffff};

template <typename Channel>
TexelBits loadTexel(const std::byte* bytes, int channels) {
  TexelBits texel{};
  for (int c = 0; c < channels; ++c) {
    Channel channel = 0;
    std::memcpy(&channel, bytes + c * sizeof channel, sizeof channel);
    texel[c] = channel;
  }
  return texel;
}

}  // namespace

uint32_t channelBits(ChannelType type, Content content, uint64_t n) {
  if (content == Content::Labels) {
    if (type == ChannelType::Half) return halfLabel(n);
    if (type == ChannelType::Float) return floatLabel(n);
  } else if (bitsOf(type) == 32 && n < std::size(kSpecialWords)) {
    return kSpecialWords[n];
  }
  return permuted(n, bitsOf(type));
}

TexelBits borderColorFor(ChannelType type) {
  constexpr uint64_t kPastAnyImage = uint64_t{1} << 40;
  TexelBits color{};
  for (size_t c = 0; c < color.size(); ++c) {
    color[c] = channelBits(type, Content::Labels, kPastAnyImage + c);
  }
  return color;
}

Image::Image(const Texture& texture, Content content)
    : shape_(texture.shape), format_(texture.format) {
  allocate();
  const size_t count = texelCount() * format_.channels;
  for (size_t n = 0; n < count; ++n) store(n, channelBits(format_.type, content, n));
}

Image::Image(const Texture& texture, std::span<const uint32_t> channels)
    : shape_(texture.shape), format_(texture.format) {
  allocate();
  if (channels.size() != texelCount() * format_.channels) {
    throw std::invalid_argument("the number of channel values does not fit the texture's shape");
  }
  for (size_t n = 0; n < channels.size(); ++n) store(n, channels[n]);
}

void Image::allocate() {
  levelStarts_ = {0};
  for (int level = 0; level < shape_.levels; ++level) {
    const Size size = shape_.sizeOf(level);
    const size_t slices = static_cast<size_t>(size[2]) * shape_.faces() * shape_.layers;
    levelStarts_.push_back(levelStarts_.back() + slices * size[1] * size[0]);
  }
  bytes_.resize(texelCount() * format_.texelBytes());
}

void Image::store(size_t n, uint32_t bits) {
  const size_t width = bitsOf(format_.type) / 8;
  std::memcpy(&bytes_[n * width], &bits, width);
}

TexelAddress Image::addressOf(size_t ordinal) const {
  TexelAddress address;
  while (ordinal >= levelStarts_.at(address.level + 1)) ++address.level;
  size_t rest = ordinal - levelStarts_[address.level];
  const auto take = [&rest](size_t count) {
    const size_t digit = rest % count;
    rest /= count;
    return static_cast<int>(digit);
  };
  const Size size = shape_.sizeOf(address.level);
  for (int axis = 0; axis < 3; ++axis) address.at[axis] = take(size[axis]);
  address.face = take(shape_.faces());
  address.layer = take(shape_.layers);
  return address;
}

size_t Image::ordinalOf(const TexelAddress& address) const {
  const Size size = shape_.sizeOf(address.level);
  size_t ordinal = address.layer * shape_.faces() + address.face;
  for (int axis = 2; axis >= 0; --axis) ordinal = ordinal * size[axis] + address.at[axis];
  return levelStarts_[address.level] + ordinal;
}

TexelBits Image::at(size_t ordinal) const {
  const std::byte* bytes = &bytes_[ordinal * format_.texelBytes()];
  switch (bitsOf(format_.type)) {
    case 8:
      return loadTexel<uint8_t>(bytes, format_.channels);
    case 16:
      return loadTexel<uint16_t>(bytes, format_.channels);
    default:
      return loadTexel<uint32_t>(bytes, format_.channels);
  }
}

std::span<const std::byte> Image::bytesOf(int level) const {
  const size_t texels = levelStarts_.at(level + 1) - levelStarts_[level];
  return std::span(bytes_).subspan(levelStarts_[level] * format_.texelBytes(),
                                   texels * format_.texelBytes());
}

}  // namespace hip_cts::sampling
