#include "marking_graph.hh"

using namespace hip_cts;

namespace {

// Two roots lead to a middle node, which leads to two leaves.
struct Bowtie {
  Journal journal;
  MarkingGraph graph{journal};
  Node left = graph.add(1);
  Node right = graph.add(1);
  Node middle = graph.addEmpty({left, right});
  Node upper = graph.add(2, {middle});
  Node lower = graph.add(2, {middle});
};

// hip_runtime_api.h: spare entries are set to null, and the count becomes the number returned.
template <typename Owner>
void checkArraySizes(hipError_t (*query)(Owner, Node*, size_t*), Owner owner, const NodeSet& all) {
  const Node untouched = poisoned<Node>();
  subcase("too large", [&] {
    Nodes nodes(all.size() + 2, untouched);
    size_t count = nodes.size() - 1;
    HIP_CHECK(query(owner, nodes.data(), &count));
    CHECK(count == all.size());
    CHECK(NodeSet(nodes.begin(), nodes.end() - 2) == all);
    CHECK(nodes[all.size()] == nullptr);
    CHECK(nodes.back() == untouched);
  });
  subcase("too small", [&] {
    Nodes nodes(2, untouched);
    size_t count = 1;
    HIP_CHECK(query(owner, nodes.data(), &count));
    CHECK(count == 1);
    CHECK(all.contains(nodes[0]));
    CHECK(nodes[1] == untouched);
  });
}

}  // namespace

HIP_TEST_CASE(Unit_hipGraphGetNodes_DescribeTheStructure,
              "[hipGraphGetNodes][hipGraphGetRootNodes][hipGraphGetEdges]"
              "[hipGraphNodeGetDependencies][hipGraphNodeGetDependentNodes][smoke]") {
  const auto& [journal, graph, left, right, middle, upper, lower] = Bowtie();
  CHECK(nodesOf(graph) == NodeSet{left, right, middle, upper, lower});
  CHECK(rootsOf(graph) == NodeSet{left, right});
  CHECK(edgesOf(graph) ==
        EdgeSet{{left, middle}, {right, middle}, {middle, upper}, {middle, lower}});
  CHECK(dependenciesOf(middle) == NodeSet{left, right});
  CHECK(dependentsOf(middle) == NodeSet{upper, lower});
  CHECK(dependenciesOf(left).empty());
  CHECK(dependentsOf(upper).empty());
}

HIP_TEST_CASE(Unit_hipGraphGetNodes_ArraysOfAnotherSize,
              "[hipGraphGetNodes][hipGraphGetRootNodes][hipGraphNodeGetDependencies]"
              "[hipGraphNodeGetDependentNodes]") {
  const Bowtie tie;
  hipGraph_t graph = tie.graph;
  subcase("nodes", [&] { checkArraySizes(hipGraphGetNodes, graph, nodesOf(graph)); });
  subcase("roots", [&] { checkArraySizes(hipGraphGetRootNodes, graph, {tie.left, tie.right}); });
  subcase("dependencies", [&] {
    checkArraySizes(hipGraphNodeGetDependencies, tie.middle, {tie.left, tie.right});
  });
  subcase("dependents", [&] {
    checkArraySizes(hipGraphNodeGetDependentNodes, tie.middle, {tie.upper, tie.lower});
  });
}

HIP_TEST_CASE(Unit_hipGraphGetEdges_SpareEntriesAreNull, "[hipGraphGetEdges]") {
  const Bowtie tie;
  Nodes from(5, poisoned<Node>());
  Nodes to = from;
  size_t count = from.size();
  HIP_CHECK(hipGraphGetEdges(tie.graph, from.data(), to.data(), &count));
  CHECK(count == 4);
  CHECK(from.back() == nullptr);
  CHECK(to.back() == nullptr);
}

HIP_TEST_CASE(Unit_hipGraphAddEmptyNode_PassesOrderOn,
              "[hipGraphAddEmptyNode][hipGraphNodeGetType]") {
  const Bowtie tie;
  CHECK(typeOf(tie.middle) == hipGraphNodeTypeEmpty);
  checkRun(tie.graph, tie.journal, {1, 1, 2, 2});
}

// hip_runtime_api.h: the node's edges go with it.
HIP_TEST_CASE(Unit_hipGraphDestroyNode_RemovesItsEdges, "[hipGraphDestroyNode]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  const Nodes chain = graph.addChain({1, 2, 3});
  HIP_CHECK(hipGraphDestroyNode(chain[1]));
  REQUIRE(nodesOf(graph) == NodeSet{chain[0], chain[2]});
  REQUIRE(rootsOf(graph) == NodeSet{chain[0], chain[2]});
  REQUIRE(edgesOf(graph).empty());
  REQUIRE(dependenciesOf(chain[2]).empty());

  HIP_CHECK(hipGraphAddDependencies(graph, &chain[2], &chain[0], 1));
  checkRun(graph, journal, {3, 1});
}

HIP_TEST_CASE(Unit_hipGraphGetNodes_NullHandle,
              "[hipGraphGetNodes][hipGraphGetRootNodes][hipGraphGetEdges][hipGraphNodeGetType]"
              "[hipGraphNodeGetDependencies][hipGraphDestroyNode][negative]") {
  size_t count = 0;
  hipGraphNodeType type{};
  HIP_CHECK_ERROR(hipGraphGetNodes(nullptr, nullptr, &count), hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipGraphGetRootNodes(nullptr, nullptr, &count), hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipGraphGetEdges(nullptr, nullptr, nullptr, &count), hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipGraphNodeGetDependencies(nullptr, nullptr, &count), hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipGraphNodeGetType(nullptr, &type), hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipGraphDestroyNode(nullptr), hipErrorInvalidValue);
}
