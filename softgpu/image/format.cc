#include "format.hh"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <string_view>

namespace softgpu::image {
namespace {

constexpr unsigned kAlpha = 3;

// What each stored component holds, from the lowest address up. 'x' is padding, 'i' feeds all four
// channels and 'l' the three colours. The x of Rx and Rgx only changes the border colour.
constexpr std::array<std::string_view, 19> kComponentsByOrder{
    "a",    "r",    "r",   "rg",   "rg",   "ra",   "rgb", "rgb", "rgba", "bgra",
    "argb", "abgr", "rgb", "rgbx", "rgba", "bgra", "i",   "l",   "r"};

constexpr std::array<uint8_t, 16> kBitsByType{8, 16, 8,  16, 24, 5,  5,  10,
                                              8, 16, 32, 8,  16, 32, 16, 32};

bool feeds(char component, unsigned channel) {
  return component == "rgba"[channel] || component == 'i' ||
         (component == 'l' && channel != kAlpha);
}

bool isPacked(ChannelType type) {
  return type >= ChannelType::kUnorm555 && type <= ChannelType::kUnorm101010;
}

bool isSrgb(ChannelOrder order) {
  return order >= ChannelOrder::kSrgb && order <= ChannelOrder::kSbgra;
}

bool isDefined(ChannelType type, ChannelOrder order) {
  using enum ChannelOrder;
  using enum ChannelType;
  const bool isInteger = type >= kSigned8 && type <= kUnsigned32;
  if (order == kRgb || order == kRgbx) return isPacked(type);
  if (order == kDepth) return type == kUnorm16 || type == kUnorm24 || type == kFloat;
  if (isPacked(type) || type == kUnorm24) return false;
  if (isSrgb(order)) return type == kUnorm8;
  if (order == kIntensity || order == kLuminance) return !isInteger;
  if (order >= kBgra && order <= kAbgr) return kBitsByType[size_t(type)] == 8;
  return true;
}

bool hasTransparentBorder(ChannelOrder order) {
  using enum ChannelOrder;
  return order != kR && order != kRg && order != kRgb && order != kSrgb && order != kLuminance &&
         order != kDepth;
}

uint32_t lowBits(unsigned count) { return uint32_t((uint64_t{1} << count) - 1); }

int32_t signExtend(uint32_t value, unsigned bits) {
  return int32_t(value << (32 - bits)) >> (32 - bits);
}

float srgbToLinear(uint32_t stored) {
  static const auto kTable = [] {
    std::array<float, 256> table;
    for (size_t i = 0; i < table.size(); ++i) {
      const double c = double(i) / 255;
      table[i] = float(c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4));
    }
    return table;
  }();
  return kTable[stored];
}

double linearToSrgb(double c) {
  return c <= 0.0031308 ? c * 12.92 : 1.055 * std::pow(c, 1 / 2.4) - 0.055;
}

uint32_t quantize(double value, double lowest, uint32_t steps) {
  if (std::isnan(value)) return 0;
  return uint32_t(std::lrint(std::clamp(value, lowest, 1.0) * steps));
}

template <class Word>
uint32_t load(const std::byte* memory) {
  Word word;
  std::memcpy(&word, memory, sizeof word);
  return word;
}

}  // namespace

const Format* Format::find(uint32_t type, uint32_t order) {
  static const auto kFormats = [] {
    std::array<std::array<std::optional<Format>, kComponentsByOrder.size()>, kBitsByType.size()>
        all;
    for (size_t t = 0; t < all.size(); ++t) {
      for (size_t o = 0; o < all[t].size(); ++o) all[t][o] = make(ChannelType(t), ChannelOrder(o));
    }
    return all;
  }();
  if (type >= kFormats.size() || order >= kFormats[type].size()) return nullptr;
  return kFormats[type][order] ? &*kFormats[type][order] : nullptr;
}

std::optional<Format> Format::make(ChannelType type, ChannelOrder order) {
  constexpr std::array kEncodingByType{kSnorm,    kSnorm,    kUnorm,  kUnorm,  kUnorm,  kUnorm,
                                       kUnorm,    kUnorm,    kSigned, kSigned, kSigned, kUnsigned,
                                       kUnsigned, kUnsigned, kHalf,   kFloat};
  if (!isDefined(type, order)) return std::nullopt;

  Format format;
  format.type_ = type;
  format.order_ = order;
  format.encoding_ = isSrgb(order) ? kSrgb : kEncodingByType[size_t(type)];
  format.absent_ = {0, 0, 0, format.isInteger() ? 1 : std::bit_cast<uint32_t>(1.0f)};
  format.border_ = hasTransparentBorder(order) ? Texel{} : format.absent_;

  // A packed word has blue in its lowest bits.
  const std::string_view components = isPacked(type) ? "bgr" : kComponentsByOrder[size_t(order)];
  uint8_t offset = 0;
  for (const char component : components) {
    const bool isWideGreen = type == ChannelType::kUnorm565 && component == 'g';
    const uint8_t bits = kBitsByType[size_t(type)] + isWideGreen;
    for (unsigned channel = 0; channel < 4; ++channel) {
      if (feeds(component, channel)) format.fields_[channel] = {offset, bits};
    }
    offset += bits;
  }
  format.texelSize_ = type == ChannelType::kUnorm24 ? 4 : (offset + 7) / 8;
  return format;
}

Format::Encoding Format::encodingOf(unsigned channel) const {
  return encoding_ == kSrgb && channel == kAlpha ? kUnorm : encoding_;
}

uint32_t Format::decode(Encoding encoding, uint32_t stored, unsigned bits) {
  const auto toBits = [](float value) { return std::bit_cast<uint32_t>(value); };
  switch (encoding) {
    case kSnorm:
      return toBits(std::max(float(signExtend(stored, bits)) / float(lowBits(bits - 1)), -1.0f));
    case kUnorm:
      return toBits(float(stored) / float(lowBits(bits)));
    case kSrgb:
      return toBits(srgbToLinear(stored));
    case kSigned:
      return signExtend(stored, bits);
    case kHalf:
      return toBits(float(std::bit_cast<_Float16>(uint16_t(stored))));
    default:
      return stored;
  }
}

uint32_t Format::encode(Encoding encoding, uint32_t value, unsigned bits) {
  const auto real = std::bit_cast<float>(value);
  const auto largestSigned = int32_t(lowBits(bits - 1));
  switch (encoding) {
    case kSnorm:
      return quantize(real, -1, largestSigned);
    case kUnorm:
      return quantize(real, 0, lowBits(bits));
    case kSrgb:
      return quantize(linearToSrgb(real), 0, lowBits(bits));
    case kSigned:
      return std::clamp(int32_t(value), -largestSigned - 1, largestSigned);
    case kUnsigned:
      return std::min(value, lowBits(bits));
    case kHalf:
      return std::bit_cast<uint16_t>(_Float16(real));
    default:
      return value;
  }
}

Texel Format::read(const std::byte* memory) const {
  Texel texel = absent_;
  for (unsigned channel = 0; channel < 4; ++channel) {
    const auto [offset, bits] = fields_[channel];
    if (bits == 0) continue;
    // Reads no byte beyond the texel: only texels of whole words have fields above 16 bits.
    const std::byte* first = memory + offset / 8;
    const unsigned span = offset % 8 + bits;
    const uint32_t word = span <= 8    ? load<uint8_t>(first)
                          : span <= 16 ? load<uint16_t>(first)
                                       : load<uint32_t>(first);
    texel[channel] = decode(encodingOf(channel), word >> offset % 8 & lowBits(bits), bits);
  }
  return texel;
}

void Format::write(std::byte* memory, const Texel& texel) const {
  std::array<uint32_t, 4> words{};
  // Backwards, so that red wins where several channels share a field.
  for (unsigned channel = 4; channel-- > 0;) {
    const auto [offset, bits] = fields_[channel];
    if (bits == 0) continue;
    const uint32_t stored = encode(encodingOf(channel), texel[channel], bits) & lowBits(bits);
    uint32_t& word = words[offset / 32];
    word = (word & ~(lowBits(bits) << offset % 32)) | stored << offset % 32;
  }
  std::memcpy(memory, words.data(), texelSize_);
}

}  // namespace softgpu::image
