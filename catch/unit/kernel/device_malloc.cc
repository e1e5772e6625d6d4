// CUDA C++ Programming Guide, "Dynamic Global Memory Allocation and Operations".

#include <algorithm>

#include "threads.hh"

namespace hip_cts::kernel {
namespace {

constexpr unsigned kAllocatingThreads = 2 * 40;

__host__ __device__ size_t blockBytes(unsigned thread) {
  return thread % 16 == 15 ? 5000 + thread : 1 + thread * thread % 300;
}

__global__ void allocateAndFill(unsigned char** blocks) {
  const unsigned thread = threadInGrid();
  blocks[thread] = static_cast<unsigned char*>(malloc(blockBytes(thread)));
  if (blocks[thread] != nullptr) memset(blocks[thread], thread, blockBytes(thread));
}

// Each thread takes over the memory that a thread of the other block allocated.
__global__ void countAndFree(unsigned char** blocks, unsigned* intactBytes) {
  const unsigned owner = kAllocatingThreads - 1 - threadInGrid();
  intactBytes[owner] = 0;
  if (blocks[owner] == nullptr) return;
  for (size_t i = 0; i < blockBytes(owner); ++i) intactBytes[owner] += blocks[owner][i] == owner;
  free(blocks[owner]);
}

__global__ void allocateRepeatedly(size_t bytes, unsigned rounds, void** last,
                                   unsigned* successes) {
  *successes = 0;
  for (unsigned round = 0; round < rounds; ++round) {
    *static_cast<void* volatile*>(last) = malloc(bytes);  // Or the compiler would drop the pair.
    *successes += *last != nullptr;
    free(*last);
  }
}

__global__ void reportAlignment(size_t bytes, unsigned* remainders) {
  void* volatile block = malloc(bytes);
  if (block != nullptr) remainders[threadIdx.x] = reinterpret_cast<uintptr_t>(block) % 16;
  __syncthreads();
  free(block);
}

__global__ void copyAndFill(unsigned char* bytes, unsigned to, unsigned from, unsigned count) {
  memcpy(bytes + to, bytes + from, count);
  memset(bytes + from, 0x100 + 9, count);  // Only the low byte counts.
}

unsigned successfulAllocations(size_t bytes, unsigned rounds) {
  const DeviceBuffer<void*> last(1);
  const DeviceBuffer<unsigned> successes(1);
  allocateRepeatedly<<<1, 1>>>(bytes, rounds, last.data(), successes.data());
  finishLaunch();
  return successes.download()[0];
}

}  // namespace

HIP_TEST_CASE(Unit_device_malloc_BlocksAreDistinctAndOutliveTheKernel, "[malloc][free]") {
  const DeviceBuffer<unsigned char*> blocks(kAllocatingThreads);
  const DeviceBuffer<unsigned> intactBytes(kAllocatingThreads);
  allocateAndFill<<<2, kAllocatingThreads / 2>>>(blocks.data());
  countAndFree<<<2, kAllocatingThreads / 2>>>(blocks.data(), intactBytes.data());
  checkEach(intactBytes, blockBytes);
}

HIP_TEST_CASE(Unit_device_malloc_AlignsTo16Bytes, "[malloc]") {
  for (const size_t bytes : {1, 16, 24, 40, 100, 5000}) {
    subcase(std::to_string(bytes) + " bytes", [&] {
      const DeviceBuffer<unsigned> remainders(32);
      reportAlignment<<<1, 32>>>(bytes, remainders.data());
      checkEach(remainders, [](unsigned) { return 0; });
    });
  }
}

// In all, far more than the default heap of 8 MiB.
HIP_TEST_CASE(Unit_device_free_MakesRoomAgain, "[malloc][free]") {
  CHECK(successfulAllocations(1 << 20, 64) == 64);
}

// That also frees a null pointer, which does nothing.
HIP_TEST_CASE(Unit_device_malloc_TooLargeGivesNull, "[malloc][free][negative]") {
  CHECK(successfulAllocations(size_t{1} << 50, 1) == 0);
}

HIP_TEST_CASE(Unit_device_new_ConstructsAndDeleteDestroys, "[new][delete]") {
  const DeviceBuffer<int> counts(4);  // Of live objects, after new, new[3], delete and delete[].
  probe<void(int*)>("new_and_delete")(counts.data());
  finishLaunch();
  checkEqual(counts.download(), std::vector{1, 4, 3, 0});
}

HIP_TEST_CASE(Unit_device_memcpy_AndMemsetKeepToTheirRange, "[memcpy][memset]") {
  std::vector<unsigned char> expected(200);
  for (const unsigned count : {0, 1, 2, 3, 4, 7, 64, 67}) {
    subcase(std::to_string(count) + " bytes", [&] {
      for (size_t i = 0; i < expected.size(); ++i) expected[i] = 20 + i;
      const DeviceBuffer<unsigned char> bytes(expected);
      copyAndFill<<<1, 1>>>(bytes.data(), 101, 2, count);
      std::copy_n(expected.begin() + 2, count, expected.begin() + 101);
      std::fill_n(expected.begin() + 2, count, 9);
      checkEach(bytes, [&](unsigned i) { return expected[i]; });
    });
  }
}

}  // namespace hip_cts::kernel
