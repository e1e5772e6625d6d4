// Finds which rules a device broke, by judging its samples again under mistaken ones.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "judge.hh"

namespace hip_cts::sampling {

struct Finding {
  std::string fault;
  size_t witness;  // A rejected sample that shows this fault.
};

// The fewest faults that together account for every sample; none if no few do. So a device with a
// known fault and any further one is never given the known fault's diagnosis alone.
std::vector<Finding> diagnose(const Judge& judge, std::span<const Sample> samples);

}  // namespace hip_cts::sampling
