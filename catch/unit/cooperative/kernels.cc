#include "kernels.hh"

#include <hip/hip_cooperative_groups.h>

namespace cg = cooperative_groups;
using namespace hip_cts::cooperative;

namespace {

// `first` is the place of the group's rank 0 in the whole launch.
template <typename Group>
__device__ void relay(const Group& group, Relay buffers, unsigned first) {
  const unsigned rank = group.thread_rank();
  const unsigned size = group.size();
  unsigned value = rank;
  for (unsigned round = 0; round < Relay::kRounds; ++round) {
    buffers.ring[first + rank] = value;
    group.sync();
    value = buffers.ring[first + (rank + Relay::stride(size)) % size];
    group.sync();
  }
  buffers.received[first + rank] = value;
}

}  // namespace

extern "C" __global__ void relayInGridKernel(Relay buffers) { relay(cg::this_grid(), buffers, 0); }

#if HIP_CTS_HAS_MULTI_GRID
extern "C" __global__ void relayInMultiGridKernel(Relay buffers) {
  relay(cg::this_multi_grid(), buffers, 0);
}
#endif

#ifndef HIP_CTS_CODE_OBJECT
namespace hip_cts::cooperative {
namespace {

__global__ void relayInTilesKernel(Relay buffers) {
  const HIP_CTS_TILE(8) tile = cg::tiled_partition<8>(cg::this_thread_block());
  relay(tile, buffers, blockIdx.x * blockDim.x + threadIdx.x / 8 * 8);
}

__global__ void relayInBlocksKernel(Relay buffers) {
  relay(cg::this_thread_block(), buffers, blockIdx.x * blockDim.x);
}

template <typename Group>
__device__ GroupView viewOf(const Group& group) {
  const cg::thread_group& base = group;
  return {static_cast<unsigned>(group.thread_rank()), static_cast<unsigned>(group.size()),
          static_cast<unsigned>(base.thread_rank()), static_cast<unsigned>(base.size())};
}

__global__ void describeGroupsKernel(ThreadView* views) {
  const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  const unsigned thread = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  cg::thread_block ownBlock = cg::this_thread_block();
  const dim3 groupIndex = ownBlock.group_index();
  const dim3 threadIndex = ownBlock.thread_index();
  views[block * blockDim.x * blockDim.y * blockDim.z + thread] = {
      viewOf(ownBlock),
      viewOf(cg::this_grid()),
      {groupIndex.x, groupIndex.y, groupIndex.z},
      {threadIndex.x, threadIndex.y, threadIndex.z},
      cg::this_grid().is_valid()};
}

#if HIP_CTS_HAS_MULTI_GRID
__global__ void describeMultiGridKernel(unsigned* answers) {
  cg::multi_grid_group grids = cg::this_multi_grid();
  if (!grids.is_valid()) return;
  answers[2 * grids.grid_rank()] = grids.grid_rank();
  answers[2 * grids.grid_rank() + 1] = grids.num_grids();
}
#endif

}  // namespace

const void* relayInTiles() { return reinterpret_cast<const void*>(relayInTilesKernel); }
const void* relayInBlocks() { return reinterpret_cast<const void*>(relayInBlocksKernel); }
const void* relayInGrid() { return reinterpret_cast<const void*>(relayInGridKernel); }
const void* describeGroups() { return reinterpret_cast<const void*>(describeGroupsKernel); }

#if HIP_CTS_HAS_MULTI_GRID
const void* relayInMultiGrid() { return reinterpret_cast<const void*>(relayInMultiGridKernel); }
const void* describeMultiGrid() { return reinterpret_cast<const void*>(describeMultiGridKernel); }
#endif

}  // namespace hip_cts::cooperative
#endif
