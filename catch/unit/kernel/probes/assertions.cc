// In a file of its own, because any later #include <cassert> would replace HIP's macro.

#undef NDEBUG
#include <cassert>

#include <hip/hip_runtime.h>

__global__ void assertFlag(unsigned* results, unsigned forbiddenThread) {
  const bool isAllowed = threadIdx.x != forbiddenThread;
  assert(isAllowed);
  results[threadIdx.x] = 1;
}

__global__ void assertComparison(unsigned* results, unsigned forbiddenThread) {
  assert(threadIdx.x != forbiddenThread);
  results[threadIdx.x] = 1;
}

extern "C" void run(bool compares, unsigned* results, unsigned threads, unsigned forbiddenThread) {
  (compares ? assertComparison : assertFlag)<<<1, threads>>>(results, forbiddenThread);
}
