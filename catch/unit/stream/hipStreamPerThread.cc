// CUDA runtime API, "Stream synchronization behavior": each thread has a blocking stream of its
// own.
#include <hip_test_journal.hh>
#include <hip_test_threads.hh>

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipStreamPerThread_SynchronisesWithTheNullStream, "[hipLaunchKernel]") {
  subcase("waits for it", [] { checkWaits(hipStreamPerThread, nullptr, [] {}); });
  subcase("holds it back", [] { checkWaits(nullptr, hipStreamPerThread, [] {}); });
}

HIP_TEST_CASE(Unit_hipStreamPerThread_DiffersBetweenThreads, "[hipStreamQuery]") {
  const Journal journal;
  std::latch asked(1);
  std::latch finished(1);
  hipError_t answer = hipErrorUnknown;
  std::jthread other;
  {
    const Gate gate(hipStreamPerThread);
    // The thread outlives the gate, since its exit may wait for the device.
    other = std::jthread([&] {
      answer = hipStreamQuery(hipStreamPerThread);
      asked.count_down();
      finished.wait();
    });
    asked.wait();
    CHECK(hipStreamQuery(hipStreamPerThread) == hipErrorNotReady);
  }
  finished.count_down();
  HIP_CHECK(answer);
}

HIP_TEST_CASE(Unit_hipStreamPerThread_WorkOutlivesItsThread, "[hipLaunchKernel]") {
  const Journal journal;
  const HeldMark held(journal, 1);
  HIP_CHECK(fromAnotherThread([&] { return journal.tryToAppend(hipStreamPerThread, 1); }));
  HIP_CHECK(hipDeviceSynchronize());
  journal.check({1});
}

HIP_TEST_CASE(Unit_hipStreamPerThread_Events, "[hipEventRecord][hipStreamWaitEvent]") {
  const Stream other(hipStreamNonBlocking);
  const Event event;
  const auto checkLink = [&](hipStream_t later, hipStream_t earlier) {
    checkWaits(later, earlier, [&] {
      HIP_CHECK(hipEventRecord(event, earlier));
      HIP_CHECK(hipStreamWaitEvent(later, event, 0));
    });
  };
  subcase("records", [&] { checkLink(other, hipStreamPerThread); });
  subcase("waits", [&] { checkLink(hipStreamPerThread, other); });
}

// With HIP_API_PER_THREAD_DEFAULT_STREAM defined, a null stream means this one.
HIP_TEST_CASE(Unit_hipEventRecord_PerThreadDefaultStream, "[hipEventRecord][hipEventRecord_spt]") {
  const auto recordOnNull = probe<hipError_t(hipEvent_t)>("per_thread_record");
  const Stream other(hipStreamNonBlocking);
  const Event event;
  checkWaits(other, hipStreamPerThread, [&] {
    HIP_CHECK(recordOnNull(event));
    HIP_CHECK(hipStreamWaitEvent(other, event, 0));
  });
}
