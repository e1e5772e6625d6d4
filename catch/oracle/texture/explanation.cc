#include "explanation.hh"

#include <fmt/core.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "conversion.hh"

namespace hip_cts::sampling {
namespace {

constexpr size_t kRangesShown = 4;
constexpr const char* kChannelNames = "xyzw";

// Splits each tap in two at `position`, where whole numbers are where `place` puts a tap.
template <typename Place>
void split(std::vector<Tap>& taps, double position, bool blends, const Place& place) {
  const double first = std::floor(blends ? position : position + 0.5);
  const double fraction = blends ? position - first : 0;
  std::vector<Tap> parts;
  for (const int side : {0, 1}) {
    const double weight = side == 0 ? 1 - fraction : fraction;
    if (weight == 0) continue;
    for (Tap tap : taps) {
      place(tap.address, static_cast<int64_t>(first) + side);
      parts.push_back({tap.address, tap.weight * weight});
    }
  }
  taps = parts;
}

std::vector<Tap> tapsOnLevel(const Texture& texture, const Position& position, const Tap& origin) {
  const Size size = texture.shape.sizeOf(origin.address.level);
  const bool gathers = texture.lookup == Lookup::Gather;
  std::vector<Tap> taps = {origin};
  for (int axis = 0; axis < texture.shape.axes(); ++axis) {
    const double centres = texelCoordinate(texture, position, axis, size[axis]).middle() - 0.5;
    split(taps, gathers ? std::floor(centres) + 0.5 : centres,
          gathers || texture.sampler.filter == Filter::Linear,
          [&](TexelAddress& address, int64_t index) {
            address.at[axis] = resolve(texture.sampler.addressOn(axis), index, size[axis]);
          });
  }
  if (!gathers) return taps;
  return {{taps[2].address, 1}, {taps[3].address, 1}, {taps[1].address, 1}, {taps[0].address, 1}};
}

template <typename Item>
std::string tupleOf(int count, const Item& item) {
  std::string text = "(";
  for (int i = 0; i < count; ++i) text += fmt::format("{}{}", i == 0 ? "" : ", ", item(i));
  return text + ")";
}

std::string textOf(const Format& format, double value) {
  if (format.returnsFloats()) return fmt::format("{}", static_cast<float>(value));
  return fmt::format("{:.0f}", value);
}

std::string textOf(const Format& format, const Range& range, int channels) {
  return tupleOf(channels, [&](int c) {
    const std::string low = textOf(format, range.low[c]);
    const std::string high = textOf(format, range.high[c]);
    return low == high ? low : low + ".." + high;
  });
}

std::string textOf(const Shape& shape, const TexelAddress& address) {
  constexpr const char* kFaceNames[] = {"+x", "-x", "+y", "-y", "+z", "-z"};
  std::string text = "texel " + tupleOf(shape.axes(), [&](int axis) { return address.at[axis]; });
  if (shape.faces() > 1) text += fmt::format(" face {}", kFaceNames[address.face]);
  if (shape.layers > 1) text += fmt::format(" layer {}", address.layer);
  if (shape.levels > 1) text += fmt::format(" level {}", address.level);
  return text;
}

std::string argumentsOf(const Texture& texture, const Request& request) {
  const Shape& shape = texture.shape;
  if (shape.geometry == Geometry::Buffer) return fmt::format("index {}", request.index);
  const int count = shape.geometry == Geometry::Cube ? 3 : shape.axes();
  const auto vector = [count](const float* v) {
    return tupleOf(count, [v](int i) { return v[i]; });
  };
  std::string text = vector(request.at) + " = " +
                     tupleOf(count, [&](int i) { return fmt::format("{:a}", request.at[i]); });
  if (shape.layers > 1) text += fmt::format(", layer {}", request.layer);
  if (texture.lookup == Lookup::Lod) text += fmt::format(", level {}", request.level);
  if (texture.lookup == Lookup::Gather) text += fmt::format(", component {}", request.component);
  if (texture.lookup == Lookup::Grad) {
    text += fmt::format(", dPdx {}, dPdy {}", vector(request.dPdx), vector(request.dPdy));
  }
  return text;
}

std::string textOf(const Judge& judge, const Tap& tap) {
  const Texture& texture = judge.texture();
  const bool isBorder = std::ranges::min(tap.address.at) == kBorder;
  const Range range =
      rangeOf(texture.format, isBorder ? texture.sampler.border : judge.image().at(tap.address));
  return fmt::format("{:.6g} x {} = {}", tap.weight,
                     isBorder ? "border" : textOf(texture.shape, tap.address),
                     tupleOf(texture.format.channels,
                             [&](int c) { return textOf(texture.format, range.middle(c)); }));
}

// The first texel for which `match` has something to say, if it is the only one.
template <typename Match>
std::optional<std::string> onlyMatch(const Judge& judge, const Match& match) {
  std::optional<std::string> found;
  for (size_t ordinal = 0; ordinal < judge.image().texelCount(); ++ordinal) {
    const std::optional<std::string> prefix =
        match(rangeOf(judge.texture().format, judge.image().at(ordinal)));
    if (prefix && found) return {};
    if (prefix) found = *prefix + textOf(judge.texture().shape, judge.image().addressOf(ordinal));
  }
  return found;
}

// Says where in the image the result, or else each of its channels, comes from.
std::vector<std::string> originsOf(const Judge& judge, const Sample& sample) {
  if (sample.result.channels[0] == kUnwritten) return {"the marker: the kernel wrote nothing"};
  const Texture& texture = judge.texture();
  const Value value = valueOf(texture.format, sample.result);
  const auto whole = onlyMatch(judge, [&](const Range& texel) -> std::optional<std::string> {
    if (texture.lookup == Lookup::Gather || !texel.contains(value, texture.format.channels))
      return {};
    return "";
  });
  if (whole) return {*whole};

  std::vector<std::string> origins;
  for (int c = 0; c < texture.resultChannels(); ++c) {
    const auto part = onlyMatch(judge, [&](const Range& texel) -> std::optional<std::string> {
      for (int source = 0; source < texture.format.channels; ++source) {
        if (!texel.contains(source, value[c])) continue;
        return fmt::format("in {}, channel {} of ", kChannelNames[c], kChannelNames[source]);
      }
      return {};
    });
    if (part) origins.push_back(*part);
  }
  return origins;
}

}  // namespace

std::vector<Tap> tapsOf(const Texture& texture, const Request& request) {
  if (texture.shape.geometry == Geometry::Buffer) {
    return {{{{resolve(Address::Border, request.index, texture.shape.size[0]), 0, 0}}, 1}};
  }
  const Position position = positionsOf(texture, request).items[0];
  std::vector<Tap> levels = {{{{}, position.face, layerOf(texture, request), 0}, 1}};
  split(levels, levelOf(texture, request, position.face).middle(),
        texture.sampler.mipFilter == Filter::Linear,
        [](TexelAddress& address, int64_t level) { address.level = static_cast<int>(level); });

  std::vector<Tap> taps;
  for (const Tap& level : levels) {
    std::ranges::copy(tapsOnLevel(texture, position, level), std::back_inserter(taps));
  }
  return taps;
}

std::string explain(const Judge& judge, const Sample& sample) {
  const Texture& texture = judge.texture();
  const int channels = texture.resultChannels();
  std::string text;
  const auto addLine = [&text](const char* label, const std::string& line) {
    text += fmt::format("\n  {:9}{}", label, line);
  };

  addLine("at", argumentsOf(texture, sample.request));
  const Value value = valueOf(texture.format, sample.result);
  addLine("got", textOf(texture.format, Range{value, value}, channels));

  const Allowed allowed = judge.allowed(sample.request);
  const std::span<const Range> ranges = allowed.ranges();
  for (size_t i = 0; i < std::min(ranges.size(), kRangesShown); ++i) {
    addLine(i == 0 ? "allowed" : "or", textOf(texture.format, ranges[i], channels));
  }
  const char* label = "from";
  for (const Tap& tap : tapsOf(texture, sample.request)) {
    addLine(std::exchange(label, ""), textOf(judge, tap));
  }
  label = "equals";
  for (const std::string& origin : originsOf(judge, sample))
    addLine(std::exchange(label, ""), origin);
  return text;
}

}  // namespace hip_cts::sampling
