// From stored bits to the numbers that a fetch returns, and the precision of that step.
#pragma once

#include "range.hh"
#include "sample.hh"
#include "texture.hh"

namespace hip_cts::sampling {

// The exact value of one channel, leaving sRGB aside.
double valueOf(const Format& format, uint32_t bits);

Value valueOf(const Format& format, const Result& result);

// What reading a texel may give. A channel that the format lacks is 0, or 1 if it is the fourth.
Range rangeOf(const Format& format, const TexelBits& texel);

// The same for a texel on its way into a filter.
Range filterInputOf(const Format& format, const TexelBits& texel);

// What the border may give. Its colour reaches the device as floats, and is converted back.
Range borderRangeOf(const Format& format, const TexelBits& color);

// Adds the rounding of a filter's arithmetic to an exact blend of `taps` texels within `texels`.
Range withFilterRounding(const Format& format, Range blend, const Range& texels, int taps);

}  // namespace hip_cts::sampling
