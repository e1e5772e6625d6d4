#include <hip/hip_runtime.h>

extern "C" hipError_t run(int* blocks, int* threads, const void* kernel, size_t sharedBytes,
                          int limit) {
  return hipOccupancyMaxPotentialBlockSizeWithFlags(blocks, threads, kernel, sharedBytes, limit,
                                                    hipOccupancyDefault);
}
