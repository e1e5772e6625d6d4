// One call of a fetch function. Kernels read and write this layout.
#pragma once

#include <cstddef>
#include <cstdint>

namespace hip_cts::sampling {

// The arguments of every fetch function; each function takes some of them.
struct Request {
  float at[3] = {};  // A coordinate, or a direction for a cubemap.
  int index = 0;     // tex1Dfetch's element.
  int layer = 0;
  int component = 0;  // The channel to gather.
  float level = 0;
  float dPdx[3] = {};
  float dPdy[3] = {};
};

// What a result holds until a kernel writes it.
inline constexpr uint32_t kUnwritten = 0xdbdbdbdb;

// Each channel as the bits of a float, or as an integer widened to 32 bits.
struct Result {
  uint32_t channels[4] = {kUnwritten, kUnwritten, kUnwritten, kUnwritten};
};

struct Sample {
  Request request;
  Result result{};
};

// Fewer than this are not worth another thread.
inline constexpr size_t kSamplesPerThread = 1024;

}  // namespace hip_cts::sampling
