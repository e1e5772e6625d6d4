#pragma once

#include "hip_test_harness.hh"

namespace hip_cts::inline harness {

// Runs the current section in a child if an expectation says that it crashes or hangs, and
// returns whether it did.
bool isolateIfFatal(Place place);

}  // namespace hip_cts::inline harness
