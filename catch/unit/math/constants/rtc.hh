#pragma once

#include <string>
#include <vector>

#include "constants/reading.hh"

namespace hip_cts::constants {

// hipRTC promises no standard header, but it finds those of the machine that it runs on.
bool rtcFinds(const std::string& header);

// Compiles the expressions with hipRTC, after `preamble`, and reads them in a kernel.
std::vector<Reading> readUnderRtc(const std::string& preamble,
                                  const std::vector<const char*>& expressions);

}  // namespace hip_cts::constants
