#include <hip/hip_runtime.h>

#include <hip/hip_cooperative_groups.h>

namespace cg = cooperative_groups;

__global__ void rankInDeducedTile(unsigned* ranks) {
  const auto tile = cg::tiled_partition<4>(cg::this_thread_block());
  tile.sync();
  ranks[threadIdx.x] = tile.thread_rank();
}

extern "C" void run(unsigned* ranks, unsigned threads) { rankInDeducedTile<<<1, threads>>>(ranks); }
