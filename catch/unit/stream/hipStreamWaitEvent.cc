#include <hip_test_journal.hh>

using namespace hip_cts;

namespace {

void linkByEvent(hipStream_t later, hipStream_t earlier, hipEvent_t event) {
  HIP_CHECK(hipEventRecord(event, earlier));
  HIP_CHECK(hipStreamWaitEvent(later, event, 0));
}

}  // namespace

HIP_TEST_CASE(Unit_hipStreamWaitEvent_OrdersTwoStreams,
              "[hipStreamWaitEvent][hipEventRecord][smoke]") {
  const Stream earlier(hipStreamNonBlocking);
  const Stream later(hipStreamNonBlocking);
  const auto checkWith = [&](hipEvent_t event) {
    checkWaits(later, earlier, [&] { linkByEvent(later, earlier, event); });
  };
  subcase("timed event", [&] { checkWith(Event()); });
  subcase("untimed event", [&] { checkWith(Event(hipEventDisableTiming)); });
  subcase("blocking event", [&] { checkWith(Event(hipEventBlockingSync)); });
  subcase("event that completed before", [&] {
    const Event event;
    HIP_CHECK(hipEventRecord(event, later));
    HIP_CHECK(hipEventSynchronize(event));
    checkWith(event);
  });
}

HIP_TEST_CASE(Unit_hipStreamWaitEvent_DoesNotBlockTheHost, "[hipStreamWaitEvent]") {
  const Stream earlier;
  const Stream later;
  const Event event;
  const Gate gate(earlier);
  linkByEvent(later, earlier, event);
  HIP_CHECK_ERROR(hipStreamQuery(later), hipErrorNotReady);
  CHECK(gate.isClosed());
}

HIP_TEST_CASE(Unit_hipStreamWaitEvent_PassesThroughAnEmptyStream, "[hipStreamWaitEvent]") {
  const Stream earlier;
  const Stream between;
  const Stream later;
  const Event first;
  const Event second;
  checkWaits(later, earlier, [&] {
    linkByEvent(between, earlier, first);
    linkByEvent(later, between, second);
  });
}

// hip_runtime_api.h: an event may be destroyed while it is pending.
HIP_TEST_CASE(Unit_hipStreamWaitEvent_OutlivesTheEvent, "[hipStreamWaitEvent][hipEventDestroy]") {
  const Stream earlier;
  const Stream later;
  Event event;
  checkWaits(later, earlier, [&] {
    linkByEvent(later, earlier, event);
    HIP_CHECK(hipEventDestroy(event.release()));
  });
}

// CUDA runtime API: before its first record, an event stands for no work.
HIP_TEST_CASE(Unit_hipStreamWaitEvent_UnrecordedEventHoldsNothing, "[hipStreamWaitEvent]") {
  const Stream stream;
  const Event event;
  HIP_CHECK(hipStreamWaitEvent(stream, event, 0));
  checkHostWaits(stream, [&] { HIP_CHECK(hipStreamSynchronize(stream)); });
}

// CUDA runtime API: the event may belong to another device.
HIP_TEST_CASE(Unit_hipStreamWaitEvent_AcrossDevices, "[hipStreamWaitEvent][multigpu]") {
  requireDevices(2);
  const Stream earlier;
  const Event event;
  HIP_CHECK(hipSetDevice(1));
  const Stream later;
  const Journal journal;

  HIP_CHECK(hipSetDevice(0));
  const HeldMark held(journal, 1);
  journal.append(earlier, 1);
  linkByEvent(later, earlier, event);
  HIP_CHECK(hipSetDevice(1));
  journal.append(later, 2);
  HIP_CHECK(hipStreamSynchronize(later));
  journal.check({1, 2});
}

HIP_TEST_CASE(Unit_hipStreamWaitEvent_InvalidArguments, "[hipStreamWaitEvent][negative]") {
  const Stream stream;
  const Event event;
  HIP_CHECK(hipEventRecord(event, stream));
  subcase("null event",
          [&] { HIP_CHECK_ERROR(hipStreamWaitEvent(stream, nullptr, 0), hipErrorInvalidHandle); });
  subcase("unknown flags",
          [&] { HIP_CHECK_ERROR(hipStreamWaitEvent(stream, event, 0x80), hipErrorInvalidValue); });
}
