// CUDA programming guide, "Graph Memory Nodes".
#include "marking_graph.hh"

using namespace hip_cts;

#if HIP_CTS_HAS_GRAPH_MEMORY
namespace {

constexpr size_t kGraphBytes = 4096;

// A graph that allocates, fills the allocation with sevens and copies it out.
struct AllocatingGraph : Graph {
  AllocatingGraph() {
    REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeMemoryPoolsSupported);
    params.poolProps.allocType = hipMemAllocationTypePinned;
    params.poolProps.location = {hipMemLocationTypeDevice, 0};
    params.bytesize = kGraphBytes;
    HIP_CHECK(hipGraphAddMemAllocNode(&allocation, get(), nullptr, 0, &params));

    hipMemsetParams sevens{};
    sevens.dst = params.dptr;
    sevens.value = 7;
    sevens.elementSize = 1;
    sevens.width = kGraphBytes;
    sevens.height = 1;
    Node fill = nullptr;
    HIP_CHECK(hipGraphAddMemsetNode(&fill, get(), &allocation, 1, &sevens));
    HIP_CHECK(hipGraphAddMemcpyNode1D(&last, get(), &fill, 1, copy.data(), params.dptr, kGraphBytes,
                                      hipMemcpyDeviceToDevice));
  }

  Node addFree() {
    HIP_CHECK(hipGraphAddMemFreeNode(&last, get(), Nodes{last}.data(), 1, params.dptr));
    return last;
  }

  void checkRuns(hipGraphExec_t exec) {
    copy.poison();
    runGraph(exec);
    checkEqual(copy.download(), std::vector<uint8_t>(kGraphBytes, 7));
  }

  DeviceBuffer<uint8_t> copy{kGraphBytes};
  hipMemAllocNodeParams params{};
  Node allocation = nullptr;
  Node last = nullptr;
};

uint64_t graphMemory(hipGraphMemAttributeType attribute) {
  auto bytes = poisoned<uint64_t>();
  HIP_CHECK(hipDeviceGetGraphMemAttribute(0, attribute, &bytes));
  return bytes;
}

}  // namespace
#endif

HIP_TEST_CASE(Unit_hipGraphAddMemAllocNode_Lifetimes,
              "[hipGraphAddMemAllocNode][hipGraphAddMemFreeNode][hipGraphInstantiateWithFlags]") {
#if HIP_CTS_HAS_GRAPH_MEMORY
  subcase("freed by a node", [] {
    AllocatingGraph graph;
    graph.addFree();
    const GraphExec exec(graph);
    graph.checkRuns(exec);
    graph.checkRuns(exec);
  });
  subcase("outlives the launch", [] {
    AllocatingGraph graph;
    const GraphExec exec(graph);
    graph.checkRuns(exec);
    uint8_t first = 0;
    HIP_CHECK(hipMemcpy(&first, graph.params.dptr, 1, hipMemcpyDeviceToHost));
    CHECK(first == 7);
    HIP_CHECK(hipFree(graph.params.dptr));
  });
  subcase("freed by the next launch", [] {
    AllocatingGraph graph;
    GraphExecGuard exec;
    HIP_CHECK(
        hipGraphInstantiateWithFlags(exec.out(), graph, hipGraphInstantiateFlagAutoFreeOnLaunch));
    graph.checkRuns(exec);
    graph.checkRuns(exec);
    HIP_CHECK(hipFree(graph.params.dptr));
  });
#else
  HIP_CTS_SKIP_ABSENT("hipGraphAddMemAllocNode");
#endif
}

HIP_TEST_CASE(Unit_hipStreamBeginCapture_AllocationsBecomeNodes,
              "[hipStreamBeginCapture][hipMallocAsync][hipFreeAsync]") {
#if HIP_CTS_HAS_GRAPH_MEMORY
  REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeMemoryPoolsSupported);
  const Stream stream;
  const DeviceBuffer<uint8_t> copy(kGraphBytes);
  const GraphGuard graph = captureGraph(stream, [&] {
    void* memory = nullptr;
    HIP_CHECK(hipMallocAsync(&memory, kGraphBytes, stream));
    HIP_CHECK(hipMemsetAsync(memory, 7, kGraphBytes, stream));
    HIP_CHECK(hipMemcpyAsync(copy.data(), memory, kGraphBytes, hipMemcpyDeviceToDevice, stream));
    HIP_CHECK(hipFreeAsync(memory, stream));
  });
  CHECK(nodesOf(graph).size() == 4);
  runGraph(graph);
  checkEqual(copy.download(), std::vector<uint8_t>(kGraphBytes, 7));
#else
  HIP_CTS_SKIP_ABSENT("hipGraphAddMemAllocNode");
#endif
}

HIP_TEST_CASE(Unit_hipGraphMemAllocNodeGetParams_DescribeTheAllocation,
              "[hipGraphMemAllocNodeGetParams][hipGraphMemFreeNodeGetParams]") {
#if HIP_CTS_HAS_GRAPH_MEMORY
  AllocatingGraph graph;
  hipMemAllocNodeParams read{};
  HIP_CHECK(hipGraphMemAllocNodeGetParams(graph.allocation, &read));
  CHECK(read.dptr == graph.params.dptr);
  CHECK(read.bytesize == kGraphBytes);
  CHECK(read.poolProps.location.type == hipMemLocationTypeDevice);
  void* freed = nullptr;
  HIP_CHECK(hipGraphMemFreeNodeGetParams(graph.addFree(), &freed));
  CHECK(freed == graph.params.dptr);
#else
  HIP_CTS_SKIP_ABSENT("hipGraphMemAllocNodeGetParams");
#endif
}

HIP_TEST_CASE(Unit_hipDrvGraphAddMemFreeNode_FreesTheAllocation, "[hipDrvGraphAddMemFreeNode]") {
#if HIP_CTS_HAS_GENERIC_NODES
  AllocatingGraph graph;
  Node node = nullptr;
  HIP_CHECK(hipDrvGraphAddMemFreeNode(&node, graph, &graph.last, 1,
                                      reinterpret_cast<hipDeviceptr_t>(graph.params.dptr)));
  CHECK(typeOf(node) == hipGraphNodeTypeMemFree);
  const GraphExec exec(graph);
  graph.checkRuns(exec);
  graph.checkRuns(exec);
#else
  HIP_CTS_SKIP_ABSENT("hipDrvGraphAddMemFreeNode");
#endif
}

// CUDA runtime API, cudaGraphAddMemAllocNode, lists what such a graph may not do.
HIP_TEST_CASE(Unit_hipGraphAddMemAllocNode_Restrictions,
              "[hipGraphAddMemAllocNode][hipGraphAddMemFreeNode][negative]") {
#if HIP_CTS_HAS_GRAPH_MEMORY
  AllocatingGraph graph;
  graph.addFree();
  Node node = nullptr;
  subcase("second free", [&] {
    HIP_CHECK_ERROR(hipGraphAddMemFreeNode(&node, graph, &graph.last, 1, graph.params.dptr),
                    hipErrorInvalidValue);
  });
  subcase("clone", [&] {
    GraphGuard clone;
    HIP_CHECK_REFUSED(hipGraphClone(clone.out(), graph));
  });
  subcase("second executable", [&] {
    const GraphExec first(graph);
    GraphExecGuard second;
    HIP_CHECK_REFUSED(hipGraphInstantiate(second.out(), graph, nullptr, nullptr, 0));
  });
  subcase("removal of the node", [&] { HIP_CHECK_REFUSED(hipGraphDestroyNode(graph.allocation)); });
#else
  HIP_CTS_SKIP_ABSENT("hipGraphAddMemAllocNode");
#endif
}

HIP_TEST_CASE(
    Unit_hipDeviceGetGraphMemAttribute_FollowsAnAllocation,
    "[hipDeviceGetGraphMemAttribute][hipDeviceSetGraphMemAttribute][hipDeviceGraphMemTrim]") {
#if HIP_CTS_HAS_GRAPH_MEMORY
  // The figures cover the whole process.
  childSubcase("from nothing and back", [] {
    CHECK(graphMemory(hipGraphMemAttrUsedMemCurrent) == 0);
    {
      AllocatingGraph graph;
      const GraphExec exec(graph);
      graph.checkRuns(exec);
      CHECK(graphMemory(hipGraphMemAttrUsedMemCurrent) >= kGraphBytes);
      CHECK(graphMemory(hipGraphMemAttrReservedMemCurrent) >= kGraphBytes);
      HIP_CHECK(hipFree(graph.params.dptr));
    }
    HIP_CHECK(hipDeviceGraphMemTrim(0));
    CHECK(graphMemory(hipGraphMemAttrReservedMemCurrent) == 0);
    CHECK(graphMemory(hipGraphMemAttrUsedMemHigh) >= kGraphBytes);
    uint64_t zero = 0;
    HIP_CHECK(hipDeviceSetGraphMemAttribute(0, hipGraphMemAttrUsedMemHigh, &zero));
    CHECK(graphMemory(hipGraphMemAttrUsedMemHigh) == 0);
  });
#else
  HIP_CTS_SKIP_ABSENT("hipDeviceGetGraphMemAttribute");
#endif
}
