#pragma once

#include "formats/record.hh"

namespace hip_cts::bench {

struct Timing {
  double seconds = 0;
  long peakMebibytes = 0;  // Of the largest process.
  std::vector<Record> records;

  // The sum of a figure over all records.
  double total(const std::string& figure) const;
};

// Runs a shell command in the build tree, with its bin/ on PATH. Throws if the run is not green,
// since the time of a failing run means nothing.
Timing timedRun(const std::string& command);

// The same for a test binary, behind the tree's launcher.
inline Timing timedBinary(const std::string& command) {
  return timedRun(HIP_CTS_LAUNCHER " " + command);
}

}  // namespace hip_cts::bench
