// The requests with which a texture is tested.
#pragma once

#include "image.hh"
#include "sample.hh"

namespace hip_cts::sampling {

// An endless sequence, each request a function of the seed and its index. It starts with texel
// centres, then takes each axis through its edges and far outside; these do not depend on the
// seed. The rest are random: anywhere, at those same landmarks, and where weights are exact.
class Requests {
 public:
  // Visits at most `maxCentres` texels, spread evenly from the first to the last.
  Requests(const Texture& texture, const Image& image, uint64_t seed, size_t maxCentres);

  size_t fixedCount() const { return centres_ + landmarks_; }
  Request operator[](size_t index) const;
  // Gives the samples the requests from `first` on, and results that are marked as unwritten.
  void prepare(size_t first, std::span<Sample> samples) const;

 private:
  struct Target;
  class Dice;

  Target centre(size_t index) const;
  Target landmark(size_t index, Dice& dice) const;
  Target random(Dice& dice) const;
  Target randomSlice(Dice& dice) const;
  double landmarkOn(int size, size_t which) const;

  Request requestFor(const Target& target, Dice& dice) const;
  void setGradients(const Target& target, double cubeScale, Dice& dice, Request& request) const;

  Texture texture_;
  const Image* image_;
  uint64_t seed_;
  size_t centres_;
  size_t landmarks_;
};

}  // namespace hip_cts::sampling
