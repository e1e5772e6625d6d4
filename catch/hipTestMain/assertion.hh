#pragma once

#include <string>

#include "hip_test_harness.hh"

namespace hip_cts::inline harness {

// Like pass(), with the text that -s shows.
void passCheck(const char* text, Place place);

}  // namespace hip_cts::inline harness
