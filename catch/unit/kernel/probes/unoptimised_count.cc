#include <hip/hip_runtime.h>

__global__ void countOddThreads(int* count) { *count = __syncthreads_count(threadIdx.x % 2); }

extern "C" void run(int* count, unsigned threads) { countOddThreads<<<1, threads>>>(count); }
