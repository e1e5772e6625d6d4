// The results that the specification allows for a fetch. docs/texture-model.md gives the rules.
#pragma once

#include "footprint.hh"
#include "image.hh"
#include "range.hh"
#include "sample.hh"

namespace hip_cts::sampling {

// Any number of threads may share a judge. The image must outlive it.
class Judge {
 public:
  // `expectedSamples` affects only speed.
  Judge(const Texture& texture, const Image& image, size_t expectedSamples = 0);

  // No source covers NaN coordinates, or a cubemap direction that is zero or infinite.
  Allowed allowed(const Request& request) const;
  bool accepts(const Sample& sample) const;
  size_t countRejected(std::span<const Sample> samples) const;

  const Texture& texture() const { return texture_; }
  const Image& image() const { return *image_; }

 private:
  struct Blend;
  struct Site;

  Site siteOf(const Request& request, const Position& position, int64_t level) const;
  bool blendsLevels() const;
  Range convert(size_t ordinal) const;
  Range read(const TexelAddress& address) const;

  void allowElement(int index, Allowed& allowed) const;
  void allowGathered(const Site& site, int component, Allowed& allowed) const;
  void allowNearest(const Site& site, Allowed& allowed) const;
  void allowSampled(const Request& request, const Position& position, Allowed& allowed) const;

  template <int Axis>
  Blend filterAlong(const Site& site, const std::array<Steps, 3>& steps,
                    TexelAddress& address) const;
  Blend sampleLevel(const Site& site) const;
  Range finish(const Blend& blend) const;

  Texture texture_;
  const Image* image_;
  Range border_;
  std::vector<Range> converted_;  // Every texel, where they are few and the samples many.
};

}  // namespace hip_cts::sampling
