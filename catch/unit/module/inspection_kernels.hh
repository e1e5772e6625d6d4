// Compiled both into the binary and into a code object.
#pragma once

#include <hip/hip_runtime.h>

#include "inspection.hh"

namespace hip_cts {

__device__ inline unsigned threadsInBlock() { return blockDim.x * blockDim.y * blockDim.z; }
__device__ inline unsigned indexInBlock() {
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

__device__ inline void fillShared(unsigned char* bytes, unsigned count, unsigned salt) {
  for (unsigned i = indexInBlock(); i < count; i += threadsInBlock()) bytes[i] = i % 251 ^ salt;
}

// Reads from the far end, so that each thread sees bytes that others wrote.
__device__ inline void verifyShared(const unsigned char* bytes, unsigned count, unsigned salt,
                                    Inspection* inspection) {
  for (unsigned i = indexInBlock(); i < count; i += threadsInBlock()) {
    const unsigned at = count - 1 - i;
    if (bytes[at] != (at % 251 ^ salt)) atomicAdd(&inspection->sharedErrors, 1u);
  }
}

__device__ inline void inspectLaunch(const InspectArguments& arguments) {
  extern __shared__ unsigned char dynamicBytes[];
  Inspection* inspection = arguments.inspection;
  fillShared(dynamicBytes, arguments.sharedBytes, 0);
  __syncthreads();
  verifyShared(dynamicBytes, arguments.sharedBytes, 0, inspection);

  const unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  const unsigned index = block * threadsInBlock() + indexInBlock();
  atomicAdd(&inspection->threads, 1u);
  atomicAdd(&inspection->indexSum, index);
  if (index != 0) return;
  inspection->arguments = arguments;
  inspection->grid[0] = gridDim.x;
  inspection->grid[1] = gridDim.y;
  inspection->grid[2] = gridDim.z;
  inspection->block[0] = blockDim.x;
  inspection->block[1] = blockDim.y;
  inspection->block[2] = blockDim.z;
}

extern "C" __global__ void inspect(Inspection* inspection, char tiny, double real, short small,
                                   OddSized odd, OverAligned wide, uint64_t sharedBytes,
                                   uint64_t last) {
  inspectLaunch({inspection, tiny, real, small, odd, wide, sharedBytes, last});
}

extern "C" __global__ void __launch_bounds__(kBoundedThreads)
    inspectBounded(Inspection* inspection, char tiny, double real, short small, OddSized odd,
                   OverAligned wide, uint64_t sharedBytes, uint64_t last) {
  __shared__ unsigned char staticBytes[kBoundedSharedBytes];
  fillShared(staticBytes, kBoundedSharedBytes, 0xff);
  inspectLaunch({inspection, tiny, real, small, odd, wide, sharedBytes, last});
  verifyShared(staticBytes, kBoundedSharedBytes, 0xff, inspection);
}

}  // namespace hip_cts
