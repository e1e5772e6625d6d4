#include "support/copy_table.hh"

using namespace hip_cts;

namespace {

// A graph of one copy, in the three styles of describing it.
struct CopyGraph : Graph {
  hipGraphNode_t node = nullptr;

  void add1D(const Copy& copy) {
    HIP_CHECK(hipGraphAddMemcpyNode1D(&node, get(), nullptr, 0, copy.dst.first(), copy.src.first(),
                                      copy.extent.width, copy.kind));
  }
  void add3D(const Copy& copy) {
    const hipMemcpy3DParms parameters = copy.parameters3D();
    HIP_CHECK(hipGraphAddMemcpyNode(&node, get(), nullptr, 0, &parameters));
  }
  void addDriverStyle(const Copy& copy) {
    const HIP_MEMCPY3D parameters = copy.driverParameters3D();
    HIP_CHECK(hipDrvGraphAddMemcpyNode(&node, get(), nullptr, 0, &parameters, currentContext()));
  }
};

// CUDA updates only one-dimensional copies in an executable graph, so the tests ask for no more.
constexpr CopyForm kLineNodes{1, Routes::OneDevice};
constexpr CopyForm kBoxNodes{3, Routes::OneDevice};

std::vector<size_t> numbersOf(const hipMemcpy3DParms& copy) {
  return {addressOf(copy.srcPtr.ptr),
          copy.srcPtr.pitch,
          copy.srcPtr.ysize,
          copy.srcPos.x,
          copy.srcPos.y,
          copy.srcPos.z,
          addressOf(copy.dstPtr.ptr),
          copy.dstPtr.pitch,
          copy.dstPtr.ysize,
          copy.dstPos.x,
          copy.dstPos.y,
          copy.dstPos.z,
          copy.extent.width,
          copy.extent.height,
          copy.extent.depth};
}

std::vector<size_t> numbersOf(const HIP_MEMCPY3D& copy) {
  return {addressOf(runtimePointer(copy.srcDevice)),
          copy.srcPitch,
          copy.srcHeight,
          copy.srcXInBytes,
          copy.srcY,
          copy.srcZ,
          addressOf(runtimePointer(copy.dstDevice)),
          copy.dstPitch,
          copy.dstHeight,
          copy.dstXInBytes,
          copy.dstY,
          copy.dstZ,
          copy.WidthInBytes,
          copy.Height,
          copy.Depth};
}

}  // namespace

HIP_TEST_CASE(
    Unit_hipGraphAddMemcpyNode1D_CopiesExactly,
    "[hipGraphAddMemcpyNode1D][hipGraphMemcpyNodeSetParams1D][hipGraphExecMemcpyNodeSetParams1D]") {
  subcase("added", [] {
    checkCopies(kLineNodes, [](const Copy& copy) {
      CopyGraph graph;
      graph.add1D(copy);
      runGraph(graph.get());
    });
  });
  subcase("set", [] {
    checkCopies(kLineNodes, [](const Copy& copy) {
      CopyGraph graph;
      graph.add1D(copy.decoy());
      HIP_CHECK(hipGraphMemcpyNodeSetParams1D(graph.node, copy.dst.first(), copy.src.first(),
                                              copy.extent.width, copy.kind));
      runGraph(graph.get());
    });
  });
  subcase("set in the executable", [] {
    checkCopies(kLineNodes, [](const Copy& copy) {
      CopyGraph graph;
      graph.add1D(copy.decoy());
      const GraphExec exec(graph);
      HIP_CHECK(hipGraphExecMemcpyNodeSetParams1D(exec, graph.node, copy.dst.first(),
                                                  copy.src.first(), copy.extent.width, copy.kind));
      runGraph(exec.get());
    });
  });
}

HIP_TEST_CASE(
    Unit_hipGraphAddMemcpyNode_CopiesExactly,
    "[hipGraphAddMemcpyNode][hipGraphMemcpyNodeSetParams][hipGraphExecMemcpyNodeSetParams]") {
  subcase("added", [] {
    checkCopies(kBoxNodes, [](const Copy& copy) {
      CopyGraph graph;
      graph.add3D(copy);
      runGraph(graph.get());
    });
  });
  subcase("set", [] {
    checkCopies(kBoxNodes, [](const Copy& copy) {
      CopyGraph graph;
      graph.add3D(copy.decoy());
      const hipMemcpy3DParms parameters = copy.parameters3D();
      HIP_CHECK(hipGraphMemcpyNodeSetParams(graph.node, &parameters));
      runGraph(graph.get());
    });
  });
  subcase("set in the executable", [] {
    checkCopies(kLineNodes, [](const Copy& copy) {
      CopyGraph graph;
      graph.add3D(copy.decoy());
      const GraphExec exec(graph);
      hipMemcpy3DParms parameters = copy.parameters3D();
      HIP_CHECK(hipGraphExecMemcpyNodeSetParams(exec, graph.node, &parameters));
      runGraph(exec.get());
    });
  });
}

HIP_TEST_CASE(Unit_hipDrvGraphAddMemcpyNode_CopiesExactly,
              "[hipDrvGraphAddMemcpyNode][hipDrvGraphMemcpyNodeSetParams]["
              "hipDrvGraphExecMemcpyNodeSetParams]") {
  subcase("added", [] {
    checkCopies(kBoxNodes, [](const Copy& copy) {
      CopyGraph graph;
      graph.addDriverStyle(copy);
      runGraph(graph.get());
    });
  });
  subcase("set", [] {
    checkCopies(kBoxNodes, [](const Copy& copy) {
      CopyGraph graph;
      graph.addDriverStyle(copy.decoy());
      const HIP_MEMCPY3D parameters = copy.driverParameters3D();
      HIP_CHECK(hipDrvGraphMemcpyNodeSetParams(graph.node, &parameters));
      runGraph(graph.get());
    });
  });
  subcase("set in the executable", [] {
    checkCopies(kLineNodes, [](const Copy& copy) {
      CopyGraph graph;
      graph.addDriverStyle(copy.decoy());
      const GraphExec exec(graph);
      const HIP_MEMCPY3D parameters = copy.driverParameters3D();
      HIP_CHECK(
          hipDrvGraphExecMemcpyNodeSetParams(exec, graph.node, &parameters, currentContext()));
      runGraph(exec.get());
    });
  });
}

HIP_TEST_CASE(Unit_hipGraphMemcpyNodeGetParams_DescribesTheCopy,
              "[hipGraphMemcpyNodeGetParams][hipDrvGraphMemcpyNodeGetParams]") {
  const Allocation src(Memory::Device, arenaSize());
  const Allocation dst(Memory::Device, arenaSize());
  const Shape shape = shapesUpTo(3).back();
  const Copy copy{
      {dst, shape, shape.dst}, {src, shape, shape.src}, shape.extent, hipMemcpyDeviceToDevice};
  subcase("box", [&] {
    CopyGraph graph;
    graph.add3D(copy);
    hipMemcpy3DParms parameters{};
    HIP_CHECK(hipGraphMemcpyNodeGetParams(graph.node, &parameters));
    CHECK(numbersOf(parameters) == numbersOf(copy.parameters3D()));
  });
  subcase("line", [&] {
    CopyGraph graph;
    graph.add1D(copy);
    hipMemcpy3DParms parameters{};
    HIP_CHECK(hipGraphMemcpyNodeGetParams(graph.node, &parameters));
    REQUIRE(parameters.extent.width == copy.extent.width);
    CHECK(addressOf(parameters.srcPtr.ptr) + parameters.srcPos.x == addressOf(copy.src.first()));
    CHECK(addressOf(parameters.dstPtr.ptr) + parameters.dstPos.x == addressOf(copy.dst.first()));
  });
  subcase("driver style", [&] {
    CopyGraph graph;
    graph.addDriverStyle(copy);
    HIP_MEMCPY3D parameters{};
    HIP_CHECK(hipDrvGraphMemcpyNodeGetParams(graph.node, &parameters));
    CHECK(numbersOf(parameters) == numbersOf(copy.driverParameters3D()));
  });
}
