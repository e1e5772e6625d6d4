#include <hip_test_checkers.hh>
#include <hip_test_journal.hh>
#include <hip_test_threads.hh>

using namespace hip_cts;

namespace {

constexpr int kSubmitters = 8;
constexpr int kMarksEach = 40;

int markOf(int thread, int step) { return thread * kMarksEach + step + 1; }

// Every mark is there once, and each thread's marks are in the order it submitted them.
void checkEachThreadsOrder(const Journal& journal) {
  Marks marks = journal.marks();
  std::ranges::stable_sort(marks, {}, [](int mark) { return (mark - 1) / kMarksEach; });
  Marks expected;
  for (int mark = 1; mark <= kSubmitters * kMarksEach; ++mark) expected.push_back(mark);
  checkEqual(marks, expected);
}

}  // namespace

HIP_TEST_CASE(Unit_hipLaunchKernel_ThreadsShareAStream, "[hipLaunchKernel][hipStreamSynchronize]") {
  const auto checkOn = [](hipStream_t stream) {
    const Journal journal;
    onThreads(kSubmitters, [&](int thread) {
      for (int step = 0; step < kMarksEach; ++step) {
        HIP_CHECK_THREAD(journal.tryToAppend(stream, markOf(thread, step)));
      }
      HIP_CHECK_THREAD(hipStreamSynchronize(stream));
    });
    HIP_CHECK(hipDeviceSynchronize());
    checkEachThreadsOrder(journal);
  };
  subcase("created stream", [&] { checkOn(Stream()); });
  subcase("null stream", [&] { checkOn(nullptr); });
  subcase("per-thread streams", [&] { checkOn(hipStreamPerThread); });
}

// Each step has a new stream, tied to the one before by an event.
HIP_TEST_CASE(Unit_hipStreamCreate_FromManyThreads,
              "[hipStreamCreate][hipStreamDestroy][hipEventCreate][hipStreamWaitEvent]") {
  const Journal journal;
  onThreads(kSubmitters, [&](int thread) {
    StreamGuard previous;
    EventGuard done;
    for (int step = 0; step < kMarksEach; ++step) {
      StreamGuard stream;
      HIP_CHECK_THREAD(hipStreamCreate(stream.out()));
      if (step != 0) HIP_CHECK_THREAD(hipStreamWaitEvent(stream, done, 0));
      HIP_CHECK_THREAD(journal.tryToAppend(stream, markOf(thread, step)));
      HIP_CHECK_THREAD(hipEventCreate(done.out()));
      HIP_CHECK_THREAD(hipEventRecord(done, stream));
      previous = std::move(stream);
    }
    HIP_CHECK_THREAD(hipEventSynchronize(done));
  });
  checkEachThreadsOrder(journal);
}

HIP_TEST_CASE(Unit_hipEventSynchronize_ManyThreadsWait,
              "[hipEventSynchronize][hipStreamSynchronize]") {
  const Stream stream;
  const Event event;
  const Journal journal;
  const HeldMark held(journal, 1);
  journal.append(stream, 1);
  HIP_CHECK(hipEventRecord(event, stream));
  onThreads(kSubmitters, [&](int thread) {
    HIP_CHECK_THREAD(thread % 2 == 0 ? hipEventSynchronize(event) : hipStreamSynchronize(stream));
    REQUIRE_THREAD(journal.size() == 1);
  });
}
