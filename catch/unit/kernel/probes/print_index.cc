#include <hip/hip_runtime.h>

#include <cstdio>

__global__ void printIndex() { printf("%u of %u\n", threadIdx.x, blockDim.x); }

extern "C" void run() { printIndex<<<1, 1>>>(); }
