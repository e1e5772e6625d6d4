#include "support/symbol_table.hh"

using namespace hip_cts;

namespace {

hipGraphNode_t addCopyToSymbol(hipGraph_t graph, const SymbolCopy& copy) {
  hipGraphNode_t node = nullptr;
  HIP_CHECK(hipGraphAddMemcpyNodeToSymbol(&node, graph, nullptr, 0, copy.symbol, copy.memory,
                                          copy.size, copy.offset, copy.kind));
  return node;
}

// Passes an empty list of dependencies that is not null. The last case tries the null one.
hipGraphNode_t addCopyFromSymbol(hipGraph_t graph, const SymbolCopy& copy) {
  hipGraphNode_t node = nullptr;
  HIP_CHECK(hipGraphAddMemcpyNodeFromSymbol(&node, graph, &node, 0, copy.memory, copy.symbol,
                                            copy.size, copy.offset, copy.kind));
  return node;
}

// For a node that is then set to the real copy, which is never the first byte alone.
SymbolCopy firstByteOnly(const SymbolCopy& copy) {
  return {copy.symbol, copy.memory, 1, 0, copy.kind};
}

}  // namespace

HIP_TEST_CASE(Unit_hipGraphAddMemcpyNodeToSymbol_CopiesExactly,
              "[hipGraphAddMemcpyNodeToSymbol][hipGraphMemcpyNodeSetParamsToSymbol]"
              "[hipGraphExecMemcpyNodeSetParamsToSymbol]") {
  subcase("added", [] {
    checkCopiesToSymbol([](const SymbolCopy& copy) {
      const Graph graph;
      addCopyToSymbol(graph, copy);
      runGraph(graph.get());
    });
  });
  subcase("set", [] {
    checkCopiesToSymbol([](const SymbolCopy& copy) {
      const Graph graph;
      hipGraphNode_t node = addCopyToSymbol(graph, firstByteOnly(copy));
      HIP_CHECK(hipGraphMemcpyNodeSetParamsToSymbol(node, copy.symbol, copy.memory, copy.size,
                                                    copy.offset, copy.kind));
      runGraph(graph.get());
    });
  });
  subcase("set in the executable", [] {
    checkCopiesToSymbol([](const SymbolCopy& copy) {
      const Graph graph;
      hipGraphNode_t node = addCopyToSymbol(graph, firstByteOnly(copy));
      const GraphExec exec(graph);
      HIP_CHECK(hipGraphExecMemcpyNodeSetParamsToSymbol(exec, node, copy.symbol, copy.memory,
                                                        copy.size, copy.offset, copy.kind));
      runGraph(exec.get());
    });
  });
}

HIP_TEST_CASE(Unit_hipGraphAddMemcpyNodeFromSymbol_CopiesExactly,
              "[hipGraphAddMemcpyNodeFromSymbol][hipGraphMemcpyNodeSetParamsFromSymbol]"
              "[hipGraphExecMemcpyNodeSetParamsFromSymbol]") {
  subcase("added", [] {
    checkCopiesFromSymbol([](const SymbolCopy& copy) {
      const Graph graph;
      addCopyFromSymbol(graph, copy);
      runGraph(graph.get());
    });
  });
  subcase("set", [] {
    checkCopiesFromSymbol([](const SymbolCopy& copy) {
      const Graph graph;
      hipGraphNode_t node = addCopyFromSymbol(graph, firstByteOnly(copy));
      HIP_CHECK(hipGraphMemcpyNodeSetParamsFromSymbol(node, copy.memory, copy.symbol, copy.size,
                                                      copy.offset, copy.kind));
      runGraph(graph.get());
    });
  });
  subcase("set in the executable", [] {
    checkCopiesFromSymbol([](const SymbolCopy& copy) {
      const Graph graph;
      hipGraphNode_t node = addCopyFromSymbol(graph, firstByteOnly(copy));
      const GraphExec exec(graph);
      HIP_CHECK(hipGraphExecMemcpyNodeSetParamsFromSymbol(exec, node, copy.memory, copy.symbol,
                                                          copy.size, copy.offset, copy.kind));
      runGraph(exec.get());
    });
  });
}

HIP_TEST_CASE(Unit_hipGraphAddMemcpyNodeFromSymbol_NeedsNoDependencyList,
              "[hipGraphAddMemcpyNodeFromSymbol]") {
  const Allocation dst(Memory::Pinned, kSymbolSize);
  writeSymbol(Symbol::Device, patternBytes(kSymbolSize));
  const Graph graph;
  hipGraphNode_t node = nullptr;
  HIP_CHECK(hipGraphAddMemcpyNodeFromSymbol(&node, graph, nullptr, 0, dst.data(),
                                            symbolArgument(Symbol::Device), kSymbolSize, 0,
                                            hipMemcpyDeviceToHost));
  runGraph(graph.get());
  checkBytes(dst.read(), patternBytes(kSymbolSize));
}
