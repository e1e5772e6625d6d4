#include <hip_test_threads.hh>

#include "marking_graph.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipStreamBeginCapture_RecordsInsteadOfRunning,
              "[hipStreamBeginCapture][hipStreamEndCapture][hipStreamIsCapturing][smoke]") {
  const Journal journal;
  const auto checkCapture = [&](hipStream_t stream, hipStreamCaptureMode mode) {
    journal.clear();
    CHECK(captureStatusOf(stream) == hipStreamCaptureStatusNone);
    StreamCapture capture(stream, mode);
    for (const int mark : {1, 2, 3}) journal.append(stream, mark);
    CHECK(captureStatusOf(stream) == hipStreamCaptureStatusActive);
    const GraphGuard graph = capture.end();
    CHECK(captureStatusOf(stream) == hipStreamCaptureStatusNone);

    journal.append(stream, 4);
    HIP_CHECK(hipStreamSynchronize(stream));
    journal.check({4});
    CHECK(nodesOf(graph).size() == 3);
    checkRun(graph, journal, {1, 2, 3});
  };
  const Stream stream;
  subcase("global", [&] { checkCapture(stream, hipStreamCaptureModeGlobal); });
  subcase("thread-local", [&] { checkCapture(stream, hipStreamCaptureModeThreadLocal); });
  subcase("relaxed", [&] { checkCapture(stream, hipStreamCaptureModeRelaxed); });
  subcase("per-thread stream",
          [&] { checkCapture(hipStreamPerThread, hipStreamCaptureModeGlobal); });
}

HIP_TEST_CASE(Unit_hipStreamEndCapture_NothingCaptured, "[hipStreamEndCapture]") {
  const Stream stream;
  const GraphGuard graph = captureGraph(stream, [] {});
  CHECK(nodesOf(graph).empty());
}

// CUDA programming guide: the id is unique over the life of the process.
HIP_TEST_CASE(Unit_hipStreamGetCaptureInfo_EachCaptureHasItsId, "[hipStreamGetCaptureInfo]") {
  const Stream first;
  const Stream second;
  std::set<unsigned long long> ids;
  for (hipStream_t stream : {first.get(), second.get(), first.get()}) {
    const StreamCapture capture(stream);
    auto status = hipStreamCaptureStatusNone;
    unsigned long long id = 0;
    HIP_CHECK(hipStreamGetCaptureInfo(stream, &status, &id));
    CHECK(status == hipStreamCaptureStatusActive);
    ids.insert(id);
  }
  CHECK(ids.size() == 3);
}

HIP_TEST_CASE(Unit_hipStreamBeginCapture_OtherStreamsKeepRunning, "[hipStreamBeginCapture]") {
  const Journal journal;
  const auto checkBeside = [&](hipStream_t capturing, hipStream_t running) {
    journal.clear();
    const GraphGuard graph = captureGraph(capturing, [&] {
      journal.append(capturing, 1);
      journal.append(running, 2);
    });
    HIP_CHECK(hipDeviceSynchronize());
    journal.check({2});
    checkRun(graph, journal, {1});
  };
  subcase("created stream", [&] { checkBeside(Stream(), Stream()); });
  subcase("null stream beside a non-blocking one",
          [&] { checkBeside(Stream(hipStreamNonBlocking), nullptr); });
}

// CUDA runtime API: an event from before the capture is no captured event.
HIP_TEST_CASE(Unit_hipEventQuery_EventFromBeforeTheCapture,
              "[hipEventQuery][hipStreamBeginCapture]") {
  const Stream stream;
  const Event event;
  HIP_CHECK(hipEventRecord(event, stream));
  HIP_CHECK(hipEventSynchronize(event));
  const StreamCapture capture(stream, hipStreamCaptureModeRelaxed);
  HIP_CHECK(hipEventQuery(event));
  CHECK(captureStatusOf(stream) == hipStreamCaptureStatusActive);
}

// CUDA runtime API: only a relaxed capture may end on another thread.
HIP_TEST_CASE(Unit_hipStreamEndCapture_OnAnotherThread, "[hipStreamEndCapture]") {
  const Journal journal;
  const auto endElsewhere = [&](hipStreamCaptureMode mode, hipGraph_t* graph) {
    const Stream stream;
    const StreamCapture capture(stream, mode);
    journal.append(stream, 1);
    return fromAnotherThread([&] { return hipStreamEndCapture(stream, graph); });
  };
  subcase("relaxed", [&] {
    GraphGuard graph;
    HIP_CHECK(endElsewhere(hipStreamCaptureModeRelaxed, graph.out()));
    checkRun(graph, journal, {1});
  });
  childSubcase("thread-local", [&] {
    hipGraph_t graph = nullptr;
    HIP_CHECK_ERROR(endElsewhere(hipStreamCaptureModeThreadLocal, &graph),
                    hipErrorStreamCaptureWrongThread);
  });
}

HIP_TEST_CASE(Unit_hipStreamBeginCapture_InvalidUse,
              "[hipStreamBeginCapture][hipStreamEndCapture][negative]") {
  const Stream stream;
  subcase("null stream", [] {
    HIP_CHECK_ERROR(hipStreamBeginCapture(nullptr, hipStreamCaptureModeGlobal),
                    hipErrorStreamCaptureUnsupported);
  });
  subcase("already capturing", [&] {
    const StreamCapture capture(stream);
    HIP_CHECK_ERROR(hipStreamBeginCapture(stream, hipStreamCaptureModeGlobal),
                    hipErrorIllegalState);
  });
  subcase("not capturing", [&] {
    hipGraph_t graph = nullptr;
    HIP_CHECK_ERROR(hipStreamEndCapture(stream, &graph), hipErrorIllegalState);
  });
}

HIP_TEST_CASE(Unit_hipStreamBeginCaptureToGraph_ExtendsTheGraph, "[hipStreamBeginCaptureToGraph]") {
#if HIP_CTS_HAS_CAPTURE_TO_GRAPH
  const Journal journal;
  const MarkingGraph graph(journal);
  const Node first = graph.add(1);
  const Stream stream;
  HIP_CHECK(
      hipStreamBeginCaptureToGraph(stream, graph, &first, nullptr, 1, hipStreamCaptureModeGlobal));
  CHECK(journal.tryToAppend(stream, 2) == hipSuccess);
  hipGraph_t ended = nullptr;
  HIP_CHECK(hipStreamEndCapture(stream, &ended));
  CHECK(ended == graph.get());
  checkRun(graph, journal, {1, 2});
#else
  HIP_CTS_SKIP_ABSENT("hipStreamBeginCaptureToGraph");
#endif
}
