#include "judge.hh"

#include <algorithm>
#include <atomic>
#include <bit>

#include "conversion.hh"
#include "oracle/parallel/parallel.hh"

namespace hip_cts::sampling {

// What a filter may make of some texels.
struct Judge::Blend {
  Range value;
  Range texels;  // The hull of the texels that went into it.
  int taps = 1;
  int weightBits = 0;  // The fractional bits that its combined weights need.

  // The blend of read(i) and read(i + 1) at any position in `steps`, which counts in 1/256.
  template <typename Read>
  static Blend across(Steps steps, const Read& read) {
    int64_t index = steps.low >> kWeightBits;
    Blend left = read(index);
    if (steps.high == index * kWeightSteps) return left;

    Blend right = read(index + 1);
    Blend result = between(left, right, steps, index);
    while (++index * kWeightSteps < steps.high) {
      left = right;
      right = read(index + 1);
      result = either(result, between(left, right, steps, index));
    }
    return result;
  }

  static Blend either(const Blend& a, const Blend& b) {
    return {hull(a.value, b.value), hull(a.texels, b.texels), std::max(a.taps, b.taps),
            std::max(a.weightBits, b.weightBits)};
  }

  // The part of `steps` that lies between positions `index` and `index + 1`.
  static Blend between(const Blend& left, const Blend& right, Steps steps, int64_t index) {
    const auto at = [&](int64_t step) {
      const double weight =
          std::clamp(static_cast<double>(step) / kWeightSteps - static_cast<double>(index), 0., 1.);
      Range mixed;
      for (int c = 0; c < 4; ++c) {
        mixed.low[c] = (1 - weight) * left.value.low[c] + weight * right.value.low[c];
        mixed.high[c] = (1 - weight) * left.value.high[c] + weight * right.value.high[c];
      }
      return mixed;
    };
    const int unusedBits =
        steps.low == steps.high ? std::countr_zero(static_cast<uint64_t>(steps.low)) : 0;
    return {hull(at(steps.low), at(steps.high)), hull(left.texels, right.texels),
            left.taps + right.taps,
            std::max(left.weightBits, right.weightBits) + kWeightBits - unusedBits};
  }
};

// A position on one level, face and layer.
struct Judge::Site {
  TexelAddress origin;
  Size size;
  std::array<Span, 3> texels;

  // The position among texel centres, as a linear filter sees it.
  Steps filterSteps(int axis) const {
    return inWeightSteps({texels[axis].low - 0.5, texels[axis].high - 0.5});
  }
};

Judge::Judge(const Texture& texture, const Image& image, size_t expectedSamples)
    : texture_(texture),
      image_(&image),
      border_(borderRangeOf(texture.format, texture.sampler.border)) {
  constexpr size_t kSamplesPerTexelToPayOff = 8;
  if (image.texelCount() > expectedSamples / kSamplesPerTexelToPayOff) return;
  converted_.reserve(image.texelCount());
  for (size_t ordinal = 0; ordinal < image.texelCount(); ++ordinal)
    converted_.push_back(convert(ordinal));
}

Allowed Judge::allowed(const Request& request) const {
  Allowed allowed;
  if (texture_.shape.geometry == Geometry::Buffer) {
    allowElement(request.index, allowed);
    return allowed;
  }
  for (const Position& position : positionsOf(texture_, request)) {
    if (texture_.lookup == Lookup::Gather) {
      const Site site = siteOf(request, position, texture_.visible().firstLevel);
      allowGathered(site, request.component, allowed);
    } else {
      allowSampled(request, position, allowed);
    }
  }
  return allowed;
}

bool Judge::accepts(const Sample& sample) const {
  return allowed(sample.request)
      .contains(valueOf(texture_.format, sample.result), texture_.resultChannels());
}

size_t Judge::countRejected(std::span<const Sample> samples) const {
  std::atomic<size_t> rejected = 0;
  inParallel(samples.size(), kSamplesPerThread, [&](size_t begin, size_t end) {
    rejected += std::ranges::count_if(samples.subspan(begin, end - begin),
                                      [&](const Sample& sample) { return !accepts(sample); });
  });
  return rejected;
}

Judge::Site Judge::siteOf(const Request& request, const Position& position, int64_t level) const {
  Site site{{{}, position.face, layerOf(texture_, request), static_cast<int>(level)},
            texture_.shape.sizeOf(static_cast<int>(level)),
            {{{0.5, 0.5}, {0.5, 0.5}, {0.5, 0.5}}}};
  for (int axis = 0; axis < texture_.shape.axes(); ++axis) {
    site.texels[axis] = texelCoordinate(texture_, position, axis, site.size[axis]);
  }
  return site;
}

bool Judge::blendsLevels() const {
  return texture_.sampler.mipFilter == Filter::Linear && texture_.shape.levels > 1;
}

Range Judge::convert(size_t ordinal) const {
  const bool isFiltered = texture_.shape.geometry != Geometry::Buffer &&
                          (texture_.sampler.filter == Filter::Linear || blendsLevels());
  const TexelBits texel = image_->at(ordinal);
  return isFiltered ? filterInputOf(texture_.format, texel) : rangeOf(texture_.format, texel);
}

Range Judge::read(const TexelAddress& address) const {
  if (std::ranges::min(address.at) == kBorder) return border_;
  const size_t ordinal = image_->ordinalOf(address);
  return converted_.empty() ? convert(ordinal) : converted_[ordinal];
}

// Linear memory ignores the sampler. Out of range, CUDA's guide leaves only clamp and a zero
// border.
void Judge::allowElement(int index, Allowed& allowed) const {
  const int clamped = resolve(Address::Clamp, index, texture_.shape.size[0]);
  allowed.add(read({{clamped, 0, 0}}));
  if (clamped != index) allowed.add({{}, {}});
}

void Judge::allowGathered(const Site& site, int component, Allowed& allowed) const {
  constexpr int kCorners[4][2] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
  const Steps x = site.filterSteps(0);
  const Steps y = site.filterSteps(1);
  for (int64_t j = y.low >> kWeightBits; j <= y.high >> kWeightBits; ++j) {
    for (int64_t i = x.low >> kWeightBits; i <= x.high >> kWeightBits; ++i) {
      Range gathered;
      for (int corner = 0; corner < 4; ++corner) {
        TexelAddress address = site.origin;
        address.at[0] =
            resolve(texture_.sampler.addressOn(0), i + kCorners[corner][0], site.size[0]);
        address.at[1] =
            resolve(texture_.sampler.addressOn(1), j + kCorners[corner][1], site.size[1]);
        Range texel = read(address);
        // These are the inputs of a filter, and may have been normalized to its precision.
        if (texture_.format.read != Read::Element) texel = finish({texel, texel});
        gathered.low[corner] = texel.low[component];
        gathered.high[corner] = texel.high[component];
      }
      allowed.add(gathered);
    }
  }
}

void Judge::allowNearest(const Site& site, Allowed& allowed) const {
  const auto forEachIndex = [&](int axis, const auto& visit) {
    const Span span = site.texels[axis];
    const auto last = static_cast<int64_t>(std::floor(span.high + texture_.edgeSlack));
    for (auto index = static_cast<int64_t>(std::floor(span.low)); index <= last; ++index) {
      visit(resolve(texture_.sampler.addressOn(axis), index, site.size[axis]));
    }
  };
  TexelAddress address = site.origin;
  forEachIndex(2, [&](int z) {
    forEachIndex(1, [&](int y) {
      forEachIndex(0, [&](int x) {
        address.at = {x, y, z};
        allowed.add(read(address));
      });
    });
  });
}

void Judge::allowSampled(const Request& request, const Position& position, Allowed& allowed) const {
  const Steps levels = inWeightSteps(levelOf(texture_, request, position.face));
  if (blendsLevels()) {
    const auto sample = [&](int64_t level) {
      return sampleLevel(siteOf(request, position, level));
    };
    allowed.add(finish(Blend::across(levels, sample)));
    return;
  }
  // The nearest level; halfway between two, either.
  const int64_t first = (levels.low + kWeightSteps / 2 - 1) >> kWeightBits;
  const int64_t last = (levels.high + kWeightSteps / 2) >> kWeightBits;
  for (int64_t level = first; level <= last; ++level) {
    const Site site = siteOf(request, position, level);
    if (texture_.sampler.filter == Filter::Linear) {
      allowed.add(finish(sampleLevel(site)));
    } else {
      allowNearest(site, allowed);
    }
  }
}

template <int Axis>
Judge::Blend Judge::filterAlong(const Site& site, const std::array<Steps, 3>& steps,
                                TexelAddress& address) const {
  if constexpr (Axis < 0) {
    const Range texel = read(address);
    return {texel, texel};
  } else {
    return Blend::across(steps[Axis], [&](int64_t index) {
      address.at[Axis] = resolve(texture_.sampler.addressOn(Axis), index, site.size[Axis]);
      return filterAlong<Axis - 1>(site, steps, address);
    });
  }
}

Judge::Blend Judge::sampleLevel(const Site& site) const {
  if (texture_.sampler.filter == Filter::Linear) {
    TexelAddress address = site.origin;
    return filterAlong<2>(site, {site.filterSteps(0), site.filterSteps(1), site.filterSteps(2)},
                          address);
  }
  Allowed nearest;
  allowNearest(site, nearest);
  Range any = nearest.ranges().front();
  for (const Range& range : nearest.ranges()) any = hull(any, range);
  return {any, any};
}

// The products of weights may be rounded to 1/256 as well. Sharing a weight of 1 among n texels
// takes n - 1 splits. The first is exact; each other may move 1/512 from one texel to another.
Range Judge::finish(const Blend& blend) const {
  Range range = blend.value;
  if (blend.weightBits > kWeightBits) {
    const double misplacedWeight = (blend.taps - 2) * 0.5 / kWeightSteps;
    for (int c = 0; c < 4; ++c) {
      const double error = misplacedWeight * (blend.texels.high[c] - blend.texels.low[c]);
      range.low[c] = std::max(range.low[c] - error, blend.texels.low[c]);
      range.high[c] = std::min(range.high[c] + error, blend.texels.high[c]);
    }
  }
  return withFilterRounding(texture_.format, range, blend.texels, blend.taps);
}

}  // namespace hip_cts::sampling
