// The inputs that run at every level, and go straight to MPFR.
#pragma once

#include <vector>

#include "oracle/math/references.hh"
#include "oracle/math/screen.hh"

namespace hip_cts::math {

// Combinations of special values, and for a function of one variable its hard cases: ties,
// multiples of pi/2, and the neighbours of its own zeros, poles and thresholds.
std::vector<Arguments> listedInputs(const Plan& plan, const Reference& reference);

}  // namespace hip_cts::math
