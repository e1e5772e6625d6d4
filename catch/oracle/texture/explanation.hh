// Puts a rejected sample into words.
#pragma once

#include <string>
#include <vector>

#include "judge.hh"

namespace hip_cts::sampling {

struct Tap {
  TexelAddress address;  // Any axis at kBorder makes it the border.
  double weight;
};

// The texels that an exact sampler reads, with their weights. For a gather, its four in order.
std::vector<Tap> tapsOf(const Texture& texture, const Request& request);

// Several lines: the arguments, the result, what was allowed, the texels and weights that should
// have contributed, and the texel or channels that the result equals instead.
std::string explain(const Judge& judge, const Sample& sample);

}  // namespace hip_cts::sampling
