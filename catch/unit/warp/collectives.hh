// What the host asks of the kernels.
#pragma once

#include <cstdint>

namespace hip_cts::warp {

// Whose function it is. Each has a kernel of its own.
enum class Family { kPlain, kSync, kTile, kDynamicTile, kCoalesced };

enum class Collective {
  kShuffle,
  kShuffleUp,
  kShuffleDown,
  kShuffleXor,
  kAll,
  kAny,
  kBallot,
  kActiveMask,
  kMatchAny,
  kMatchAll,
  kMatchAllPredicate,
  kRank,
  kSize,
  kMetaRank,
  kMetaSize,
  kPartitionRank,  // In the group's tiled_partition by `width`.
  kPartitionSize,
  kBinaryRank,  // In the group's binary_partition by the value.
  kBinarySize,
};

enum class ValueType {
  kInt,
  kUnsigned,
  kLong,
  kUnsignedLong,
  kLongLong,
  kUnsignedLongLong,
  kFloat,
  kDouble
};

struct Call {
  Collective collective;
  int width = 0;  // Of a shuffle or a tile; 0 leaves a shuffle's default.
  ValueType type = ValueType::kUnsignedLongLong;
};

struct Thread {
  uint64_t value;  // The bits of a `type`, or a predicate.
  uint64_t mask;   // The lanes of its warp that make the call. The others branch round it.
  int operand;     // A source lane, a distance or a mask of lane bits.
};

// Blocks have this many threads in three dimensions, so that lanes follow the linear index.
inline constexpr unsigned kBlockSize = 128;

struct WarpFacts {
  int size;
  int exchangesAcrossAllLanes;
};

}  // namespace hip_cts::warp
