#include "support/fill_table.hh"

using namespace hip_cts;

namespace {

template <typename Parameters = hipMemsetParams>
Parameters nodeParameters(const Fill& fill) {
  Parameters parameters{};
  parameters.dst = fill.dst.first();
  parameters.elementSize = fill.elementSize;
  parameters.width = fill.elementsPerRow();
  parameters.height = fill.extent.height;
  parameters.pitch = fill.dst.pitch;
  parameters.value = fill.value;
  return parameters;
}

// A graph of one fill, in the two styles of describing it.
struct FillGraph : Graph {
  hipGraphNode_t node = nullptr;

  void add(const Fill& fill) {
    const hipMemsetParams parameters = nodeParameters(fill);
    HIP_CHECK(hipGraphAddMemsetNode(&node, get(), nullptr, 0, &parameters));
  }
  void addDriverStyle(const Fill& fill) {
    const auto parameters = nodeParameters<DriverMemsetParams>(fill);
    HIP_CHECK(hipDrvGraphAddMemsetNode(&node, get(), nullptr, 0, &parameters, currentContext()));
  }
};

void checkNodeFills(const std::string& name, void (*fill)(const Fill&)) {
  subcase(name, [&] {
    for (const size_t elementSize : {1, 2, 4}) {
      subcase(fmt::format("{}-byte elements", elementSize), [&] {
        checkFills({2, elementSize}, fill);
      });
    }
  });
}

}  // namespace

HIP_TEST_CASE(
    Unit_hipGraphAddMemsetNode_FillsExactly,
    "[hipGraphAddMemsetNode][hipGraphMemsetNodeSetParams][hipGraphExecMemsetNodeSetParams]") {
  checkNodeFills("added", [](const Fill& fill) {
    FillGraph graph;
    graph.add(fill);
    runGraph(graph.get());
  });
  checkNodeFills("set", [](const Fill& fill) {
    FillGraph graph;
    graph.add(fill.decoy());
    const hipMemsetParams parameters = nodeParameters(fill);
    HIP_CHECK(hipGraphMemsetNodeSetParams(graph.node, &parameters));
    runGraph(graph.get());
  });
  checkNodeFills("set in the executable", [](const Fill& fill) {
    FillGraph graph;
    graph.add(fill.decoy());
    const GraphExec exec(graph);
    const hipMemsetParams parameters = nodeParameters(fill);
    HIP_CHECK(hipGraphExecMemsetNodeSetParams(exec, graph.node, &parameters));
    runGraph(exec.get());
  });
}

HIP_TEST_CASE(Unit_hipDrvGraphAddMemsetNode_FillsExactly,
              "[hipDrvGraphAddMemsetNode][hipDrvGraphExecMemsetNodeSetParams]") {
  checkNodeFills("added", [](const Fill& fill) {
    FillGraph graph;
    graph.addDriverStyle(fill);
    runGraph(graph.get());
  });
  checkNodeFills("set in the executable", [](const Fill& fill) {
    FillGraph graph;
    graph.addDriverStyle(fill.decoy());
    const GraphExec exec(graph);
    const auto parameters = nodeParameters<DriverMemsetParams>(fill);
    HIP_CHECK(hipDrvGraphExecMemsetNodeSetParams(exec, graph.node, &parameters, currentContext()));
    runGraph(exec.get());
  });
}

HIP_TEST_CASE(Unit_hipGraphMemsetNodeGetParams_DescribesTheFill, "[hipGraphMemsetNodeGetParams]") {
  const Allocation dst(Memory::Device, arenaSize());
  const Shape shape = sampleShape(2, sizeof(uint16_t));
  const Fill fill{{dst, shape, shape.dst}, shape.extent, sizeof(uint16_t), 0x1234};
  FillGraph graph;
  graph.add(fill);

  auto parameters = poisoned<hipMemsetParams>();
  HIP_CHECK(hipGraphMemsetNodeGetParams(graph.node, &parameters));
  CHECK(parameters.dst == dst.data());
  CHECK(parameters.elementSize == sizeof(uint16_t));
  CHECK(parameters.width == fill.elementsPerRow());
  CHECK(parameters.height == fill.extent.height);
  CHECK(parameters.pitch == fill.dst.pitch);
  CHECK(parameters.value == fill.value);
}

// cudaGraphAddMemsetNode: the element size must be 1, 2 or 4.
HIP_TEST_CASE(Unit_hipGraphAddMemsetNode_RefusesOtherElementSizes,
              "[hipGraphAddMemsetNode][negative]") {
  const Allocation dst(Memory::Device, arenaSize());
  const Graph graph;
  for (const size_t elementSize : {3, 8}) {
    const Shape shape = sampleShape(1, elementSize);
    const hipMemsetParams parameters =
        nodeParameters({{dst, shape, shape.dst}, shape.extent, elementSize, 1});
    hipGraphNode_t node = nullptr;
    HIP_CHECK_ERROR(hipGraphAddMemsetNode(&node, graph, nullptr, 0, &parameters),
                    hipErrorInvalidValue);
  }
}
