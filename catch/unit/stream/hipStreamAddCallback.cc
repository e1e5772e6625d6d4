// hip_runtime_api.h: a callback runs once, after earlier work, and blocks later work.
#include <hip_test_journal.hh>

using namespace hip_cts;

namespace {

void appendInCallback(hipStream_t, hipError_t, void* mark) { HostMark::append(mark); }
void appendSlowlyInCallback(hipStream_t, hipError_t, void* mark) { HostMark::appendSlowly(mark); }

}  // namespace

HIP_TEST_CASE(Unit_hipStreamAddCallback_RunsBetweenKernels, "[hipStreamAddCallback][smoke]") {
  const auto checkOn = [](hipStream_t stream) {
    const Journal journal;
    HostMark second{journal, 2};
    HostMark fourth{journal, 4};
    const HeldMark held(journal, 1);
    journal.append(stream, 1);
    HIP_CHECK(hipStreamAddCallback(stream, appendInCallback, &second, 0));
    journal.append(stream, 3);
    HIP_CHECK(hipStreamAddCallback(stream, appendSlowlyInCallback, &fourth, 0));
    journal.append(stream, 5);
    HIP_CHECK(hipStreamSynchronize(stream));
    journal.check({1, 2, 3, 4, 5});
  };
  subcase("created stream", [&] { checkOn(Stream()); });
  subcase("null stream", [&] { checkOn(nullptr); });
  subcase("per-thread stream", [&] { checkOn(hipStreamPerThread); });
}

HIP_TEST_CASE(Unit_hipStreamAddCallback_ReceivesStreamAndStatus, "[hipStreamAddCallback]") {
  struct Received {
    hipStream_t stream = nullptr;
    hipError_t status = hipErrorUnknown;
  } received;
  const auto note = [](hipStream_t stream, hipError_t status, void* data) {
    *static_cast<Received*>(data) = {stream, status};
  };
  const Stream stream;
  HIP_CHECK(hipStreamAddCallback(stream, note, &received, 0));
  HIP_CHECK(hipStreamSynchronize(stream));
  CHECK(received.stream == stream.get());
  CHECK(received.status == hipSuccess);
}

HIP_TEST_CASE(Unit_hipStreamAddCallback_ManyRunOnceInOrder, "[hipStreamAddCallback]") {
  const Stream stream;
  const Journal journal;
  Marks marks;
  std::vector<HostMark> entries;
  for (int mark = 1; mark <= 200; ++mark) entries.push_back({journal, marks.emplace_back(mark)});

  for (HostMark& entry : entries) {
    HIP_CHECK(hipStreamAddCallback(stream, appendInCallback, &entry, 0));
  }
  HIP_CHECK(hipStreamSynchronize(stream));
  journal.check(marks);
}

HIP_TEST_CASE(Unit_hipStreamAddCallback_NullStreamWaitsForOthers, "[hipStreamAddCallback]") {
  const Stream blocking;
  const Journal journal;
  HostMark second{journal, 2};
  const HeldMark held(journal, 1);
  journal.append(blocking, 1);
  HIP_CHECK(hipStreamAddCallback(nullptr, appendInCallback, &second, 0));
  HIP_CHECK(hipDeviceSynchronize());
  journal.check({1, 2});
}

HIP_TEST_CASE(Unit_hipStreamAddCallback_InvalidArguments, "[hipStreamAddCallback][negative]") {
  const Stream stream;
  const Journal journal;
  HostMark mark{journal, 1};
  HIP_CHECK_ERROR(hipStreamAddCallback(stream, appendInCallback, &mark, 1), hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipStreamAddCallback(stream, nullptr, &mark, 0), hipErrorInvalidValue);
  HIP_CHECK(hipStreamSynchronize(stream));
  journal.check({});
}
