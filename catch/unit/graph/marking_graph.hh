// Builds graphs whose nodes append to a journal, and reads their structure back.
#pragma once

#include <hip_test_checkers.hh>
#include <hip_test_graph_guards.hh>
#include <hip_test_journal.hh>
#include <set>

namespace hip_cts {

using Node = hipGraphNode_t;
using Nodes = std::vector<Node>;
using NodeSet = std::multiset<Node>;
using EdgeSet = std::multiset<std::pair<Node, Node>>;

// A device variable of one int, as HIP calls name it.
const void* deviceIntSymbol();

// The parameters of a kernel node that appends one mark.
class MarkKernel {
 public:
  MarkKernel(const Journal& journal, int mark) : page_(journal.page()), mark_(mark) {
    params.func = const_cast<void*>(appendKernel());
    params.gridDim = dim3(1);
    params.blockDim = dim3(1);
    params.kernelParams = arguments_;
  }
  MarkKernel(const MarkKernel&) = delete;
  MarkKernel& operator=(const MarkKernel&) = delete;
  // A graph that kept a pointer to the arguments, instead of a copy, would append this.
  ~MarkKernel() { mark_ = poisoned<int>(); }

  hipKernelNodeParams params{};

 private:
  JournalPage* page_;
  int mark_;
  void* arguments_[2] = {&page_, &mark_};
};

// A graph, and ways to add to it.
struct MarkingGraph : Graph {
  explicit MarkingGraph(const Journal& target) : journal(target) {}

  Node add(int mark, const Nodes& after = {}) const {
    Node node = nullptr;
    const MarkKernel kernel(journal, mark);
    HIP_CHECK(hipGraphAddKernelNode(&node, get(), after.data(), after.size(), &kernel.params));
    return node;
  }

  // Each node comes after the one before it.
  Nodes addChain(const Marks& marks, Nodes after = {}) const {
    Nodes chain;
    for (const int mark : marks) after = {chain.emplace_back(add(mark, after))};
    return chain;
  }

  Node addEmpty(const Nodes& after = {}) const {
    Node node = nullptr;
    HIP_CHECK(hipGraphAddEmptyNode(&node, get(), after.data(), after.size()));
    return node;
  }

  Node addHost(hipHostFn_t function, void* data, const Nodes& after = {}) const {
    Node node = nullptr;
    const hipHostNodeParams params{function, data};
    HIP_CHECK(hipGraphAddHostNode(&node, get(), after.data(), after.size(), &params));
    return node;
  }

  Node addChild(hipGraph_t child, const Nodes& after = {}) const {
    Node node = nullptr;
    HIP_CHECK(hipGraphAddChildGraphNode(&node, get(), after.data(), after.size(), child));
    return node;
  }

  const Journal& journal;
};

// Runs once from an empty journal. The first mark is held, so what ignores it gets in before.
inline void checkRun(hipGraphExec_t exec, const Journal& journal, const Marks& expected,
                     Place place = Place::here()) {
  const Stream stream;
  journal.clear();
  const HeldMark held(journal, expected.empty() ? 0 : expected.front());
  HIP_CHECK(hipGraphLaunch(exec, stream));
  HIP_CHECK(hipStreamSynchronize(stream));
  journal.check(expected, place);
}

inline void checkRun(hipGraph_t graph, const Journal& journal, const Marks& expected,
                     Place place = Place::here()) {
  checkRun(GraphExec(graph).get(), journal, expected, place);
}

// The answer of a call that first counts nodes and then lists them.
template <typename Owner>
NodeSet listNodes(hipError_t (*query)(Owner, Node*, size_t*), Owner owner) {
  size_t count = 0;
  HIP_CHECK(query(owner, nullptr, &count));
  Nodes nodes(count);
  if (count != 0) HIP_CHECK(query(owner, nodes.data(), &count));
  return {nodes.begin(), nodes.end()};
}

inline NodeSet nodesOf(hipGraph_t graph) { return listNodes(hipGraphGetNodes, graph); }
inline NodeSet rootsOf(hipGraph_t graph) { return listNodes(hipGraphGetRootNodes, graph); }
inline NodeSet dependenciesOf(Node node) { return listNodes(hipGraphNodeGetDependencies, node); }
inline NodeSet dependentsOf(Node node) { return listNodes(hipGraphNodeGetDependentNodes, node); }

inline EdgeSet edgesOf(hipGraph_t graph) {
  size_t count = 0;
  HIP_CHECK(hipGraphGetEdges(graph, nullptr, nullptr, &count));
  Nodes from(count);
  Nodes to(count);
  if (count != 0) HIP_CHECK(hipGraphGetEdges(graph, from.data(), to.data(), &count));
  EdgeSet edges;
  for (size_t i = 0; i < count; ++i) edges.emplace(from[i], to[i]);
  return edges;
}

inline hipGraphNodeType typeOf(Node node) {
  auto type = hipGraphNodeTypeCount;
  HIP_CHECK(hipGraphNodeGetType(node, &type));
  return type;
}

inline hipStreamCaptureStatus captureStatusOf(hipStream_t stream) {
  auto status = static_cast<hipStreamCaptureStatus>(3);  // None of its values.
  HIP_CHECK(hipStreamIsCapturing(stream, &status));
  return status;
}

// Makes later work on one stream wait for the work so far on another.
inline void orderStreams(hipStream_t earlier, hipStream_t later, hipEvent_t event) {
  HIP_CHECK(hipEventRecord(event, earlier));
  HIP_CHECK(hipStreamWaitEvent(later, event, 0));
}

}  // namespace hip_cts
