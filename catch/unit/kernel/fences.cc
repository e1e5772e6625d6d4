// CUDA C++ Programming Guide, "Memory Fence Functions": whoever in the fence's scope sees a write
// made after it also sees those made before it.

#include <atomic>
#include <hip_test_pinned.hh>

#include "threads.hh"

namespace hip_cts::kernel {
namespace {

// Each thread writes a value and signs in. The last of the group to do so adds all of them up.
template <bool kWholeGrid>
__global__ void lastOneSums(volatile unsigned* values, unsigned* arrivals, unsigned* sums) {
  const auto fence = [] { kWholeGrid ? __threadfence() : __threadfence_block(); };
  const unsigned group = kWholeGrid ? 0 : blockIdx.x;
  const unsigned size = kWholeGrid ? gridDim.x * blockDim.x : blockDim.x;
  values[threadInGrid()] = threadInGrid();
  fence();
  if (atomicAdd(&arrivals[group], 1) != size - 1) return;
  fence();
  unsigned sum = 0;
  for (unsigned i = 0; i < size; ++i) sum += values[group * size + i];
  sums[group] = sum;
}

template <bool kWholeGrid>
void checkLastOneSums() {
  constexpr unsigned kBlocks = 64, kThreads = kBlocks * 256, kGroups = kWholeGrid ? 1 : kBlocks;
  constexpr unsigned kSize = kThreads / kGroups;
  for (uint64_t round = 0; round < byLevel(2, 8, 32, 256, 2048); ++round) {
    const DeviceBuffer<unsigned> values(kThreads), sums(kGroups),
        arrivals(std::vector(kGroups, 0U));
    lastOneSums<kWholeGrid><<<kBlocks, 256>>>(values.data(), arrivals.data(), sums.data());
    checkEach(sums, [](unsigned group) { return group * kSize * kSize + kSize * (kSize - 1) / 2; });
    keepAlive();
  }
}

constexpr unsigned kMessages = 2000;

struct Mailbox {
  unsigned messages[kMessages];
  unsigned posted;
};

__global__ void postToHost(volatile Mailbox* mailbox) {
  for (unsigned i = 0; i < kMessages; ++i) {
    mailbox->messages[i] = i + 1;
    __threadfence_system();
    mailbox->posted = i + 1;
  }
}

}  // namespace

HIP_TEST_CASE(Unit_threadfence_block_PublishesToTheBlock, "[__threadfence_block]") {
  checkLastOneSums<false>();
}

HIP_TEST_CASE(Unit_threadfence_PublishesToTheDevice, "[__threadfence]") {
  checkLastOneSums<true>();
}

HIP_TEST_CASE(Unit_threadfence_system_PublishesToTheHost, "[__threadfence_system]") {
  const PinnedValue<Mailbox> mailbox;
  postToHost<<<1, 1>>>(mailbox.get());
  HIP_CHECK(hipGetLastError());

  // Each message is read as soon as it is announced, while the kernel may still be running.
  std::vector<unsigned> seen, expected;
  for (bool isRunning = true; isRunning;) {
    isRunning = hipStreamQuery(nullptr) == hipErrorNotReady;
    const unsigned posted = std::atomic_ref(mailbox->posted).load();
    while (seen.size() < posted) seen.push_back(mailbox->messages[seen.size()]);
  }
  while (expected.size() < kMessages) expected.push_back(expected.size() + 1);
  checkEqual(seen, expected);
}

}  // namespace hip_cts::kernel
