#include "marking_graph.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipGraphInstantiate_RunsOnlyWhenLaunched,
              "[hipGraphCreate][hipGraphInstantiate][hipGraphLaunch][hipGraphExecDestroy]"
              "[hipGraphDestroy][smoke]") {
  const Journal journal;
  MarkingGraph graph(journal);
  graph.addChain({1, 2, 3});
  GraphExec exec(graph);
  HIP_CHECK(hipDeviceSynchronize());
  journal.check({});
  checkRun(exec, journal, {1, 2, 3});
  HIP_CHECK(hipGraphExecDestroy(exec.release()));
  HIP_CHECK(hipGraphDestroy(graph.release()));
}

// CUDA programming guide: instantiation takes a snapshot of the graph.
HIP_TEST_CASE(Unit_hipGraphInstantiate_TakesASnapshot, "[hipGraphInstantiate][hipGraphDestroy]") {
  const Journal journal;
  MarkingGraph graph(journal);
  const Nodes chain = graph.addChain({1, 2});
  const GraphExec before(graph);
  const MarkKernel changed(journal, 7);
  HIP_CHECK(hipGraphKernelNodeSetParams(chain[0], &changed.params));
  graph.add(3, {chain[1]});
  const GraphExec after(graph);
  HIP_CHECK(hipGraphDestroy(graph.release()));

  checkRun(before, journal, {1, 2});
  checkRun(after, journal, {7, 2, 3});
}

HIP_TEST_CASE(Unit_hipGraphInstantiate_EmptyGraph, "[hipGraphInstantiate][hipGraphLaunch]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  subcase("no node", [&] { checkRun(graph, journal, {}); });
  graph.addEmpty();
  subcase("an empty node", [&] { checkRun(graph, journal, {}); });
}

HIP_TEST_CASE(Unit_hipGraphInstantiateWithFlags_TheGraphRuns, "[hipGraphInstantiateWithFlags]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  graph.addChain({1, 2});
  const auto checkWith = [&](unsigned long long flags) {
    GraphExecGuard exec;
    HIP_CHECK(hipGraphInstantiateWithFlags(exec.out(), graph, flags));
    checkRun(exec, journal, {1, 2});
  };
  subcase("none", [&] { checkWith(0); });
  subcase("free on launch", [&] { checkWith(hipGraphInstantiateFlagAutoFreeOnLaunch); });
#if HIP_CTS_HAS_NODE_PRIORITY_FLAG
  subcase("two together", [&] {
    checkWith(hipGraphInstantiateFlagAutoFreeOnLaunch | hipGraphInstantiateFlagUseNodePriority);
  });
#endif
}

HIP_TEST_CASE(Unit_hipGraphInstantiateWithParams_ReportsSuccess,
              "[hipGraphInstantiateWithParams]") {
#if HIP_CTS_HAS_INSTANTIATE_PARAMS
  const Journal journal;
  const MarkingGraph graph(journal);
  graph.addChain({1, 2});
  const Stream stream;
  for (const unsigned flags : {0u, unsigned{hipGraphInstantiateFlagUpload}}) {
    auto params = poisoned<hipGraphInstantiateParams>();
    params.flags = flags;
    params.uploadStream = stream;
    GraphExecGuard exec;
    HIP_CHECK(hipGraphInstantiateWithParams(exec.out(), graph, &params));
    CHECK(params.result_out == hipGraphInstantiateSuccess);
    CHECK(params.errNode_out == nullptr);
    checkRun(exec, journal, {1, 2});
  }
#else
  HIP_CTS_SKIP_ABSENT("hipGraphInstantiateWithParams");
#endif
}

HIP_TEST_CASE(Unit_hipGraphExecGetFlags_ReturnsInstantiationFlags, "[hipGraphExecGetFlags]") {
#if HIP_CTS_HAS_GENERIC_NODES
  const Graph graph;
  for (const unsigned given : {0u, unsigned{hipGraphInstantiateFlagAutoFreeOnLaunch}}) {
    GraphExecGuard exec;
    HIP_CHECK(hipGraphInstantiateWithFlags(exec.out(), graph, given));
    auto flags = poisoned<unsigned long long>();
    HIP_CHECK(hipGraphExecGetFlags(exec, &flags));
    CHECK(flags == given);
  }
#else
  HIP_CTS_SKIP_ABSENT("hipGraphExecGetFlags");
#endif
}

// hip_runtime_api.h: it uploads the graph without running it.
HIP_TEST_CASE(Unit_hipGraphUpload_DoesNotRunTheGraph, "[hipGraphUpload]") {
#if HIP_CTS_HAS_GRAPH_UPLOAD
  const Journal journal;
  const MarkingGraph graph(journal);
  graph.addChain({1, 2});
  const GraphExec exec(graph);
  const Stream stream;
  HIP_CHECK(hipGraphUpload(exec, stream));
  HIP_CHECK(hipStreamSynchronize(stream));
  journal.check({});
  checkRun(exec, journal, {1, 2});
#else
  HIP_CTS_SKIP_ABSENT("hipGraphUpload");
#endif
}

HIP_TEST_CASE(Unit_hipGraphInstantiate_InvalidArguments,
              "[hipGraphCreate][hipGraphInstantiate][hipGraphLaunch][negative]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  hipGraphExec_t exec = nullptr;
  subcase("reserved flags", [] {
    GraphGuard other;
    HIP_CHECK_ERROR(hipGraphCreate(other.out(), 1), hipErrorInvalidValue);
  });
  subcase("no graph", [&] {
    HIP_CHECK_ERROR(hipGraphInstantiate(&exec, nullptr, nullptr, nullptr, 0), hipErrorInvalidValue);
  });
  subcase("nothing to launch",
          [] { HIP_CHECK_ERROR(hipGraphLaunch(nullptr, nullptr), hipErrorInvalidValue); });
  subcase("cycle", [&] {
    const Nodes chain = graph.addChain({1, 2, 3});
    HIP_CHECK(hipGraphAddDependencies(graph, &chain[2], &chain[1], 1));
    HIP_CHECK_ERROR(hipGraphInstantiate(&exec, graph, nullptr, nullptr, 0), hipErrorInvalidValue);
  });
}
