#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

namespace softgpu::image {

// Both are numbered as in hsa_ext_image.h.
enum class ChannelType : uint8_t {
  kSnorm8,
  kSnorm16,
  kUnorm8,
  kUnorm16,
  kUnorm24,
  kUnorm555,
  kUnorm565,
  kUnorm101010,
  kSigned8,
  kSigned16,
  kSigned32,
  kUnsigned8,
  kUnsigned16,
  kUnsigned32,
  kHalf,
  kFloat,
};
enum class ChannelOrder : uint8_t {
  kA,
  kR,
  kRx,
  kRg,
  kRgx,
  kRa,
  kRgb,
  kRgbx,
  kRgba,
  kBgra,
  kArgb,
  kAbgr,
  kSrgb,
  kSrgbx,
  kSrgba,
  kSbgra,
  kIntensity,
  kLuminance,
  kDepth,
  kDepthStencil,
};

// Red, green, blue and alpha as a kernel sees them: the bits of floats, or integers.
using Texel = std::array<uint32_t, 4>;

// How texels are stored. The conversions are those of the HSA Programmer's Reference Manual.
class Format {
 public:
  // Null for a combination that HSA does not define, and for stencil formats.
  static const Format* find(uint32_t type, uint32_t order);

  ChannelType type() const { return type_; }
  ChannelOrder order() const { return order_; }
  size_t texelSize() const { return texelSize_; }
  bool isInteger() const { return encoding_ == kSigned || encoding_ == kUnsigned; }

  Texel read(const std::byte* memory) const;
  void write(std::byte* memory, const Texel& texel) const;

  // What lies outside the image: black, and opaque only if the format has no place for alpha.
  const Texel& border() const { return border_; }

 private:
  enum Encoding { kSnorm, kUnorm, kSrgb, kSigned, kUnsigned, kHalf, kFloat };

  // The bits of one channel within a texel. A channel that is not stored has none.
  struct Field {
    uint8_t offset = 0;
    uint8_t bits = 0;
  };

  static std::optional<Format> make(ChannelType type, ChannelOrder order);
  static uint32_t decode(Encoding encoding, uint32_t stored, unsigned bits);
  static uint32_t encode(Encoding encoding, uint32_t value, unsigned bits);
  Encoding encodingOf(unsigned channel) const;

  ChannelType type_;
  ChannelOrder order_;
  Encoding encoding_;
  size_t texelSize_;
  std::array<Field, 4> fields_;
  Texel absent_;  // The values of channels that are not stored.
  Texel border_;
};

}  // namespace softgpu::image
