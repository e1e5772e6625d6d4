// Test data, and the judge of what a copy or fill left in memory. Includes no HIP header.
#pragma once

#include <cstdint>
#include <hip_test_harness.hh>
#include <vector>

namespace hip_cts {

using Bytes = std::vector<uint8_t>;

// What memory holds before the call under test.
inline constexpr uint8_t kUntouched = 0xdb;

// Seeded bytes, none of which is kUntouched. Each `variant` gives different ones.
Bytes patternBytes(size_t size, uint64_t variant = 0);

// Each byte plus one, as incrementBytes() leaves it.
Bytes incremented(Bytes bytes);

// One check. A failure tells apart bytes that are missing (not written), wrong, and stray (written
// where the memory should be untouched).
void checkBytes(const Bytes& actual, const Bytes& expected, Place place = Place::here());

}  // namespace hip_cts
