#include <hip_test_journal.hh>

using namespace hip_cts;

// The times themselves depend on the machine. How they relate does not.
HIP_TEST_CASE(Unit_hipEventElapsedTime_FollowsStreamOrder, "[hipEventElapsedTime]") {
  const auto between = [](hipEvent_t start, hipEvent_t stop) {
    float milliseconds = NAN;
    HIP_CHECK(hipEventElapsedTime(&milliseconds, start, stop));
    return milliseconds;
  };
  const Stream stream;
  const Event events[3] = {Event(), Event(), Event()};
  for (const Event& event : events) {
    Gate gate(stream);
    HIP_CHECK(hipEventRecord(event, stream));
    gate.openLater();
    HIP_CHECK(hipEventSynchronize(event));
  }
  const float first = between(events[0], events[1]);
  const float second = between(events[1], events[2]);
  const float whole = between(events[0], events[2]);
  CHECK(first > 0);
  CHECK(second > 0);
  CHECK(between(events[0], events[0]) == 0);
  CHECK(between(events[0], events[1]) == first);
  // hip_runtime_api.h gives a resolution of about 1 us, for each of three floats.
  CHECK(std::abs(first + second - whole) <= 3 * (1e-3f + whole * 0x1p-24f));
}

// The host's clock brackets the events on both sides, so load cannot break this. The factor of two
// is for the device's clock.
HIP_TEST_CASE(Unit_hipEventElapsedTime_IsInMilliseconds, "[hipEventElapsedTime]") {
  using Clock = std::chrono::steady_clock;
  using Milliseconds = std::chrono::duration<float, std::milli>;
  const Stream stream;
  const auto reach = [&](hipEvent_t event) {
    const Clock::time_point before = Clock::now();
    HIP_CHECK(hipEventRecord(event, stream));
    HIP_CHECK(hipEventSynchronize(event));
    return std::pair(before, Clock::now());
  };
  const Event start;
  const Event stop;
  const auto aroundStart = reach(start);
  giveHeadStart();
  const auto aroundStop = reach(stop);

  float elapsed = NAN;
  HIP_CHECK(hipEventElapsedTime(&elapsed, start, stop));
  CHECK(elapsed >= Milliseconds(aroundStop.first - aroundStart.second).count() / 2);
  CHECK(elapsed <= Milliseconds(aroundStop.second - aroundStart.first).count() * 2);
}

// hip_runtime_api.h names each of these errors.
HIP_TEST_CASE(Unit_hipEventElapsedTime_UnusableEvents, "[hipEventElapsedTime][negative]") {
  const Stream stream;
  const Event complete;
  HIP_CHECK(hipEventRecord(complete, stream));
  HIP_CHECK(hipEventSynchronize(complete));
  const auto checkEitherEnd = [&](hipEvent_t event, hipError_t error) {
    float milliseconds = 0;
    HIP_CHECK_ERROR(hipEventElapsedTime(&milliseconds, complete, event), error);
    HIP_CHECK_ERROR(hipEventElapsedTime(&milliseconds, event, complete), error);
  };
  subcase("null", [&] { checkEitherEnd(nullptr, hipErrorInvalidHandle); });
  subcase("never recorded", [&] { checkEitherEnd(Event(), hipErrorInvalidHandle); });
  subcase("untimed", [&] {
    const Event untimed(hipEventDisableTiming);
    HIP_CHECK(hipEventRecord(untimed, stream));
    HIP_CHECK(hipEventSynchronize(untimed));
    checkEitherEnd(untimed, hipErrorInvalidHandle);
  });
  subcase("pending", [&] {
    const Event pending;
    const Gate gate(stream);
    HIP_CHECK(hipEventRecord(pending, stream));
    checkEitherEnd(pending, hipErrorNotReady);
  });
  subcase("nowhere to put the time", [&] {
    HIP_CHECK_ERROR(hipEventElapsedTime(nullptr, complete, complete), hipErrorInvalidValue);
  });
}
