#pragma once

#include <vector>

#include "exact/table.hh"

namespace hip_cts::exact {

// Runs a row on the device, or skips the section if this architecture lacks its function.
std::vector<uint64_t> runOnDevice(Runner* runner, int row, const Signature& signature,
                                  const std::vector<uint64_t>& operands);

struct Suspects {
  uint64_t count = 0;
  // The first few thousand: each operand, and the lanes of its result.
  std::vector<uint64_t> operands;
  std::vector<uint64_t> results;
};

// Calls a function of one 32-bit value on `count` different operands (a power of two from 2^13),
// and screens the results on the device.
Suspects sweep(Runner* runner, int row, const Signature& signature, Screen screen, uint64_t count);

}  // namespace hip_cts::exact
