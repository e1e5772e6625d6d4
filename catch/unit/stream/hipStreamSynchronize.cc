#include <hip_test_journal.hh>

using namespace hip_cts;

namespace {

void forEachKindOfStream(const std::function<void(hipStream_t)>& body) {
  subcase("blocking", [&] { body(Stream()); });
  subcase("non-blocking", [&] { body(Stream(hipStreamNonBlocking)); });
  subcase("null", [&] { body(nullptr); });
  subcase("per-thread", [&] { body(hipStreamPerThread); });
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
