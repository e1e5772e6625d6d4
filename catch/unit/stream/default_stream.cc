// The null stream waits for every blocking stream of its device, and they wait for it.
#include <hip_test_journal.hh>

using namespace hip_cts;

namespace {

void checkLegacyOrdering(hipStream_t legacy) {
  const Stream blocking;
  subcase("waits for a blocking stream", [&] { checkWaits(legacy, blocking, [] {}); });
  subcase("holds a blocking stream back", [&] { checkWaits(blocking, legacy, [] {}); });
  subcase("orders two blocking streams", [&] {
    const Stream later;
    const Journal barrier;
    checkWaits(later, blocking, [&] { barrier.append(legacy, 1); });
  });
  // In a fresh process, no shared hardware queue can hide a missing wait.
  childSubcase("its synchronisation covers a blocking stream", [&] {
    Journal().append(legacy, 1);  // The first launch of a process is slow.
    checkHostWaits(
        blocking, [&] { HIP_CHECK(hipStreamSynchronize(legacy)); }, HeadStart::kLong);
  });
  childSubcase("its query covers a blocking stream", [&] {
    const Gate gate(blocking);
    HIP_CHECK_ERROR(hipStreamQuery(legacy), hipErrorNotReady);
  });
  subcase("its event covers a blocking stream", [&] {
    const Event event;
    checkHostWaits(blocking, [&] {
      HIP_CHECK(hipEventRecord(event, legacy));
      HIP_CHECK(hipEventSynchronize(event));
    });
  });
  subcase("waits for an event", [&] {
    const Stream other(hipStreamNonBlocking);
    const Event event;
    checkWaits(legacy, other, [&] {
      HIP_CHECK(hipEventRecord(event, other));
      HIP_CHECK(hipStreamWaitEvent(legacy, event, 0));
    });
  });
}

void checkOvertakes(hipStream_t later, hipStream_t earlier) {
  const Journal journal;
  Gate gate(earlier);
  journal.append(earlier, 1);
  journal.append(later, 2);
  while (journal.size() == 0 && gate.isClosed()) std::this_thread::yield();
  gate.open();
  HIP_CHECK(hipDeviceSynchronize());
  journal.check({2, 1});
}

}  // namespace

HIP_TEST_CASE(Unit_hipStreamDefault_SynchronisesWithTheNullStream,
              "[hipStreamCreateWithFlags][hipStreamSynchronize][hipStreamQuery][smoke]") {
  checkLegacyOrdering(nullptr);
}

HIP_TEST_CASE(Unit_hipStreamLegacy_IsTheNullStream,
              "[hipStreamSynchronize][hipStreamQuery][hipStreamGetFlags][hipStreamGetPriority]") {
#if HIP_CTS_HAS_LEGACY_STREAM
  checkLegacyOrdering(hipStreamLegacy);
  subcase("flags", [] {
    unsigned flags = 1;
    HIP_CHECK(hipStreamGetFlags(hipStreamLegacy, &flags));
    CHECK(flags == hipStreamDefault);
  });
  subcase("priority", [] {
    int priority = 1;
    HIP_CHECK(hipStreamGetPriority(hipStreamLegacy, &priority));
    CHECK(priority == 0);
  });
#else
  HIP_CTS_SKIP_ABSENT("hipStreamLegacy");
#endif
}

// hip_runtime_api.h: such a stream does not implicitly synchronise with the null stream. In a fresh
// process the two have a hardware queue each.
HIP_TEST_CASE(Unit_hipStreamNonBlocking_IgnoresTheNullStream, "[hipStreamCreateWithFlags]") {
  const auto body = [] {
    const Stream stream(hipStreamNonBlocking);
    checkOvertakes(stream, nullptr);
    checkOvertakes(nullptr, stream);
  };
  childSubcase("two streams", body, {.environment = {"GPU_MAX_HW_QUEUES=4"}});
}
