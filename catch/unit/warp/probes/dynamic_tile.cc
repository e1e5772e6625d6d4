#include <hip/hip_runtime.h>

#include <hip/hip_cooperative_groups.h>

namespace cg = cooperative_groups;

__global__ void rankInDynamicTile(unsigned* ranks, unsigned width) {
  ranks[threadIdx.x] = cg::tiled_partition(cg::this_thread_block(), width).thread_rank();
}

extern "C" void run(unsigned* ranks, unsigned threads) {
  rankInDynamicTile<<<1, threads>>>(ranks, 4);
}
