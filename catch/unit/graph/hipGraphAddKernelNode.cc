#include "marking_graph.hh"

using namespace hip_cts;

namespace {

// The changes that a setter must be able to make to a node that appends 1, and their results.
void forEachKernelChange(
    const Journal& journal,
    const std::function<void(const hipKernelNodeParams&, const Marks&)>& check) {
  subcase("argument", [&] { check(MarkKernel(journal, 5).params, {5}); });
  subcase("grid and block", [&] {
    MarkKernel kernel(journal, 1);
    kernel.params.gridDim = dim3(2, 3, 4);
    kernel.params.blockDim = dim3(4, 2, 3);
    check(kernel.params, Marks(24 * 24, 1));
  });
  subcase("function", [&] {
    MarkKernel kernel(journal, 1);
    kernel.params.func = const_cast<void*>(appendNegatedKernel());
    check(kernel.params, {-1});
  });
}

}  // namespace

HIP_TEST_CASE(Unit_hipGraphKernelNodeGetParams_ReturnsACopy,
              "[hipGraphAddKernelNode][hipGraphKernelNodeGetParams][hipGraphNodeGetType]") {
  const Journal journal;
  const Graph graph;
  Node node = nullptr;
  {
    MarkKernel kernel(journal, 9);
    kernel.params.gridDim = dim3(2, 3, 4);
    kernel.params.blockDim = dim3(4, 2, 3);
    kernel.params.sharedMemBytes = 48;
    HIP_CHECK(hipGraphAddKernelNode(&node, graph, nullptr, 0, &kernel.params));
  }
  hipKernelNodeParams read{};
  HIP_CHECK(hipGraphKernelNodeGetParams(node, &read));
  CHECK(typeOf(node) == hipGraphNodeTypeKernel);
  CHECK(read.func == appendKernel());
  CHECK(Marks{int(read.gridDim.x), int(read.gridDim.y), int(read.gridDim.z)} == Marks{2, 3, 4});
  CHECK(Marks{int(read.blockDim.x), int(read.blockDim.y), int(read.blockDim.z)} == Marks{4, 2, 3});
  CHECK(read.sharedMemBytes == 48);
  CHECK(*static_cast<JournalPage**>(read.kernelParams[0]) == journal.page());
  CHECK(*static_cast<int*>(read.kernelParams[1]) == 9);
  checkRun(graph, journal, Marks(24 * 24, 9));
}

// CUDA runtime API: the arguments may come as one buffer, which is copied too.
HIP_TEST_CASE(Unit_hipGraphAddKernelNode_ArgumentsInABuffer, "[hipGraphAddKernelNode]") {
  const Journal journal;
  struct Arguments {
    JournalPage* page;
    int mark;
  } arguments{journal.page(), 4};
  size_t size = offsetof(Arguments, mark) + sizeof(int);
  void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &arguments, HIP_LAUNCH_PARAM_BUFFER_SIZE, &size,
                   HIP_LAUNCH_PARAM_END};
  MarkKernel kernel(journal, 0);
  kernel.params.kernelParams = nullptr;
  kernel.params.extra = extra;
  const Graph graph;
  Node node = nullptr;
  HIP_CHECK(hipGraphAddKernelNode(&node, graph, nullptr, 0, &kernel.params));
  arguments.mark = 5;
  checkRun(graph, journal, {4});
}

HIP_TEST_CASE(Unit_hipGraphKernelNodeSetParams_ChangesTheNode, "[hipGraphKernelNodeSetParams]") {
  const Journal journal;
  forEachKernelChange(journal, [&](const hipKernelNodeParams& params, const Marks& expected) {
    const MarkingGraph graph(journal);
    HIP_CHECK(hipGraphKernelNodeSetParams(graph.add(1), &params));
    checkRun(graph, journal, expected);
  });
}

// The usual way to change one field. The arguments that come back belong to the node.
HIP_TEST_CASE(Unit_hipGraphKernelNodeSetParams_AcceptsItsOwnParams,
              "[hipGraphKernelNodeGetParams][hipGraphKernelNodeSetParams]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  const Node node = graph.add(3);
  hipKernelNodeParams params{};
  HIP_CHECK(hipGraphKernelNodeGetParams(node, &params));
  params.gridDim = dim3(2);
  HIP_CHECK(hipGraphKernelNodeSetParams(node, &params));
  checkRun(graph, journal, {3, 3});
}

HIP_TEST_CASE(Unit_hipGraphExecKernelNodeSetParams_ChangesOnlyTheExecutable,
              "[hipGraphExecKernelNodeSetParams]") {
  const Journal journal;
  forEachKernelChange(journal, [&](const hipKernelNodeParams& params, const Marks& expected) {
    const MarkingGraph graph(journal);
    const Node node = graph.add(1);
    const GraphExec exec(graph);
    checkRun(exec, journal, {1});
    HIP_CHECK(hipGraphExecKernelNodeSetParams(exec, node, &params));
    checkRun(exec, journal, expected);
    checkRun(graph, journal, {1});
  });
}

// CUDA runtime API: launches that are already enqueued are not affected.
HIP_TEST_CASE(Unit_hipGraphExecKernelNodeSetParams_SparesPendingLaunches,
              "[hipGraphExecKernelNodeSetParams]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  const Node node = graph.addChain({1, 2}).back();
  const GraphExec exec(graph);
  const Stream stream;
  const HeldMark held(journal, 1);
  for (const int mark : {3, 4, 5}) {
    HIP_CHECK(hipGraphLaunch(exec, stream));
    const MarkKernel next(journal, mark);
    HIP_CHECK(hipGraphExecKernelNodeSetParams(exec, node, &next.params));
  }
  HIP_CHECK(hipStreamSynchronize(stream));
  journal.check({1, 2, 1, 3, 1, 4});
}

HIP_TEST_CASE(Unit_hipGraphAddKernelNode_InvalidArguments,
              "[hipGraphAddKernelNode][hipGraphKernelNodeGetParams]"
              "[hipGraphExecKernelNodeSetParams][negative]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  const auto checkRefusedNode = [&](const char* name, void (*spoil)(hipKernelNodeParams&)) {
    subcase(name, [&] {
      MarkKernel kernel(journal, 1);
      spoil(kernel.params);
      Node node = nullptr;
      HIP_CHECK_REFUSED(hipGraphAddKernelNode(&node, Graph(), nullptr, 0, &kernel.params));
    });
  };
  checkRefusedNode("no function", [](hipKernelNodeParams& params) { params.func = nullptr; });
  checkRefusedNode("no arguments",
                   [](hipKernelNodeParams& params) { params.kernelParams = nullptr; });
  checkRefusedNode("empty grid", [](hipKernelNodeParams& params) { params.gridDim.x = 0; });
  checkRefusedNode("huge block", [](hipKernelNodeParams& params) { params.blockDim.x = 1 << 14; });
  subcase("node added after instantiation", [&] {
    graph.add(1);
    const GraphExec exec(graph);
    const MarkKernel kernel(journal, 3);
    HIP_CHECK_ERROR(hipGraphExecKernelNodeSetParams(exec, graph.add(2), &kernel.params),
                    hipErrorInvalidValue);
  });
  subcase("node of another kind", [&] {
    hipKernelNodeParams params{};
    HIP_CHECK_ERROR(hipGraphKernelNodeGetParams(graph.addEmpty(), &params), hipErrorInvalidValue);
  });
}
