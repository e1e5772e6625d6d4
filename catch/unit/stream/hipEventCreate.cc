#include <hip_test_journal.hh>

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipEventCreate_StartsOutComplete,
              "[hipEventCreate][hipEventQuery][hipEventSynchronize][hipEventDestroy]") {
  EventGuard event;
  HIP_CHECK(hipEventCreate(event.out()));
  const Gate gate(nullptr);
  HIP_CHECK(hipEventQuery(event));
  HIP_CHECK(hipEventSynchronize(event));
  HIP_CHECK(hipEventDestroy(event.release()));
  CHECK(gate.isClosed());
}

HIP_TEST_CASE(Unit_hipEventCreateWithFlags_EveryKindWaits,
              "[hipEventCreateWithFlags][hipEventRecord][hipEventSynchronize][smoke]") {
  const std::pair<const char*, unsigned> kinds[] = {
      {"default", hipEventDefault},
      {"blocking", hipEventBlockingSync},
      {"untimed", hipEventDisableTiming},
      {"blocking and untimed", hipEventBlockingSync | hipEventDisableTiming},
      {"release to device", hipEventReleaseToDevice},
      {"release to system", hipEventReleaseToSystem},
  };
  const Stream stream;
  for (const auto& kind : kinds) {
    subcase(kind.first, [&] {
      const Event event(kind.second);
      checkHostWaits(stream, [&] {
        HIP_CHECK(hipEventRecord(event, stream));
        HIP_CHECK(hipEventSynchronize(event));
      });
    });
  }
}

HIP_TEST_CASE(Unit_hipEventCreateWithFlags_InvalidArguments,
              "[hipEventCreate][hipEventCreateWithFlags][negative]") {
  EventGuard event;
  subcase("unknown flags", [&] {
    HIP_CHECK_ERROR(hipEventCreateWithFlags(event.out(), 0x1000), hipErrorInvalidValue);
  });
  // hip_runtime_api.h: hipEventInterprocess needs hipEventDisableTiming.
  subcase("timed interprocess event", [&] {
    HIP_CHECK_ERROR(hipEventCreateWithFlags(event.out(), hipEventInterprocess),
                    hipErrorInvalidValue);
  });
  subcase("nowhere to put the event", [] {
    HIP_CHECK_ERROR(hipEventCreate(nullptr), hipErrorInvalidValue);
    HIP_CHECK_ERROR(hipEventCreateWithFlags(nullptr, 0), hipErrorInvalidValue);
  });
}

// hip_runtime_api.h: for a pending event "the function will return immediately".
HIP_TEST_CASE(Unit_hipEventDestroy_DoesNotWait, "[hipEventDestroy]") {
  const Stream stream;
  Event event;
  const Gate gate(stream);
  HIP_CHECK(hipEventRecord(event, stream));
  HIP_CHECK(hipEventDestroy(event.release()));
  CHECK(gate.isClosed());
}
