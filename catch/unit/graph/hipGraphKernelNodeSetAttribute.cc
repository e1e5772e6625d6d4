#include "marking_graph.hh"

using namespace hip_cts;

namespace {

void setNodeAttribute(Node node, hipKernelNodeAttrID attribute,
                      const hipKernelNodeAttrValue& value) {
  const auto set = probe<hipError_t(Node, hipKernelNodeAttrID, const hipKernelNodeAttrValue*)>(
      "node_attributes", "setAttribute");
  HIP_CHECK(set(node, attribute, &value));
}

void setCooperative(Node node, int cooperative) {
  hipKernelNodeAttrValue value{};
  value.cooperative = cooperative;
  setNodeAttribute(node, hipKernelNodeAttributeCooperative, value);
}

void checkCooperative(Node node, int expected) {
  auto value = poisoned<hipKernelNodeAttrValue>();
  const auto get = probe<hipError_t(Node, hipKernelNodeAttrID, hipKernelNodeAttrValue*)>(
      "node_attributes", "getAttribute");
  HIP_CHECK(get(node, hipKernelNodeAttributeCooperative, &value));
  CHECK(value.cooperative == expected);
}

}  // namespace

HIP_TEST_CASE(Unit_hipGraphKernelNodeSetAttribute_ReadsBack,
              "[hipGraphKernelNodeSetAttribute][hipGraphKernelNodeGetAttribute]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  const Node node = graph.add(1);
  checkCooperative(node, 0);
  for (const int cooperative : {1, 0}) {
    setCooperative(node, cooperative);
    checkCooperative(node, cooperative);
  }
  checkRun(graph, journal, {1});
}

HIP_TEST_CASE(Unit_hipGraphKernelNodeSetAttribute_KeepsTheOthers,
              "[hipGraphKernelNodeSetAttribute]") {
  const Journal journal;
  const MarkingGraph graph(journal);
  const Node node = graph.add(1);
  setCooperative(node, 1);
  hipKernelNodeAttrValue noWindow{};
  noWindow.accessPolicyWindow = {};
  setNodeAttribute(node, hipKernelNodeAttributeAccessPolicyWindow, noWindow);
  checkCooperative(node, 1);
}

// hip_runtime_api.h: the source comes first.
HIP_TEST_CASE(Unit_hipGraphKernelNodeCopyAttributes_FromSourceToDestination,
              "[hipGraphKernelNodeCopyAttributes]") {
#if HIP_CTS_HAS_COPY_ATTRIBUTES
  const Journal journal;
  const MarkingGraph graph(journal);
  const Node source = graph.add(1);
  const Node destination = graph.add(2);
  setCooperative(source, 1);
  HIP_CHECK(hipGraphKernelNodeCopyAttributes(source, destination));
  checkCooperative(source, 1);
  checkCooperative(destination, 1);
#else
  HIP_CTS_SKIP_ABSENT("hipGraphKernelNodeCopyAttributes");
#endif
}
