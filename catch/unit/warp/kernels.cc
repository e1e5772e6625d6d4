// A code object, built once for each warp size. Every kernel has each thread make one call.

#include <hip_test_bits.hh>
#include <hip_test_compat.hh>

#include <hip/hip_cooperative_groups.h>

#include "collectives.hh"

using namespace hip_cts;
using namespace hip_cts::warp;
namespace cg = cooperative_groups;

namespace {

constexpr uint64_t kNoSuchCall = 0xbadca11;

template <typename Function>
__device__ uint64_t withType(ValueType type, uint64_t bits, Function function) {
  switch (type) {
    case ValueType::kInt:
      return inLowBytes(function(fromLowBytes<int>(bits)));
    case ValueType::kUnsigned:
      return inLowBytes(function(fromLowBytes<unsigned>(bits)));
    case ValueType::kLong:
      return inLowBytes(function(fromLowBytes<long>(bits)));
    case ValueType::kUnsignedLong:
      return inLowBytes(function(fromLowBytes<unsigned long>(bits)));
    case ValueType::kLongLong:
      return inLowBytes(function(fromLowBytes<long long>(bits)));
    case ValueType::kFloat:
      return inLowBytes(function(fromLowBytes<float>(bits)));
    case ValueType::kDouble:
      return inLowBytes(function(fromLowBytes<double>(bits)));
    default:
      return function(fromLowBytes<unsigned long long>(bits));
  }
}

__device__ bool isShuffle(Call call) { return call.collective <= Collective::kShuffleXor; }

// `width` is the shuffle's last argument, or nothing.
template <typename... Width>
__device__ uint64_t shuffle(Call call, Thread thread, Width... width) {
  return withType(call.type, thread.value, [&](auto value) {
    switch (call.collective) {
      case Collective::kShuffle:
        return __shfl(value, thread.operand, width...);
      case Collective::kShuffleUp:
        return __shfl_up(value, thread.operand, width...);
      case Collective::kShuffleDown:
        return __shfl_down(value, thread.operand, width...);
      default:
        return __shfl_xor(value, thread.operand, width...);
    }
  });
}

__device__ uint64_t callPlain(Call call, Thread thread) {
  if (isShuffle(call))
    return call.width ? shuffle(call, thread, call.width) : shuffle(call, thread);
#if HIP_CTS_HAS_PLAIN_VOTES
  if (call.collective == Collective::kAll) return __all(thread.value) != 0;
  if (call.collective == Collective::kAny) return __any(thread.value) != 0;
  if (call.collective == Collective::kBallot) return __ballot(thread.value);
#endif
  return kNoSuchCall;
}

#if HIP_CTS_HAS_WARP_SYNC
template <typename... Width>
__device__ uint64_t shuffleSync(Call call, Thread thread, Width... width) {
  const LaneMask mask = thread.mask;
  return withType(call.type, thread.value, [&](auto value) {
    switch (call.collective) {
      case Collective::kShuffle:
        return __shfl_sync(mask, value, thread.operand, width...);
      case Collective::kShuffleUp:
        return __shfl_up_sync(mask, value, thread.operand, width...);
      case Collective::kShuffleDown:
        return __shfl_down_sync(mask, value, thread.operand, width...);
      default:
        return __shfl_xor_sync(mask, value, thread.operand, width...);
    }
  });
}

__device__ uint64_t callSync(Call call, Thread thread) {
  const LaneMask mask = thread.mask;
  if (isShuffle(call)) return shuffleSync(call, thread, call.width ? call.width : warpSize);
  if (call.collective == Collective::kAll) return __all_sync(mask, thread.value) != 0;
  if (call.collective == Collective::kAny) return __any_sync(mask, thread.value) != 0;
  if (call.collective == Collective::kBallot) return __ballot_sync(mask, thread.value);
  if (call.collective == Collective::kActiveMask) return __activemask();
  return withType(call.type, thread.value, [&](auto value) -> uint64_t {
    if (call.collective == Collective::kMatchAny) return __match_any_sync(mask, value);
    int allMatch = -1;
    const uint64_t lanes = __match_all_sync(mask, value, &allMatch);
    return call.collective == Collective::kMatchAll ? lanes : allMatch;
  });
}
#endif

template <typename Group>
__device__ uint64_t rankOrSize(const Group& group, bool wantsRank) {
  return wantsRank ? group.thread_rank() : group.size();
}

// What tiles and coalesced groups have in common.
template <typename Group>
__device__ uint64_t callGroup(const Group& group, Call call, Thread thread) {
  const unsigned long long value = thread.value;
  [[maybe_unused]] int allMatch = -1;
  switch (call.collective) {
    case Collective::kRank:
    case Collective::kSize:
      return rankOrSize(group, call.collective == Collective::kRank);
    case Collective::kShuffle:
      return group.shfl(value, thread.operand);
    case Collective::kShuffleUp:
      return group.shfl_up(value, thread.operand);
    case Collective::kShuffleDown:
      return group.shfl_down(value, thread.operand);
#if HIP_CTS_HAS_META_GROUPS
    case Collective::kMetaRank:
      return group.meta_group_rank();
    case Collective::kMetaSize:
      return group.meta_group_size();
#endif
#if HIP_CTS_HAS_GROUP_VOTES
    case Collective::kAll:
      return group.all(value) != 0;
    case Collective::kAny:
      return group.any(value) != 0;
    case Collective::kBallot:
      return group.ballot(value);
    case Collective::kMatchAny:
      return group.match_any(value);
    case Collective::kMatchAll:
      return group.match_all(value, allMatch);
    case Collective::kBinaryRank:
    case Collective::kBinarySize:
      return rankOrSize(cg::binary_partition(group, value != 0),
                        call.collective == Collective::kBinaryRank);
#endif
    default:
      return kNoSuchCall;
  }
}

#ifdef __GFX9__
constexpr unsigned kWidestTile = 64;
#else
constexpr unsigned kWidestTile = 32;
#endif

template <unsigned kWidth = kWidestTile>
__device__ uint64_t callTile(Call call, Thread thread) {
  if constexpr (kWidth > 1) {
    if (call.width != kWidth) return callTile<kWidth / 2>(call, thread);
  }
  const HIP_CTS_TILE(kWidth) tile = cg::tiled_partition<kWidth>(cg::this_thread_block());
  if (call.collective != Collective::kShuffleXor) return callGroup(tile, call, thread);
  return tile.shfl_xor(static_cast<unsigned long long>(thread.value), thread.operand);
}

__device__ uint64_t callDynamicTile(Call call, Thread thread) {
  const cg::thread_group tile = cg::tiled_partition(cg::this_thread_block(), call.width);
  if (call.collective == Collective::kRank || call.collective == Collective::kSize) {
    return rankOrSize(tile, call.collective == Collective::kRank);
  }
  return rankOrSize(cg::tiled_partition(tile, thread.operand),
                    call.collective == Collective::kPartitionRank);
}

__device__ uint64_t callCoalesced(Call call, Thread thread) {
  const cg::coalesced_group group = cg::coalesced_threads();
  if (call.collective != Collective::kPartitionRank &&
      call.collective != Collective::kPartitionSize) {
    return callGroup(group, call, thread);
  }
  return rankOrSize(cg::tiled_partition(group, call.width),
                    call.collective == Collective::kPartitionRank);
}

__device__ unsigned indexInBlock() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

template <uint64_t (*kCall)(Call, Thread)>
__device__ void callOnce(Call call, const Thread* threads, uint64_t* results) {
  const unsigned index = blockIdx.x * kBlockSize + indexInBlock();
  const Thread thread = threads[index];
  if (thread.mask >> indexInBlock() % warpSize & 1) results[index] = kCall(call, thread);
}

}  // namespace

#define HIP_CTS_WARP_KERNEL(name, function)                                              \
  extern "C" __global__ void name(Call call, const Thread* threads, uint64_t* results) { \
    callOnce<function>(call, threads, results);                                          \
  }

HIP_CTS_WARP_KERNEL(plain, callPlain)
HIP_CTS_WARP_KERNEL(tile, callTile<>)
HIP_CTS_WARP_KERNEL(dynamicTile, callDynamicTile)
HIP_CTS_WARP_KERNEL(coalesced, callCoalesced)
#if HIP_CTS_HAS_WARP_SYNC
HIP_CTS_WARP_KERNEL(synchronizing, callSync)
#endif

// Asks the hardware, not HIP: in a wave of 64, an RDNA GPU exchanges values only within each half.
extern "C" __global__ void describeWarp(WarpFacts* facts) {
  int last = warpSize - 1;
#ifdef __AMDGCN__
  last = __builtin_amdgcn_ds_bpermute(last * 4, indexInBlock());
#endif
  if (indexInBlock() == 0) *facts = {warpSize, last == warpSize - 1};
}
