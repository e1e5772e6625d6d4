#include "marking_graph.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipGraphAddChildGraphNode_RunsAsOneNode,
              "[hipGraphAddChildGraphNode][hipGraphNodeGetType]") {
  const Journal journal;
  const auto checkBetween = [&](hipGraph_t child, const Marks& expected,
                                HeadStart headStart = HeadStart::kShort) {
    const MarkingGraph parent(journal);
    const Node node = parent.addChild(child, {parent.add(1)});
    parent.add(9, {node});
    CHECK(typeOf(node) == hipGraphNodeTypeGraph);
    const GraphExec exec(parent);
    // First the node before the child is the slow one, and then the child is.
    for (const int slow : {1, 2}) {
      journal.clear();
      const HeldMark held(journal, slow, slow == 1 ? headStart : HeadStart::kShort);
      runGraph(exec);
      journal.check(expected);
    }
  };
  subcase("chain", [&] {
    const MarkingGraph child(journal);
    child.addChain({2, 3});
    checkBetween(child, {1, 2, 3, 9});
  });
  subcase("parallel nodes", [&] {
    const MarkingGraph child(journal);
    for (int i = 0; i < 3; ++i) child.add(2);
    checkBetween(child, {1, 2, 2, 2, 9}, HeadStart::kLong);
  });
  subcase("nested", [&] {
    const MarkingGraph grandchild(journal);
    grandchild.addChain({2, 3});
    const MarkingGraph child(journal);
    child.add(4, {child.addChild(grandchild)});
    checkBetween(child, {1, 2, 3, 4, 9});
  });
  subcase("empty", [&] { checkBetween(Graph(), {1, 9}); });
}

// CUDA runtime API: the child graph is cloned in this call.
HIP_TEST_CASE(Unit_hipGraphAddChildGraphNode_ClonesTheChild, "[hipGraphAddChildGraphNode]") {
  const Journal journal;
  MarkingGraph child(journal);
  const MarkingGraph parent(journal);
  const Node node = child.add(1);
  const Node first = parent.addChild(child);
  child.add(2, {node});
  parent.addChild(child, {first});
  HIP_CHECK(hipGraphDestroy(child.release()));
  checkRun(parent, journal, {1, 1, 2});
}

// CUDA runtime API: this is no clone, so changes to it are changes to the node.
HIP_TEST_CASE(Unit_hipGraphChildGraphNodeGetGraph_ReturnsTheEmbeddedGraph,
              "[hipGraphChildGraphNodeGetGraph]") {
  const Journal journal;
  const MarkingGraph child(journal);
  child.add(1);
  const MarkingGraph parent(journal);
  hipGraph_t embedded = nullptr;
  HIP_CHECK(hipGraphChildGraphNodeGetGraph(parent.addChild(child), &embedded));
  const NodeSet nodes = nodesOf(embedded);
  REQUIRE(nodes.size() == 1);

  const MarkKernel changed(journal, 2);
  HIP_CHECK(hipGraphKernelNodeSetParams(*nodes.begin(), &changed.params));
  checkRun(parent, journal, {2});
  checkRun(child, journal, {1});
}

HIP_TEST_CASE(Unit_hipGraphExecChildGraphNodeSetParams_TakesNewParameters,
              "[hipGraphExecChildGraphNodeSetParams]") {
  const Journal journal;
  const MarkingGraph child(journal);
  child.addChain({1, 2});
  const MarkingGraph parent(journal);
  const Node node = parent.addChild(child);
  subcase("same topology", [&] {
    const GraphExec exec(parent);
    const MarkingGraph replacement(journal);
    replacement.addChain({3, 4});
    HIP_CHECK(hipGraphExecChildGraphNodeSetParams(exec, node, replacement));
    checkRun(exec, journal, {3, 4});
    checkRun(parent, journal, {1, 2});
  });
  // CUDA runtime API: the topology must match.
  subcase("other topology", [&] {
    const GraphExec exec(parent);
    const MarkingGraph replacement(journal);
    replacement.addChain({3, 4, 5});
    HIP_CHECK_REFUSED(hipGraphExecChildGraphNodeSetParams(exec, node, replacement));
    checkRun(exec, journal, {1, 2});
  });
}
