#include <hip/hip_runtime.h>

#include <hip/hip_cooperative_groups.h>

namespace cg = cooperative_groups;

__global__ void rankInNestedTile(unsigned* ranks) {
  const auto outer = cg::tiled_partition<16>(cg::this_thread_block());
  ranks[threadIdx.x] = cg::tiled_partition<4>(outer).thread_rank();
}

extern "C" void run(unsigned* ranks, unsigned threads) { rankInNestedTile<<<1, threads>>>(ranks); }
