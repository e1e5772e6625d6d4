#include "conversion.hh"

#include <algorithm>
#include <bit>
#include <limits>

namespace hip_cts::sampling {
namespace {

constexpr Value kAbsentChannels = {0, 0, 0, 1};

double halfValue(uint32_t bits) {
  const uint32_t exponent = bits >> 10 & 31;
  const uint32_t fraction = bits & 1023;
  double magnitude = fraction * 0x1p-24;
  if (exponent == 31) {
    magnitude = fraction == 0 ? INFINITY : NAN;
  } else if (exponent != 0) {
    magnitude = (1024 + fraction) * 0x1p-25 * (1U << exponent);
  }
  return std::copysign(magnitude, (bits & 0x8000) != 0 ? -1 : 1);
}

// The code that a normalized read maps to 1.
double fullScale(ChannelType type) {
  return (1 << (bitsOf(type) - (isSignedInteger(type) ? 1 : 0))) - 1;
}

double elementValue(ChannelType type, uint32_t bits) {
  switch (type) {
    case ChannelType::Int8:
      return static_cast<int8_t>(bits);
    case ChannelType::Int16:
      return static_cast<int16_t>(bits);
    case ChannelType::Int32:
      return static_cast<int32_t>(bits);
    case ChannelType::Half:
      return halfValue(bits);
    case ChannelType::Float:
      return std::bit_cast<float>(bits);
    default:
      return bits;
  }
}

// OpenCL's conversion rules allow a normalized read 1.5 ULP, but none at 0 and the ends.
double normalizationError(double value) {
  if (value == 0 || std::abs(value) == 1) return 0;
  constexpr uint64_t kExponent = 0x7ffULL << 52;
  return 1.5 * 0x1p-23 * std::bit_cast<double>(std::bit_cast<uint64_t>(value) & kExponent);
}

double srgbToLinear(double encoded) {
  return encoded <= 0.04045 ? encoded / 12.92 : std::pow((encoded + 0.055) / 1.055, 2.4);
}

// An sRGB code may become any value that encodes to it; 0 and 255 are exact.
const std::array<std::array<double, 2>, 256> kSrgbBounds = [] {
  std::array<std::array<double, 2>, 256> bounds{};
  for (int code = 1; code < 255; ++code) {
    bounds[code] = {srgbToLinear((code - 0.5) / 255), srgbToLinear((code + 0.5) / 255)};
  }
  bounds[255] = {1, 1};
  return bounds;
}();

// The last of several channels is alpha, which sRGB leaves alone.
bool isSrgbColor(const Format& format, int channel) {
  return format.read == Read::Srgb && channel < std::max(1, format.channels - 1);
}

// A filter is at least as precise as the texel format.
double filterRounding(const Format& format, double largest, int taps) {
  // Near white, sRGB codes lie about 1/128 apart.
  if (format.read == Read::Srgb) return 0.5 / 255 + largest / 128;
  if (format.read == Read::Normalized) {
    return (bitsOf(format.type) == 8 ? 0.5 : 1.0) / fullScale(format.type);
  }
  const double relative = format.type == ChannelType::Half ? 0x1p-10 : 0x1p-21;
  return taps > 1 ? relative * largest : 0;
}

}  // namespace

double valueOf(const Format& format, uint32_t bits) {
  const double element = elementValue(format.type, bits);
  return format.read == Read::Element ? element : std::max(-1.0, element / fullScale(format.type));
}

Value valueOf(const Format& format, const Result& result) {
  ChannelType type = isSignedInteger(format.type) ? ChannelType::Int32 : ChannelType::UInt32;
  if (format.returnsFloats()) type = ChannelType::Float;
  Value value{};
  for (int c = 0; c < 4; ++c) value[c] = elementValue(type, result.channels[c]);
  return value;
}

Range rangeOf(const Format& format, const TexelBits& texel) {
  Value value = kAbsentChannels;
  for (int c = 0; c < format.channels; ++c) value[c] = valueOf(format, texel[c]);
  Range range{value, value};
  if (format.read == Read::Element) return range;
  for (int c = 0; c < format.channels; ++c) {
    if (isSrgbColor(format, c)) {
      range.low[c] = kSrgbBounds.at(texel[c])[0];
      range.high[c] = kSrgbBounds.at(texel[c])[1];
    } else {
      range.low[c] -= normalizationError(value[c]);
      range.high[c] += normalizationError(value[c]);
    }
  }
  return range;
}

Range filterInputOf(const Format& format, const TexelBits& texel) {
  Range range = rangeOf(format, texel);
  if (!isSignedInteger(format.type)) return range;
  // No source says whether the lowest code is raised to -1 before the filter or after it.
  for (int c = 0; c < format.channels; ++c) {
    if (range.low[c] != -1) continue;
    range.low[c] = elementValue(format.type, texel[c]) / fullScale(format.type);
  }
  return range;
}

Range borderRangeOf(const Format& format, const TexelBits& color) {
  Range range = rangeOf(format, color);
  if (format.channels < 4) range.low[3] = 0;
  if (format.read == Read::Element) return range;
  for (int c = 0; c < format.channels; ++c) {
    const double step = color[c] == 0 ? 0 : 1 / fullScale(format.type);
    range.low[c] -= step;
    range.high[c] += step;
  }
  return range;
}

Range withFilterRounding(const Format& format, Range blend, const Range& texels, int taps) {
  for (int c = 0; c < format.channels; ++c) {
    const double error = filterRounding(format, std::max(-texels.low[c], texels.high[c]), taps);
    blend.low[c] -= error;
    blend.high[c] += error;
    if (format.read == Read::Element) {
      // A filter may flush denormals, and lose the sign of a zero.
      constexpr double kSmallest = std::numeric_limits<float>::min();
      if (std::abs(blend.low[c]) < kSmallest) blend.low[c] = -kSmallest;
      if (std::abs(blend.high[c]) < kSmallest) blend.high[c] = kSmallest;
      continue;
    }
    const double lowest = isSignedInteger(format.type) ? -1 : 0;
    blend.low[c] = std::clamp(blend.low[c], lowest, 1.0);
    blend.high[c] = std::clamp(blend.high[c], lowest, 1.0);
  }
  return blend;
}

}  // namespace hip_cts::sampling
