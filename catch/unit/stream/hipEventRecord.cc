#include <hip_test_journal.hh>

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipEventQuery_FollowsTheLatestRecord,
              "[hipEventRecord][hipEventQuery][hipEventSynchronize]") {
  const Stream first;
  const Stream second;
  const Event event;
  for (hipStream_t stream : {first.get(), first.get(), second.get(), hipStream_t{}}) {
    Gate gate(stream);
    HIP_CHECK(hipEventRecord(event, stream));
    HIP_CHECK_ERROR(hipEventQuery(event), hipErrorNotReady);
    CHECK(gate.isClosed());
    CHECK(gate.blocks([&] { HIP_CHECK(hipEventSynchronize(event)); }));
    HIP_CHECK(hipEventQuery(event));
  }
}

HIP_TEST_CASE(Unit_hipEventQuery_PollingCompletes, "[hipEventQuery]") {
  const Stream stream;
  const Event event;
  checkHostWaits(stream, [&] {
    HIP_CHECK(hipEventRecord(event, stream));
    hipError_t state = hipErrorNotReady;
    while ((state = hipEventQuery(event)) == hipErrorNotReady) std::this_thread::yield();
    HIP_CHECK(state);
  });
}

HIP_TEST_CASE(Unit_hipEventSynchronize_IgnoresLaterWork, "[hipEventSynchronize][hipEventQuery]") {
  const Stream stream;
  const Event event;
  const Journal journal;
  journal.append(stream, 1);
  HIP_CHECK(hipEventRecord(event, stream));
  const Gate gate(stream);
  journal.append(stream, 2);

  HIP_CHECK(hipEventSynchronize(event));
  HIP_CHECK(hipEventQuery(event));
  CHECK(gate.isClosed());
  journal.check({1});
}

HIP_TEST_CASE(Unit_hipEventSynchronize_OutlivesTheStream,
              "[hipEventSynchronize][hipStreamDestroy]") {
  Stream stream;
  const Event event;
  checkHostWaits(stream, [&] {
    HIP_CHECK(hipEventRecord(event, stream));
    HIP_CHECK(hipStreamDestroy(stream.release()));
    HIP_CHECK(hipEventSynchronize(event));
  });
}

HIP_TEST_CASE(Unit_hipEventRecordWithFlags_RecordsLikeThePlainCall, "[hipEventRecordWithFlags]") {
#if HIP_CTS_HAS_EXTERNAL_EVENTS
  const Stream stream;
  const Event event;
  checkHostWaits(stream, [&] {
    HIP_CHECK(hipEventRecordWithFlags(event, stream, hipEventRecordDefault));
    HIP_CHECK(hipEventSynchronize(event));
  });
  HIP_CHECK_ERROR(hipEventRecordWithFlags(event, stream, 0x80), hipErrorInvalidValue);
#else
  HIP_CTS_SKIP_ABSENT("hipEventRecordWithFlags");
#endif
}

// CUDA programming guide, "Stream and Event Behavior".
HIP_TEST_CASE(Unit_hipEventRecord_StreamOfAnotherDevice, "[hipEventRecord][multigpu][negative]") {
  requireDevices(2);
  const Event event;
  HIP_CHECK(hipSetDevice(1));
  const Stream stream;
  HIP_CHECK_ERROR(hipEventRecord(event, stream), hipErrorInvalidHandle);
}

HIP_TEST_CASE(Unit_hipEventRecord_NullEvent,
              "[hipEventRecord][hipEventQuery][hipEventSynchronize][hipEventDestroy][negative]") {
  HIP_CHECK_ERROR(hipEventRecord(nullptr, nullptr), hipErrorInvalidHandle);
  HIP_CHECK_ERROR(hipEventQuery(nullptr), hipErrorInvalidHandle);
  HIP_CHECK_ERROR(hipEventSynchronize(nullptr), hipErrorInvalidHandle);
  HIP_CHECK_ERROR(hipEventDestroy(nullptr), hipErrorInvalidHandle);
}
