#include "inspection_kernels.hh"

__device__ int total = 5;
__device__ short untouched[7];
__constant__ int addends[3] = {10, 20, 30};

extern "C" __global__ void addToTotal() { total += addends[0] + addends[2] + untouched[6]; }

extern "C" __global__ void copyArgument(uint32_t* words, hip_cts::LargeArgument argument) {
  words[blockIdx.x] = argument.words[blockIdx.x];
}
