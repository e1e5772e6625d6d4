// Memory calls from many host threads at once.
#include <latch>

#include "support/pool.hh"

using namespace hip_cts;

namespace {

constexpr size_t kThreads = 6;
constexpr size_t kShare = 1001;  // Bytes for each thread.

// Threads that each have a stream of their own.
class Workers {
 public:
  Workers() {
    while (streams_.size() < kThreads) streams_.emplace_back(hipStreamNonBlocking);
  }

  // Starts them together. Each calls `work` once a round.
  void run(const std::function<void(size_t thread, hipStream_t)>& work) const {
    const uint64_t rounds = byLevel(10, 50, 100, 1000, 10000);
    std::latch start(kThreads);
    std::vector<std::jthread> threads(kThreads);
    for (size_t thread = 0; thread < kThreads; ++thread) {
      threads[thread] = std::jthread([&, thread] {
        start.arrive_and_wait();
        for (uint64_t round = 0; round < rounds; ++round) work(thread, streams_[thread]);
      });
    }
    threads.clear();
    HIP_CHECK_THREAD_FINALIZE();
  }

 private:
  std::vector<Stream> streams_;
};

// Another thread that was given the same memory would spoil the result.
void useAlone(void* memory, size_t thread, hipStream_t stream) {
  Bytes result(kShare, kUntouched);
  HIP_CHECK_THREAD(hipMemsetAsync(memory, thread, kShare, stream));
  incrementBytes(memory, kShare, stream);
  HIP_CHECK_THREAD(hipMemcpyAsync(result.data(), memory, kShare, hipMemcpyDefault, stream));
  HIP_CHECK_THREAD(hipStreamSynchronize(stream));
  REQUIRE_THREAD(result == Bytes(kShare, thread + 1));
}

}  // namespace

HIP_TEST_CASE(Unit_hipMalloc_FromManyThreads, "[hipMalloc][hipFree][hipHostMalloc][hipHostFree]") {
  Workers().run([](size_t thread, hipStream_t stream) {
    const bool pinned = thread % 2 != 0;
    void* memory = nullptr;
    HIP_CHECK_THREAD(pinned ? hipHostMalloc(&memory, kShare, 0) : hipMalloc(&memory, kShare));
    useAlone(memory, thread, stream);
    HIP_CHECK_THREAD(pinned ? hipHostFree(memory) : hipFree(memory));
  });
}

HIP_TEST_CASE(Unit_hipMallocFromPoolAsync_FromManyThreads,
              "[hipMallocFromPoolAsync][hipFreeAsync]") {
  const Workers workers;
  const Pool pool;
  workers.run([&](size_t thread, hipStream_t stream) {
    void* memory = nullptr;
    HIP_CHECK_THREAD(hipMallocFromPoolAsync(&memory, kShare, pool, stream));
    useAlone(memory, thread, stream);
    HIP_CHECK_THREAD(hipFreeAsync(memory, stream));
  });
  HIP_CHECK(hipDeviceSynchronize());
  CHECK(pool.bytes(hipMemPoolAttrUsedMemCurrent) == 0);
}

// The threads share the null stream and its staging buffers, and their parts share words.
HIP_TEST_CASE(Unit_hipMemcpy_FromManyThreads, "[hipMemcpy]") {
  const Bytes contents = patternBytes(kThreads * kShare);
  const Allocation shared(Memory::Device, contents.size());
  Workers().run([&](size_t thread, hipStream_t) {
    const size_t start = thread * kShare;
    Bytes returned(kShare, kUntouched);
    HIP_CHECK_THREAD(
        hipMemcpy(shared.data() + start, &contents[start], kShare, hipMemcpyHostToDevice));
    HIP_CHECK_THREAD(
        hipMemcpy(returned.data(), shared.data() + start, kShare, hipMemcpyDeviceToHost));
    REQUIRE_THREAD(std::memcmp(returned.data(), &contents[start], kShare) == 0);
  });
  checkBytes(shared.read(), contents);
}
