// Inputs as a function of seed and index, so that neither batch size nor thread count changes
// them. Being constexpr, these also run in kernels.
#pragma once

#include <cstdint>

namespace hip_cts {

// A bijection on 64 bits with the finaliser constants of SplitMix64.
constexpr uint64_t scramble(uint64_t x) {
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9ULL;
  x = (x ^ (x >> 27)) * 0x94d049bb133111ebULL;
  return x ^ (x >> 31);
}

constexpr uint64_t randomBits(uint64_t seed, uint64_t index) {
  return scramble(scramble(seed) + (index + 1) * 0x9e3779b97f4a7c15ULL);
}

// Uniform on [0, 1).
constexpr double randomUnit(uint64_t seed, uint64_t index) {
  return static_cast<double>(randomBits(seed, index) >> 11) * 0x1p-53;
}

}  // namespace hip_cts
