// A stand-in device for the judge's tests, which shares none of the judge's arithmetic. It rounds
// as an H100 was measured to, and handles float textures.
#pragma once

#include <functional>
#include <vector>

#include "oracle/texture/image.hh"
#include "oracle/texture/sample.hh"

namespace hip_cts::sampling {

// Faults to seed.
struct Flaws {
  double texelShift = 0;
  int weightError = 0;  // In 1/256, added to the fraction along x.
  std::function<void(TexelAddress&)> misaddress{};
};

Result sampleInFixedPoint(const Texture& texture, const Image& image, const Request& request,
                          const Flaws& flaws = {});

// The suite's requests for `texture`, with that sampler's results.
std::vector<Sample> samplesInFixedPoint(const Texture& texture, const Image& image, uint64_t seed,
                                        const Flaws& flaws = {});

}  // namespace hip_cts::sampling
