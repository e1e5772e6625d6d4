// hip-tests' options for math.
#pragma once

#include <cstdint>
#include <optional>

namespace hip_cts::math {

// -A: how many inputs to sample for each function.
std::optional<uint64_t> chosenIterations();

// -M: the most device memory that a sweep may use, in percent.
uint64_t memoryPercentage();

}  // namespace hip_cts::math
