// Memory calls from many host threads at once.
#include <sched.h>

#include <atomic>
#include <hip_test_devices.hh>
#include <hip_test_threads.hh>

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
    onThreads(kThreads, [&](int thread) {
      for (uint64_t round = 0; round < rounds; ++round) {
        work(thread, streams_[thread]);
        keepAlive();
      }
    });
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

void stayOn(int core) {
  cpu_set_t cores{};
  CPU_SET(core, &cores);
  HIPASSERT(sched_setaffinity(0, sizeof cores, &cores) == 0);
}

// The threads share a core and wake often, so that they interrupt the first in the middle of its
// calls. A runtime that has freed another thread's memory is past saving, so a failure aborts.
void allocateBothKindsAtOnce(int rounds) {
  constexpr size_t kSize = 16 << 20;  // Slow to release.
  constexpr std::chrono::microseconds kNap{500};
  const int core = sched_getcpu();
  std::atomic<int> round = 0;
  onThreads(kThreads, [&](int thread) {
    stayOn(core);
    void* memory = nullptr;
    while (round < rounds) {
      if (thread == 0) {
        HIPCHECK(hipHostMalloc(&memory, kSize, 0));
        std::memset(memory, 1, kSize);
        HIP_CHECK_THREAD(hipHostFree(memory));
        ++round;
      } else {
        std::this_thread::sleep_for(kNap);
        HIPCHECK(hipMalloc(&memory, kSize));
        std::this_thread::sleep_for(kNap);
        HIPCHECK(hipFree(memory));
      }
    }
  });
}

}  // namespace

HIP_TEST_CASE(Unit_hipMalloc_FromManyThreads, "[hipMalloc][hipFree][hipHostMalloc][hipHostFree]") {
  const auto allocate = [](bool (*isPinned)(size_t thread)) {
    Workers().run([&](size_t thread, hipStream_t stream) {
      const bool pinned = isPinned(thread);
      void* memory = nullptr;
      HIP_CHECK_THREAD(pinned ? hipHostMalloc(&memory, kShare, 0) : hipMalloc(&memory, kShare));
      useAlone(memory, thread, stream);
      HIP_CHECK_THREAD(pinned ? hipHostFree(memory) : hipFree(memory));
    });
  };
  subcase("device", [&] { allocate([](size_t) { return false; }); });
  subcase("pinned", [&] { allocate([](size_t) { return true; }); });
  // With several GPUs, the mixture is left to the next case, which provokes its race every time.
  if (deviceCount() > 1) return;
  subcase("both", [&] { allocate([](size_t thread) { return thread % 2 != 0; }); });
}

// Pinned memory belongs to every device, and its address can be reused as soon as one lets it go.
HIP_TEST_CASE(Unit_hipHostFree_SparesOtherThreadsMemory, "[hipHostFree][multigpu]") {
  if (deviceCount() == 1) return subcase("one GPU", [] { allocateBothKindsAtOnce(10); });
  subcase("several GPUs", [] { allocateBothKindsAtOnce(300); });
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
