// The arguments and the answer of the kernels that report how they were launched.
#pragma once

#include <cstdint>

namespace hip_cts {

struct OddSized {
  char letters[3];
};

struct alignas(16) OverAligned {
  int64_t low;
  int64_t high;
};

struct Inspection;

// Laid out as the kernels' parameters are, with padding of every kind between them.
struct InspectArguments {
  Inspection* inspection;
  char tiny;
  double real;
  short small;
  OddSized odd;
  OverAligned wide;
  uint64_t sharedBytes;  // How much dynamic shared memory to try out.
  uint64_t last;
};

struct Inspection {
  InspectArguments arguments;
  unsigned grid[3];
  unsigned block[3];
  unsigned threads;
  unsigned indexSum;      // Of every thread's position in the grid, modulo 2^32.
  unsigned sharedErrors;  // Bytes of shared memory that lost what was written to them.
};

// With a pointer, this fills the 4 KiB that every platform allows for arguments.
struct LargeArgument {
  uint32_t words[1022];
};

inline constexpr int kBoundedThreads = 128;
inline constexpr int kBoundedSharedBytes = 1024;

// The bounded kernel has launch bounds and static shared memory.
enum class InspectorKind { kPlain, kBounded };

inline const char* inspectorName(InspectorKind kernel) {
  return kernel == InspectorKind::kPlain ? "inspect" : "inspectBounded";
}

}  // namespace hip_cts
