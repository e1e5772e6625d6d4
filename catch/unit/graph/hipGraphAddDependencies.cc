#include "marking_graph.hh"

using namespace hip_cts;

// The edges run against the order in which the nodes were made.
HIP_TEST_CASE(Unit_hipGraphAddDependencies_DecideTheOrder, "[hipGraphAddDependencies]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  const Nodes nodes = {graph.add(1), graph.add(2), graph.add(3), graph.add(4)};
  HIP_CHECK(hipGraphAddDependencies(graph, &nodes[1], &nodes[0], 3));
  CHECK(rootsOf(graph) == NodeSet{nodes[3]});
  CHECK(edgesOf(graph) ==
        EdgeSet{{nodes[3], nodes[2]}, {nodes[2], nodes[1]}, {nodes[1], nodes[0]}});
  checkRun(graph, journal, {4, 3, 2, 1});
}

HIP_TEST_CASE(Unit_hipGraphRemoveDependencies_FreeTheOrder, "[hipGraphRemoveDependencies]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  const Nodes chain = graph.addChain({1, 2, 3});
  HIP_CHECK(hipGraphRemoveDependencies(graph, &chain[0], &chain[1], 1));
  subcase("structure", [&] {
    CHECK(edgesOf(graph) == EdgeSet{{chain[1], chain[2]}});
    CHECK(rootsOf(graph) == NodeSet{chain[0], chain[1]});
    CHECK(dependenciesOf(chain[1]).empty());
  });
  subcase("new order", [&] {
    HIP_CHECK(hipGraphAddDependencies(graph, &chain[2], &chain[0], 1));
    checkRun(graph, journal, {2, 3, 1});
  });
}

HIP_TEST_CASE(Unit_hipGraphRemoveDependencies_SeveralAtOnce, "[hipGraphRemoveDependencies]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  const Nodes chain = graph.addChain({1, 2, 3, 4, 5});
  HIP_CHECK(hipGraphRemoveDependencies(graph, &chain[1], &chain[2], 3));
  CHECK(edgesOf(graph) == EdgeSet{{chain[0], chain[1]}});
}

// CUDA runtime API: both nodes belong to the graph, and it is an error to add an edge that exists
// or to remove one that does not.
HIP_TEST_CASE(
    Unit_hipGraphAddDependencies_InvalidEdges,
    "[hipGraphAddDependencies][hipGraphRemoveDependencies][hipGraphAddEmptyNode][negative]") {
  const Journal journal;
  const MarkingGraph other(journal);
  const Node foreign = other.addEmpty();
  const auto checkInvalid = [&](const char* name, hipError_t (*change)(hipGraph_t, Node*)) {
    subcase(name, [&] {
      const MarkingGraph graph(journal);
      Nodes nodes = graph.addChain({1, 2});
      nodes.push_back(foreign);
      HIP_CHECK_ERROR(change(graph, nodes.data()), hipErrorInvalidValue);
      if (edgesOf(graph) != EdgeSet{{nodes[0], nodes[1]}}) failNow("the refusal changed the edges");
    });
  };
  checkInvalid("existing edge", [](hipGraph_t graph, Node* nodes) {
    return hipGraphAddDependencies(graph, &nodes[0], &nodes[1], 1);
  });
  checkInvalid("edge to itself", [](hipGraph_t graph, Node* nodes) {
    return hipGraphAddDependencies(graph, &nodes[0], &nodes[0], 1);
  });
  checkInvalid("edge to another graph", [](hipGraph_t graph, Node* nodes) {
    return hipGraphAddDependencies(graph, &nodes[1], &nodes[2], 1);
  });
  checkInvalid("removal of a missing edge", [](hipGraph_t graph, Node* nodes) {
    return hipGraphRemoveDependencies(graph, &nodes[1], &nodes[0], 1);
  });
  checkInvalid("new node with one dependency twice", [](hipGraph_t graph, Node* nodes) {
    const Node twice[] = {nodes[1], nodes[1]};
    Node added = nullptr;
    return hipGraphAddEmptyNode(&added, graph, twice, 2);
  });
}
