// Sets of acceptable results.
#pragma once

#include <array>
#include <cmath>
#include <span>

namespace hip_cts::sampling {

using Value = std::array<double, 4>;

// A closed interval for each channel. An interval of one value tells the zeros apart, and may be
// a NaN, which stands for any NaN.
struct Range {
  Value low;
  Value high;

  bool contains(int channel, double x) const {
    const double from = low[channel];
    const double to = high[channel];
    if (from == to) return x == from && std::signbit(x) == std::signbit(from);
    return (from <= x && x <= to) || (std::isnan(from) && std::isnan(x));
  }
  bool contains(const Value& value, int channels) const {
    for (int c = 0; c < channels; ++c) {
      if (!contains(c, value[c])) return false;
    }
    return true;
  }
  double middle(int channel) const { return (low[channel] + high[channel]) / 2; }
};

inline Range hull(const Range& a, const Range& b) {
  Range both;
  for (int c = 0; c < 4; ++c) {
    both.low[c] = a.low[c] < b.low[c] ? a.low[c] : b.low[c];
    both.high[c] = a.high[c] > b.high[c] ? a.high[c] : b.high[c];
  }
  return both;
}

// A union of ranges. There are several where a device may choose between texels, faces or levels;
// a value between two choices is not allowed, nor are channels from different ones.
class Allowed {
 public:
  void add(const Range& range) {
    if (count_ < ranges_.size()) {
      ranges_[count_++] = range;
    } else {
      ranges_.back() = hull(ranges_.back(), range);
    }
  }
  std::span<const Range> ranges() const { return {ranges_.data(), count_}; }
  bool contains(const Value& value, int channels) const {
    for (const Range& range : ranges()) {
      if (range.contains(value, channels)) return true;
    }
    return false;
  }

 private:
  std::array<Range, 24> ranges_;  // Eight texels on each of three levels.
  size_t count_ = 0;
};

}  // namespace hip_cts::sampling
