// CUDA runtime API, cudaGraphExecUpdate: a graph of the same topology gives its parameters.
#include "marking_graph.hh"

using namespace hip_cts;

namespace {

void updateExec(hipGraphExec_t exec, hipGraph_t graph) {
  Node culprit = nullptr;
  auto result = hipGraphExecUpdateError;
  HIP_CHECK(hipGraphExecUpdate(exec, graph, &culprit, &result));
  CHECK(result == hipGraphExecUpdateSuccess);
}

}  // namespace

HIP_TEST_CASE(Unit_hipGraphExecUpdate_TakesNewParameters, "[hipGraphExecUpdate]") {
  const Journal journal;
  const auto checkUpdate = [&](const std::function<void(const MarkingGraph&, int)>& build) {
    const MarkingGraph graph(journal);
    build(graph, 2);
    const GraphExec exec(graph);
    MarkingGraph newer(journal);
    build(newer, 3);
    updateExec(exec, newer);
    newer.reset();
    checkRun(exec, journal, {1, 3});
    checkRun(graph, journal, {1, 2});
  };
  subcase("kernel", [&] {
    checkUpdate([](const MarkingGraph& graph, int mark) { graph.addChain({1, mark}); });
  });
  subcase("host function", [&] {
    HostMark marks[] = {{journal, 2}, {journal, 3}};
    checkUpdate([&](const MarkingGraph& graph, int mark) {
      graph.addHost(HostMark::append, &marks[mark - 2], {graph.add(1)});
    });
  });
  subcase("child graph", [&] {
    checkUpdate([&](const MarkingGraph& graph, int mark) {
      const MarkingGraph child(journal);
      child.add(mark);
      graph.addChild(child, {graph.add(1)});
    });
  });
  subcase("behind an empty node", [&] {
    checkUpdate([](const MarkingGraph& graph, int mark) {
      graph.add(mark, {graph.addEmpty({graph.add(1)})});
    });
  });
}

HIP_TEST_CASE(Unit_hipGraphExecUpdate_FromANewCapture, "[hipGraphExecUpdate]") {
  const Journal journal;
  const Stream stream;
  const auto captureStep = [&](int step) {
    return captureGraph(stream, [&] {
      journal.append(stream, step);
      journal.append(stream, -step);
    });
  };
  const GraphExec exec(captureStep(1));
  for (const int step : {2, 3}) {
    updateExec(exec, captureStep(step));
    checkRun(exec, journal, {step, -step});
  }
}

HIP_TEST_CASE(Unit_hipGraphExecUpdate_AnotherShape, "[hipGraphExecUpdate][negative]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  graph.addChain({1, 2, 3});
  const auto checkRefusedUpdate = [&](const char* name, hipGraphExecUpdateResult expected,
                                      void (*build)(const MarkingGraph&)) {
    subcase(name, [&] {
      const GraphExec exec(graph);
      const MarkingGraph other(journal);
      build(other);
      Node culprit = nullptr;
      auto result = hipGraphExecUpdateSuccess;
      HIP_CHECK_ERROR(hipGraphExecUpdate(exec, other, &culprit, &result),
                      hipErrorGraphExecUpdateFailure);
      CHECK(result == expected);
    });
  };
  constexpr auto kTopology = hipGraphExecUpdateErrorTopologyChanged;
  checkRefusedUpdate("a node more", kTopology, [](const MarkingGraph& other) {
    other.addChain({1, 2, 3, 4});
  });
  checkRefusedUpdate("an edge less", kTopology, [](const MarkingGraph& other) {
    other.addChain({1, 2});
    other.add(3);
  });
  checkRefusedUpdate("an edge moved", kTopology, [](const MarkingGraph& other) {
    other.add(3, {other.addChain({1, 2}).front()});
  });
  checkRefusedUpdate("a node of another kind", hipGraphExecUpdateErrorNodeTypeChanged,
                     [](const MarkingGraph& other) {
                       other.addEmpty({other.addChain({1, 2}).back()});
                     });
}
