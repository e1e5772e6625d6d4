#include "marking_graph.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipGraphAddHostNode_RunsBetweenKernels, "[hipGraphAddHostNode][smoke]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  HostMark second{journal, 2};
  HostMark fourth{journal, 4};
  const Node quick = graph.addHost(HostMark::append, &second, {graph.add(1)});
  const Node slow = graph.addHost(HostMark::appendSlowly, &fourth, {graph.add(3, {quick})});
  graph.add(5, {slow});
  const GraphExec exec(graph);
  subcase("first launch", [&] { checkRun(exec, journal, {1, 2, 3, 4, 5}); });
  // A runtime that keeps the first launch's state may damage the heap.
  childSubcase("later launch", [&] {
    runGraph(exec);
    journal.clear();
    const Stream stream;
    Gate gate(stream);
    HIP_CHECK(hipGraphLaunch(exec, stream));
    gate.openLater();
    HIP_CHECK(hipStreamSynchronize(stream));
    journal.check({1, 2, 3, 4, 5});
  });
}

HIP_TEST_CASE(Unit_hipGraphAddHostNode_TheStreamWaitsForIt, "[hipGraphAddHostNode]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  HostMark only{journal, 1};
  graph.addHost(HostMark::appendSlowly, &only);
  checkRun(graph, journal, {1});
}

HIP_TEST_CASE(Unit_hipGraphHostNodeSetParams_ChangesTheNode,
              "[hipGraphHostNodeSetParams][hipGraphHostNodeGetParams][hipGraphNodeGetType]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  HostMark before{journal, 1};
  HostMark after{journal, 2};
  const Node node = graph.addHost(HostMark::appendSlowly, &before);
  const hipHostNodeParams changed{HostMark::append, &after};
  HIP_CHECK(hipGraphHostNodeSetParams(node, &changed));

  hipHostNodeParams read{};
  HIP_CHECK(hipGraphHostNodeGetParams(node, &read));
  CHECK(typeOf(node) == hipGraphNodeTypeHost);
  CHECK((read.fn == changed.fn));
  CHECK(read.userData == &after);
  checkRun(graph, journal, {2});
}

HIP_TEST_CASE(Unit_hipGraphExecHostNodeSetParams_ChangesLaterLaunches,
              "[hipGraphExecHostNodeSetParams]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  HostMark before{journal, 2};
  HostMark after{journal, 3};
  const Node node = graph.addHost(HostMark::append, &before, {graph.add(1)});
  const hipHostNodeParams changed{HostMark::append, &after};
  subcase("and not the graph", [&] {
    const GraphExec exec(graph);
    HIP_CHECK(hipGraphExecHostNodeSetParams(exec, node, &changed));
    checkRun(exec, journal, {1, 3});
    checkRun(graph, journal, {1, 2});
  });
  // CUDA runtime API: launches that are already enqueued are not affected.
  subcase("and not a pending one", [&] {
    const GraphExec exec(graph);
    const Stream stream;
    journal.clear();
    Gate gate(stream);
    HIP_CHECK(hipGraphLaunch(exec, stream));
    HIP_CHECK(hipGraphExecHostNodeSetParams(exec, node, &changed));
    gate.open();
    HIP_CHECK(hipStreamSynchronize(stream));
    journal.check({1, 2});
  });
}

HIP_TEST_CASE(Unit_hipGraphAddHostNode_InvalidArguments,
              "[hipGraphAddHostNode][hipGraphHostNodeGetParams][negative]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  hipHostNodeParams params{};
  subcase("no function", [&] {
    Node node = nullptr;
    HIP_CHECK_ERROR(hipGraphAddHostNode(&node, graph, nullptr, 0, &params), hipErrorInvalidValue);
  });
  subcase("node of another kind", [&] {
    HIP_CHECK_ERROR(hipGraphHostNodeGetParams(graph.add(1), &params), hipErrorInvalidValue);
  });
}
