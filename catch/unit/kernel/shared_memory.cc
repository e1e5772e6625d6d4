// HIP's "C++ language extensions", "__shared__": memory that a block's threads have in common.

#include "threads.hh"

namespace hip_cts::kernel {
namespace {

constexpr unsigned kStaticWords = 100;

// The block fills the words with numbers of its own, and each thread sums some that others wrote.
__device__ __noinline__ void fillShared(unsigned* words, unsigned count, unsigned salt) {
  for (unsigned i = threadIdx.x; i < count; i += blockDim.x)
    words[i] = (blockIdx.x + salt) * count + i;
}

__device__ unsigned sumShared(const unsigned* words, unsigned count) {
  unsigned sum = 0;
  for (unsigned i = blockDim.x - 1 - threadIdx.x; i < count; i += blockDim.x) sum += words[i];
  return sum;
}

unsigned expectedSum(unsigned thread, unsigned blockSize, unsigned count, unsigned salt) {
  unsigned sum = 0;
  for (unsigned i = blockSize - 1 - thread % blockSize; i < count; i += blockSize) {
    sum += (thread / blockSize + salt) * count + i;
  }
  return sum;
}

__global__ void useStatic(unsigned* sums) {
  __shared__ unsigned words[kStaticWords];
  fillShared(words, kStaticWords, 1);
  __syncthreads();
  sums[threadInGrid()] = sumShared(words, kStaticWords);
}

__global__ void useDynamic(unsigned* sums, unsigned count) {
  HIP_DYNAMIC_SHARED(unsigned, dynamicWords)
  fillShared(dynamicWords, count, 1);
  __syncthreads();
  sums[threadInGrid()] = sumShared(dynamicWords, count);
}

__global__ void useBoth(unsigned* sums, unsigned count) {
  __shared__ unsigned words[kStaticWords];
  extern __shared__ unsigned dynamicWords[];
  fillShared(words, kStaticWords, 1);
  fillShared(dynamicWords, count, 50);
  __syncthreads();
  sums[threadInGrid()] = sumShared(words, kStaticWords) + sumShared(dynamicWords, count);
}

// Through a volatile, so that the compiler cannot answer from the declared alignment.
__device__ unsigned misalignment(void* pointer, unsigned alignment) {
  void* volatile opaque = pointer;
  return reinterpret_cast<uintptr_t>(opaque) % alignment;
}

__global__ void reportMisalignment(unsigned* results) {
  __shared__ char odd[3];
  __shared__ double real;
  __shared__ __attribute__((aligned(64))) char wide[5];
  extern __shared__ float4 dynamicVectors[];
  results[0] = misalignment(odd, 1) + misalignment(&real, alignof(double));
  results[1] = misalignment(wide, 64);
  results[2] = misalignment(dynamicVectors, alignof(float4));
}

}  // namespace

HIP_TEST_CASE(Unit_shared_StaticArrayBelongsToOneBlock, "[__shared__]") {
  const DeviceBuffer<unsigned> sums(40 * 70);
  useStatic<<<40, 70>>>(sums.data());
  checkEach(sums, [](unsigned thread) { return expectedSum(thread, 70, kStaticWords, 1); });
}

HIP_TEST_CASE(Unit_shared_DynamicArrayIsSizedAtLaunch, "[__shared__][HIP_DYNAMIC_SHARED]") {
  const auto check = [](unsigned count) {
    const DeviceBuffer<unsigned> sums(6 * 70);
    useDynamic<<<6, 70, count * sizeof(unsigned)>>>(sums.data(), count);
    checkEach(sums, [&](unsigned thread) { return expectedSum(thread, 70, count, 1); });
  };
  subcase("one word", [&] { check(1); });
  subcase("an odd size", [&] { check(1001); });
  subcase("the largest",
          [&] { check(deviceAttribute(hipDeviceAttributeMaxSharedMemoryPerBlock) / 4); });
}

HIP_TEST_CASE(Unit_shared_StaticAndDynamicDoNotOverlap, "[__shared__]") {
  constexpr unsigned kCount = 333;
  const DeviceBuffer<unsigned> sums(6 * 70);
  useBoth<<<6, 70, kCount * sizeof(unsigned)>>>(sums.data(), kCount);
  checkEach(sums, [](unsigned thread) {
    return expectedSum(thread, 70, kStaticWords, 1) + expectedSum(thread, 70, kCount, 50);
  });
}

HIP_TEST_CASE(Unit_shared_VariablesAreAligned, "[__shared__]") {
  const DeviceBuffer<unsigned> misalignments(3);
  reportMisalignment<<<1, 1, sizeof(float4)>>>(misalignments.data());
  checkEach(misalignments, [](unsigned) { return 0; });
}

}  // namespace hip_cts::kernel
