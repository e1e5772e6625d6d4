#pragma once

#include "oracle/math/profile.hh"

namespace hip_cts::math {

// That of --profile, or else the platform's own: OCML on AMD, CUDA on NVIDIA.
Profile chosenProfile();

}  // namespace hip_cts::math
