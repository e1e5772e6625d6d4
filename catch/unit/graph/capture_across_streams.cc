// CUDA programming guide, "Cross-stream Dependencies and Events".
#include "marking_graph.hh"

using namespace hip_cts;

namespace {

struct ForkedCapture {
  Journal journal;
  Stream origin;
  Stream side;
  Event forked;
  Event joined;

  void fork() const { orderStreams(origin, side, forked); }
  void join() const { orderStreams(side, origin, joined); }
};

}  // namespace

HIP_TEST_CASE(Unit_hipStreamBeginCapture_ForkAndJoin,
              "[hipStreamBeginCapture][hipStreamWaitEvent][hipEventRecord][hipStreamIsCapturing]") {
  const ForkedCapture s;
  const auto checkDiamond = [&] {
    const GraphGuard graph = captureGraph(s.origin, [&] {
      s.journal.append(s.origin, 1);
      s.fork();
      CHECK(captureStatusOf(s.side) == hipStreamCaptureStatusActive);
      s.journal.append(s.side, 2);
      s.journal.append(s.origin, 2);
      s.join();
      s.journal.append(s.origin, 3);
    });
    CHECK(nodesOf(graph).size() == 4);
    CHECK(edgesOf(graph).size() == 4);
    checkRun(graph, s.journal, {1, 2, 2, 3});
  };
  checkDiamond();
  subcase("the same streams again", [&] {
    REQUIRE(captureStatusOf(s.side) == hipStreamCaptureStatusNone);
    checkDiamond();
  });
}

HIP_TEST_CASE(Unit_hipStreamBeginCapture_ForkBeforeAnyWork,
              "[hipStreamBeginCapture][hipStreamWaitEvent]") {
  const auto checkTwoRoots = [](const ForkedCapture& s) {
    const GraphGuard graph = captureGraph(s.origin, [&] {
      s.fork();
      s.journal.append(s.side, 1);
      s.journal.append(s.origin, 1);
      s.join();
    });
    CHECK(rootsOf(graph).size() == 2);
    checkRun(graph, s.journal, {1, 1});
  };
  subcase("new event", [&] { checkTwoRoots(ForkedCapture()); });
  // The event must forget the node that it stood for in the other graph.
  subcase("event from an earlier capture", [&] {
    const ForkedCapture s;
    const GraphGuard earlier = captureGraph(s.origin, [&] {
      s.journal.append(s.origin, 9);
      HIP_CHECK(hipEventRecord(s.forked, s.origin));
    });
    checkTwoRoots(s);
  });
}

HIP_TEST_CASE(Unit_hipStreamBeginCapture_ForkOfAFork,
              "[hipStreamBeginCapture][hipStreamWaitEvent]") {
  const ForkedCapture s;
  const Stream third;
  const Event out;
  const Event back;
  const GraphGuard graph = captureGraph(s.origin, [&] {
    s.journal.append(s.origin, 1);
    s.fork();
    s.journal.append(s.side, 2);
    orderStreams(s.side, third, out);
    s.journal.append(third, 3);
    orderStreams(third, s.side, back);
    s.join();
    s.journal.append(s.origin, 4);
  });
  checkRun(graph, s.journal, {1, 2, 3, 4});
}

HIP_TEST_CASE(Unit_hipStreamEndCapture_BrokenForks,
              "[hipStreamEndCapture][hipStreamWaitEvent][negative]") {
  const auto whileForked = [](const char* name,
                              void (*body)(const ForkedCapture&, StreamCapture&)) {
    // A runtime that mishandles these is left capturing, which would spoil later cases.
    childSubcase(name, [&] {
      const ForkedCapture s;
      StreamCapture capture(s.origin, hipStreamCaptureModeRelaxed);
      s.journal.append(s.origin, 1);
      s.fork();
      s.journal.append(s.side, 2);
      body(s, capture);
    });
  };
  whileForked("never joined", [](const ForkedCapture&, StreamCapture& capture) {
    GraphGuard graph;
    const hipError_t ended = capture.tryToEnd(graph);
    HIP_CHECK_ERROR(ended, hipErrorStreamCaptureUnjoined);
  });
  whileForked("ended on the fork", [](const ForkedCapture& s, StreamCapture&) {
    hipGraph_t graph = nullptr;
    HIP_CHECK_ERROR(hipStreamEndCapture(s.side, &graph), hipErrorStreamCaptureUnmatched);
  });
  whileForked("joined to another capture", [](const ForkedCapture& s, StreamCapture&) {
    const Stream other;
    const StreamCapture second(other, hipStreamCaptureModeRelaxed);
    HIP_CHECK_ERROR(hipStreamWaitEvent(other, s.forked, 0), hipErrorStreamCaptureMerge);
  });
}
