#include "marking_graph.hh"

using namespace hip_cts;

namespace {

GraphGuard cloneOf(hipGraph_t graph) {
  GraphGuard clone;
  HIP_CHECK(hipGraphClone(clone.out(), graph));
  return clone;
}

Node twinOf(Node node, hipGraph_t clone) {
  Node twin = nullptr;
  HIP_CHECK(hipGraphNodeFindInClone(&twin, node, clone));
  return twin;
}

}  // namespace

HIP_TEST_CASE(Unit_hipGraphClone_OutlivesTheOriginal, "[hipGraphClone]") {
  const Journal journal;
  HostMark third{journal, 3};
  MarkingGraph child(journal);
  child.add(2);
  MarkingGraph graph(journal);
  const Node embedded = graph.addChild(child, {graph.addEmpty({graph.add(1)})});
  graph.addHost(HostMark::append, &third, {embedded});

  const GraphGuard clone = cloneOf(cloneOf(graph));
  graph.reset();
  child.reset();
  checkRun(clone, journal, {1, 2, 3});
}

HIP_TEST_CASE(Unit_hipGraphNodeFindInClone_FindsAnIndependentTwin,
              "[hipGraphClone][hipGraphNodeFindInClone]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  const Nodes chain = graph.addChain({1, 2, 3});
  const GraphGuard clone = cloneOf(graph);
  const Nodes twins = {twinOf(chain[0], clone), twinOf(chain[1], clone), twinOf(chain[2], clone)};
  CHECK(edgesOf(clone) == EdgeSet{{twins[0], twins[1]}, {twins[1], twins[2]}});

  const MarkKernel changed(journal, 7);
  HIP_CHECK(hipGraphKernelNodeSetParams(twins[1], &changed.params));
  graph.add(4, {chain[2]});
  checkRun(clone, journal, {1, 7, 3});
  checkRun(graph, journal, {1, 2, 3, 4});
}

// CUDA runtime API: the node was in the graph when it was cloned, and its twin is still there.
HIP_TEST_CASE(Unit_hipGraphNodeFindInClone_NoTwin, "[hipGraphNodeFindInClone][negative]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  const Node node = graph.add(1);
  const GraphGuard clone = cloneOf(graph);
  const auto checkNoTwin = [](Node original, hipGraph_t in) {
    Node twin = nullptr;
    HIP_CHECK_ERROR(hipGraphNodeFindInClone(&twin, original, in), hipErrorInvalidValue);
  };
  subcase("added later", [&] { checkNoTwin(graph.add(2), clone); });
  subcase("not a clone", [&] { checkNoTwin(node, Graph()); });
  subcase("twin destroyed", [&] {
    HIP_CHECK(hipGraphDestroyNode(twinOf(node, clone)));
    checkNoTwin(node, clone);
  });
}
