#include "marking_graph.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipGraphAddBatchMemOpNode_WritesItsValue,
              "[hipGraphAddBatchMemOpNode][hipGraphBatchMemOpNodeGetParams]"
              "[hipGraphBatchMemOpNodeSetParams][hipGraphExecBatchMemOpNodeSetParams]") {
#if HIP_CTS_HAS_BATCH_MEM_OP
  const DeviceBuffer<uint32_t> target(1);
  hipCtx_t context = nullptr;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  HIP_CHECK(hipCtxGetCurrent(&context));
#pragma GCC diagnostic pop
  hipStreamBatchMemOpParams writes[3] = {};
  const auto writing = [&](uint32_t value) {
    hipStreamBatchMemOpParams& write = writes[value - 1];
    write.writeValue.operation = hipStreamMemOpWriteValue32;
    write.writeValue.address = reinterpret_cast<hipDeviceptr_t>(target.data());
    write.writeValue.value = value;
    return hipBatchMemOpNodeParams{context, 1, &write, 0};
  };
  const auto checkWrites = [&](hipGraphExec_t exec, uint32_t value) {
    runGraph(exec);
    checkEqual(target.download(), std::vector{value});
  };
  const Graph graph;
  Node node = nullptr;
  hipBatchMemOpNodeParams params = writing(1);
  HIP_CHECK(hipGraphAddBatchMemOpNode(&node, graph, nullptr, 0, &params));
  const GraphExec exec(graph);

  subcase("as added", [&] { checkWrites(exec, 1); });
  subcase("changed in the executable", [&] {
    params = writing(2);
    HIP_CHECK(hipGraphExecBatchMemOpNodeSetParams(exec, node, &params));
    checkWrites(exec, 2);
  });
  params = writing(3);
  HIP_CHECK(hipGraphBatchMemOpNodeSetParams(node, &params));
  subcase("changed in the graph", [&] { checkWrites(GraphExec(graph), 3); });
  // CUDA driver API: the caller's array may be freed after the call.
  subcase("keeps a copy of the operations", [&] {
    writes[2].writeValue.value = 99;
    hipBatchMemOpNodeParams read{};
    HIP_CHECK(hipGraphBatchMemOpNodeGetParams(node, &read));
    REQUIRE(read.count == 1);
    CHECK(read.paramArray[0].writeValue.value == 3);
  });
#else
  HIP_CTS_SKIP_ABSENT("hipGraphAddBatchMemOpNode");
#endif
}
