// One call adds a node of any kind, and two more change it.
#include "marking_graph.hh"

using namespace hip_cts;

#if HIP_CTS_HAS_GENERIC_NODES
namespace {

// Parameters of each kind for a node that appends one mark.
struct GenericMark {
  GenericMark(const Journal& journal, int mark)
      : kernel(journal, mark), host{journal, mark}, child(journal) {
    child.add(mark);
  }

  hipGraphNodeParams as(hipGraphNodeType type) {
    hipGraphNodeParams params{.type = type, .reserved0 = {}, .reserved1 = {}, .reserved2 = 0};
    if (type == hipGraphNodeTypeKernel) params.kernel = kernel.params;
    if (type == hipGraphNodeTypeHost) params.host = {HostMark::append, &host};
    if (type == hipGraphNodeTypeGraph) params.graph = {child};
    return params;
  }

  MarkKernel kernel;
  HostMark host;
  MarkingGraph child;
};

void checkGenericNode(hipGraphNodeType type) {
  const Journal journal;
  GenericMark marks[] = {{journal, 2}, {journal, 3}, {journal, 4}};
  const MarkingGraph graph(journal);
  const Node first = graph.add(1);
  Node node = nullptr;
  hipGraphNodeParams params = marks[0].as(type);
  HIP_CHECK(hipGraphAddNode(&node, graph, &first, 1, &params));
  CHECK(typeOf(node) == type);
  const GraphExec exec(graph);
  checkRun(exec, journal, {1, 2});

  subcase("changed in the executable", [&] {
    params = marks[1].as(type);
    HIP_CHECK(hipGraphExecNodeSetParams(exec, node, &params));
    checkRun(exec, journal, {1, 3});
  });
  subcase("changed in the graph", [&] {
    params = marks[2].as(type);
    HIP_CHECK(hipGraphNodeSetParams(node, &params));
    checkRun(graph, journal, {1, 4});
  });
}

}  // namespace
#endif

HIP_TEST_CASE(Unit_hipGraphAddNode_EachKind,
              "[hipGraphAddNode][hipGraphNodeSetParams][hipGraphExecNodeSetParams]") {
#if HIP_CTS_HAS_GENERIC_NODES
  subcase("kernel", [] { checkGenericNode(hipGraphNodeTypeKernel); });
  subcase("host function", [] { checkGenericNode(hipGraphNodeTypeHost); });
  subcase("child graph", [] { checkGenericNode(hipGraphNodeTypeGraph); });
  subcase("empty", [] {
    const Journal journal;
    const Graph graph;
    hipGraphNodeParams params = GenericMark(journal, 1).as(hipGraphNodeTypeEmpty);
    Node node = nullptr;
    HIP_CHECK(hipGraphAddNode(&node, graph, nullptr, 0, &params));
    CHECK(typeOf(node) == hipGraphNodeTypeEmpty);
  });
#else
  HIP_CTS_SKIP_ABSENT("hipGraphAddNode");
#endif
}
