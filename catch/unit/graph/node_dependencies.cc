// Each call that adds a node takes its own list of dependencies.
#include "marking_graph.hh"

using namespace hip_cts;

namespace {

template <typename Add, typename... Parameters>
void checkKeepsDependencies(const char* kind, Add add, Parameters... parameters) {
  subcase(kind, [&] {
    const Journal journal;
    const MarkingGraph graph(journal);
    const Nodes after = {graph.add(1), graph.add(2), graph.add(3)};
    Node node = nullptr;
    HIP_CHECK(add(&node, graph, after.data(), after.size(), parameters...));
    CHECK(dependenciesOf(node) == NodeSet(after.begin(), after.end()));
    CHECK(rootsOf(graph) == NodeSet(after.begin(), after.end()));
  });
}

}  // namespace

HIP_TEST_CASE(Unit_hipGraphAddKernelNode_WorkKeepsItsDependencies,
              "[hipGraphAddKernelNode][hipGraphAddHostNode][hipGraphAddChildGraphNode]"
              "[hipGraphAddEmptyNode][hipGraphAddEventRecordNode][hipGraphAddEventWaitNode]") {
  const Journal journal;
  const MarkKernel kernel(journal, 4);
  const hipHostNodeParams host{[](void*) {}, nullptr};
  const MarkingGraph child(journal);
  child.add(4);
  const Event event;
  checkKeepsDependencies("kernel", hipGraphAddKernelNode, &kernel.params);
  checkKeepsDependencies("host", hipGraphAddHostNode, &host);
  checkKeepsDependencies("child", hipGraphAddChildGraphNode, child.get());
  checkKeepsDependencies("empty", hipGraphAddEmptyNode);
  checkKeepsDependencies("event record", hipGraphAddEventRecordNode, event.get());
  checkKeepsDependencies("event wait", hipGraphAddEventWaitNode, event.get());
}

HIP_TEST_CASE(Unit_hipGraphAddMemcpyNode_TransfersKeepTheirDependencies,
              "[hipGraphAddMemcpyNode][hipGraphAddMemcpyNode1D][hipGraphAddMemsetNode]"
              "[hipGraphAddMemcpyNodeToSymbol][hipGraphAddMemcpyNodeFromSymbol]") {
  const DeviceBuffer<int> buffer(2);
  int* from = buffer.data();
  int* to = from + 1;
  constexpr size_t kSize = sizeof(int);
  constexpr hipMemcpyKind kKind = hipMemcpyDeviceToDevice;
  hipMemcpy3DParms copy{};
  copy.srcPtr = {from, kSize, kSize, 1};
  copy.dstPtr = {to, kSize, kSize, 1};
  copy.extent = {kSize, 1, 1};
  copy.kind = kKind;
  hipMemsetParams fill{};
  fill.dst = to;
  fill.elementSize = kSize;
  fill.width = fill.height = 1;
  checkKeepsDependencies("copy", hipGraphAddMemcpyNode, &copy);
  checkKeepsDependencies("linear copy", hipGraphAddMemcpyNode1D, to, from, kSize, kKind);
  checkKeepsDependencies("fill", hipGraphAddMemsetNode, &fill);
  checkKeepsDependencies("copy to a symbol", hipGraphAddMemcpyNodeToSymbol, deviceIntSymbol(), from,
                         kSize, 0, kKind);
  checkKeepsDependencies("copy from a symbol", hipGraphAddMemcpyNodeFromSymbol, to,
                         deviceIntSymbol(), kSize, 0, kKind);
}
