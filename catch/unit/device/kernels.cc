#include "kernels.hh"

namespace hip_cts {

__device__ int initialised = kInitialValue;

namespace {

constexpr unsigned kSumBlockSize = 64;

__global__ void __launch_bounds__(1024) countKernel(unsigned* count) { atomicAdd(count, 1U); }

__global__ void incrementKernel(unsigned* value) { ++*value; }

__global__ void sumKernel(unsigned* sum, unsigned words) {
  extern __shared__ unsigned shared[];
  for (unsigned i = threadIdx.x; i < words; i += kSumBlockSize) shared[i] = i + 1;
  __syncthreads();
  unsigned part = 0;
  for (unsigned i = threadIdx.x; i < words; i += kSumBlockSize) part += shared[words - 1 - i];
  atomicAdd(sum, part);
}

}  // namespace

void countThreads(unsigned* count, dim3 grid, dim3 block) { countKernel<<<grid, block>>>(count); }

const void* countThreadsKernel() { return reinterpret_cast<const void*>(countKernel); }

void increment(unsigned* value) { incrementKernel<<<1, 1>>>(value); }

void sumSharedMemory(unsigned* sum, unsigned words) {
  sumKernel<<<1, kSumBlockSize, words * sizeof(unsigned)>>>(sum, words);
}

const void* initialisedVariable() { return &initialised; }

}  // namespace hip_cts
