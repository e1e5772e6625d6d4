// hip_runtime_api.h: a disabled node acts as an empty one, and keeps its parameters.
#include "marking_graph.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipGraphNodeSetEnabled_KernelNode,
              "[hipGraphNodeSetEnabled][hipGraphNodeGetEnabled]") {
#if HIP_CTS_HAS_NODE_ENABLING
  const Journal journal;
  const MarkingGraph graph(journal);
  const Node middle = graph.addChain({1, 2, 3})[1];
  const auto checkEnabled = [&](hipGraphExec_t exec, unsigned expected, const Marks& marks) {
    unsigned enabled = 99;
    HIP_CHECK(hipGraphNodeGetEnabled(exec, middle, &enabled));
    CHECK(enabled == expected);
    checkRun(exec, journal, marks);
  };
  subcase("off and on again", [&] {
    const GraphExec exec(graph);
    checkEnabled(exec, 1, {1, 2, 3});
    HIP_CHECK(hipGraphNodeSetEnabled(exec, middle, 0));
    checkEnabled(exec, 0, {1, 3});
    checkEnabled(GraphExec(graph), 1, {1, 2, 3});
    HIP_CHECK(hipGraphNodeSetEnabled(exec, middle, 1));
    checkEnabled(exec, 1, {1, 2, 3});
  });
  // CUDA programming guide: an update leaves the state alone, and shows once the node is enabled.
  subcase("changed while off", [&] {
    const GraphExec exec(graph);
    HIP_CHECK(hipGraphNodeSetEnabled(exec, middle, 0));
    const MarkKernel changed(journal, 7);
    HIP_CHECK(hipGraphExecKernelNodeSetParams(exec, middle, &changed.params));
    checkEnabled(exec, 0, {1, 3});
    HIP_CHECK(hipGraphNodeSetEnabled(exec, middle, 1));
    checkEnabled(exec, 1, {1, 7, 3});
  });
#else
  HIP_CTS_SKIP_ABSENT("hipGraphNodeSetEnabled");
#endif
}

HIP_TEST_CASE(Unit_hipGraphNodeSetEnabled_CopiesAndFills, "[hipGraphNodeSetEnabled]") {
#if HIP_CTS_HAS_NODE_ENABLING
  const Stream stream;
  const DeviceBuffer<int> zero(std::vector{0});
  DeviceBuffer<int> target(1);
  const auto checkSwitches = [&](Body zeroTheTarget) {
    const GraphGuard graph = captureGraph(stream, zeroTheTarget);
    const GraphExec exec(graph);
    for (const unsigned enabled : {0, 1}) {
      target.poison();
      HIP_CHECK(hipGraphNodeSetEnabled(exec, *nodesOf(graph).begin(), enabled));
      runGraph(exec);
      checkEqual(target.download(), std::vector{enabled != 0 ? 0 : poisoned<int>()});
    }
  };
  subcase("fill", [&] {
    checkSwitches([&] { HIP_CHECK(hipMemsetAsync(target.data(), 0, sizeof(int), stream)); });
  });
  subcase("copy", [&] {
    checkSwitches([&] {
      HIP_CHECK(
          hipMemcpyAsync(target.data(), zero.data(), sizeof(int), hipMemcpyDeviceToDevice, stream));
    });
  });
  subcase("no other kind", [] {
    const Journal journal;
    const MarkingGraph graph(journal);
    const Node empty = graph.addEmpty();
    HIP_CHECK_ERROR(hipGraphNodeSetEnabled(GraphExec(graph), empty, 0), hipErrorInvalidValue);
  });
#else
  HIP_CTS_SKIP_ABSENT("hipGraphNodeSetEnabled");
#endif
}
