#include <future>
#include <hip_test_journal.hh>

using namespace hip_cts;

namespace {

void forEachKindOfStream(const std::function<void(hipStream_t)>& body) {
  subcase("blocking", [&] { body(Stream()); });
  subcase("non-blocking", [&] { body(Stream(hipStreamNonBlocking)); });
  subcase("null", [&] { body(nullptr); });
  subcase("per-thread", [&] { body(hipStreamPerThread); });
}

// Checks that `wait` for an idle stream returns while a kernel is still running on another.
void checkIgnoresOtherStreams(void (*wait)(hipStream_t)) {
  const Journal journal;
  const Stream busy;
  const Stream idle;
  journal.page()->held = 1;
  std::promise<void> returned;
  const std::jthread releaser([&, signal = returned.get_future()] {
    signal.wait_for(kPatience);
    std::atomic_ref(journal.page()->held).store(0);
  });
  journal.append(busy, 1);
  wait(idle);
  journal.check({});
  returned.set_value();
  HIP_CHECK(hipStreamSynchronize(busy));
}

}  // namespace

HIP_TEST_CASE(Unit_hipStreamSynchronize_WaitsForAKernel, "[hipStreamSynchronize][smoke]") {
  forEachKindOfStream([](hipStream_t stream) {
    checkHostWaits(stream, [&] { HIP_CHECK(hipStreamSynchronize(stream)); });
  });
}

HIP_TEST_CASE(Unit_hipStreamSynchronize_WaitsForACallback, "[hipStreamSynchronize]") {
  forEachKindOfStream([](hipStream_t stream) {
    Gate gate(stream);
    CHECK(gate.blocks([&] { HIP_CHECK(hipStreamSynchronize(stream)); }));
  });
}

// In a fresh process the two streams have a hardware queue each.
HIP_TEST_CASE(Unit_hipStreamSynchronize_IgnoresOtherStreams,
              "[hipStreamSynchronize][hipStreamQuery][hipEventSynchronize]") {
  const auto check = [](const char* name, void (*wait)(hipStream_t)) {
    childSubcase(name, [&] { checkIgnoresOtherStreams(wait); },
                 {.environment = {"GPU_MAX_HW_QUEUES=4"}});
  };
  check("stream", [](hipStream_t stream) { HIP_CHECK(hipStreamSynchronize(stream)); });
  check("query", [](hipStream_t stream) { HIP_CHECK(hipStreamQuery(stream)); });
  check("event", [](hipStream_t stream) {
    const Event event;
    HIP_CHECK(hipEventRecord(event, stream));
    HIP_CHECK(hipEventSynchronize(event));
  });
}

HIP_TEST_CASE(Unit_hipStreamQuery_ReportsPendingWork, "[hipStreamQuery]") {
  forEachKindOfStream([](hipStream_t stream) {
    const Journal journal;
    HIP_CHECK(hipStreamQuery(stream));

    Gate gate(stream);
    HIP_CHECK_ERROR(hipStreamQuery(stream), hipErrorNotReady);
    journal.append(stream, 1);
    HIP_CHECK_ERROR(hipStreamQuery(stream), hipErrorNotReady);
    CHECK(gate.isClosed());

    gate.open();
    HIP_CHECK(hipStreamSynchronize(stream));
    HIP_CHECK(hipStreamQuery(stream));
  });
}

// Polling alone must see the work through, and success must not come before the result.
HIP_TEST_CASE(Unit_hipStreamQuery_PollingCompletes, "[hipStreamQuery]") {
  forEachKindOfStream([](hipStream_t stream) {
    checkHostWaits(stream, [&] {
      hipError_t state = hipErrorNotReady;
      while ((state = hipStreamQuery(stream)) == hipErrorNotReady) std::this_thread::yield();
      HIP_CHECK(state);
    });
  });
}
