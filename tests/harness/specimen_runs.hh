#pragma once

#include "formats/record.hh"
#include "support/shell.hh"

namespace support {

inline const std::string kSpecimens = launch("Specimens");
inline constexpr int kFailed = 42;
inline constexpr int kUnsupported = 4;

inline hip_cts::Record recordOf(const Scratch& scratch, const std::string& name) {
  return hip_cts::readRecord(scratch / "results/Specimens" / (name + ".json"));
}

}  // namespace support
