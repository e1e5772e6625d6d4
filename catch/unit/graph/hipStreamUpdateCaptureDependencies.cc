#include "marking_graph.hh"

using namespace hip_cts;

namespace {

struct CaptureInfo {
  hipGraph_t graph = nullptr;
  NodeSet dependencies;  // Of the next node to be captured.
};

CaptureInfo captureInfoOf(hipStream_t stream) {
  CaptureInfo info;
  auto status = hipStreamCaptureStatusNone;
  unsigned long long id = 0;
  const Node* nodes = nullptr;
  size_t count = 0;
  HIP_CHECK(hipStreamGetCaptureInfo_v2(stream, &status, &id, &info.graph, &nodes, &count));
  REQUIRE(status == hipStreamCaptureStatusActive);
  info.dependencies = {nodes, nodes + count};
  return info;
}

// Adds a node to the graph under capture, as a library that has no stream API would.
Node addDuringCapture(hipStream_t stream, const Journal& journal, int mark, const Nodes& after) {
  const MarkKernel kernel(journal, mark);
  Node node = nullptr;
  HIP_CHECK(hipGraphAddKernelNode(&node, captureInfoOf(stream).graph, after.data(), after.size(),
                                  &kernel.params));
  return node;
}

}  // namespace

HIP_TEST_CASE(Unit_hipStreamGetCaptureInfo_v2_ShowsTheGraphSoFar, "[hipStreamGetCaptureInfo_v2]") {
  const Journal journal;
  const Stream stream;
  StreamCapture capture(stream);
  CHECK(captureInfoOf(stream).dependencies.empty());
  journal.append(stream, 1);
  const CaptureInfo first = captureInfoOf(stream);
  REQUIRE(first.dependencies.size() == 1);
  CHECK(nodesOf(first.graph) == first.dependencies);

  journal.append(stream, 2);
  CHECK(captureInfoOf(stream).dependencies == dependentsOf(*first.dependencies.begin()));
  CHECK(capture.end().get() == first.graph);
}

HIP_TEST_CASE(Unit_hipStreamUpdateCaptureDependencies_SplicesANodeIn,
              "[hipStreamUpdateCaptureDependencies][hipStreamGetCaptureInfo_v2]") {
  const Journal journal;
  const Stream stream;
  const auto checkSplice = [&](unsigned flags) {
    StreamCapture capture(stream);
    journal.append(stream, 1);
    const Node first = *captureInfoOf(stream).dependencies.begin();
    Node spliced = addDuringCapture(stream, journal, 2, {first});
    HIP_CHECK(hipStreamUpdateCaptureDependencies(stream, &spliced, 1, flags));

    NodeSet expected = {spliced};
    if (flags == hipStreamAddCaptureDependencies) expected.insert(first);
    CHECK(captureInfoOf(stream).dependencies == expected);
    journal.append(stream, 3);
    CHECK(dependenciesOf(*captureInfoOf(stream).dependencies.begin()) == expected);
    checkRun(capture.end(), journal, {1, 2, 3});
  };
  subcase("set", [&] { checkSplice(hipStreamSetCaptureDependencies); });
  subcase("add", [&] { checkSplice(hipStreamAddCaptureDependencies); });
}

// CUDA runtime API: nodes that this call removes from the set do not count as unjoined.
HIP_TEST_CASE(Unit_hipStreamUpdateCaptureDependencies_StartsASecondRoot,
              "[hipStreamUpdateCaptureDependencies]") {
  const Journal journal;
  const Stream stream;
  const GraphGuard graph = captureGraph(stream, [&] {
    journal.append(stream, 1);
    HIP_CHECK(
        hipStreamUpdateCaptureDependencies(stream, nullptr, 0, hipStreamSetCaptureDependencies));
    journal.append(stream, 1);
  });
  CHECK(rootsOf(graph).size() == 2);
  checkRun(graph, journal, {1, 1});
}

HIP_TEST_CASE(Unit_hipStreamUpdateCaptureDependencies_NotCapturing,
              "[hipStreamUpdateCaptureDependencies][negative]") {
  HIP_CHECK_ERROR(
      hipStreamUpdateCaptureDependencies(Stream(), nullptr, 0, hipStreamSetCaptureDependencies),
      hipErrorIllegalState);
}
