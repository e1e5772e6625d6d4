// Nodes that record an event, and nodes that wait for one.
#include "marking_graph.hh"

using namespace hip_cts;

namespace {

Node addRecordNode(hipGraph_t graph, hipEvent_t event, const Nodes& after = {}) {
  Node node = nullptr;
  HIP_CHECK(hipGraphAddEventRecordNode(&node, graph, after.data(), after.size(), event));
  return node;
}

Node addWaitNode(hipGraph_t graph, hipEvent_t event) {
  Node node = nullptr;
  HIP_CHECK(hipGraphAddEventWaitNode(&node, graph, nullptr, 0, event));
  return node;
}

// The graph appends 1 and then records the event.
void checkRecords(hipGraphExec_t exec, const Journal& journal, hipEvent_t event) {
  const Stream stream;
  const Stream other;
  journal.clear();
  const HeldMark held(journal, 1);
  HIP_CHECK(hipGraphLaunch(exec, stream));
  HIP_CHECK(hipStreamWaitEvent(other, event, 0));
  journal.append(other, 2);
  HIP_CHECK(hipDeviceSynchronize());
  journal.check({1, 2});
}

// The graph waits for the event and then appends 2.
void checkWaitsForEvent(hipGraphExec_t exec, const Journal& journal, hipEvent_t event) {
  const Stream stream;
  const Stream other;
  journal.clear();
  const HeldMark held(journal, 1);
  journal.append(other, 1);
  HIP_CHECK(hipEventRecord(event, other));
  HIP_CHECK(hipGraphLaunch(exec, stream));
  HIP_CHECK(hipDeviceSynchronize());
  journal.check({1, 2});
}

void checkNodeEvent(hipError_t (*getEvent)(Node, hipEvent_t*), Node node, hipEvent_t expected) {
  hipEvent_t event = nullptr;
  HIP_CHECK(getEvent(node, &event));
  CHECK(event == expected);
}

}  // namespace

HIP_TEST_CASE(Unit_hipGraphAddEventRecordNode_RecordsAtEachLaunch,
              "[hipGraphAddEventRecordNode][hipGraphEventRecordNodeGetEvent]"
              "[hipGraphEventRecordNodeSetEvent][hipGraphExecEventRecordNodeSetEvent]") {
  const Journal journal;
  const Event first;
  const Event second;
  const Event third;
  const MarkingGraph graph(journal);
  const Node node = addRecordNode(graph, first, {graph.add(1)});
  const GraphExec exec(graph);
  subcase("as added", [&] {
    CHECK(typeOf(node) == hipGraphNodeTypeEventRecord);
    checkNodeEvent(hipGraphEventRecordNodeGetEvent, node, first);
    checkRecords(exec, journal, first);
    checkRecords(exec, journal, first);
  });
  subcase("changed in the executable", [&] {
    HIP_CHECK(hipGraphExecEventRecordNodeSetEvent(exec, node, second));
    checkNodeEvent(hipGraphEventRecordNodeGetEvent, node, first);
    checkRecords(exec, journal, second);
  });
  subcase("changed in the graph", [&] {
    HIP_CHECK(hipGraphEventRecordNodeSetEvent(node, third));
    checkNodeEvent(hipGraphEventRecordNodeGetEvent, node, third);
    checkRecords(GraphExec(graph), journal, third);
  });
}

HIP_TEST_CASE(Unit_hipGraphAddEventWaitNode_WaitsAtEachLaunch,
              "[hipGraphAddEventWaitNode][hipGraphEventWaitNodeGetEvent]"
              "[hipGraphEventWaitNodeSetEvent][hipGraphExecEventWaitNodeSetEvent]") {
  const Journal journal;
  const Event first;
  const Event second;
  const Event third;
  const MarkingGraph graph(journal);
  const Node node = addWaitNode(graph, first);
  graph.add(2, {node});
  const GraphExec exec(graph);
  subcase("never recorded", [&] { checkRun(exec, journal, {2}); });
  subcase("as added", [&] {
    CHECK(typeOf(node) == hipGraphNodeTypeWaitEvent);
    checkNodeEvent(hipGraphEventWaitNodeGetEvent, node, first);
    checkWaitsForEvent(exec, journal, first);
    checkWaitsForEvent(exec, journal, first);
  });
  subcase("changed in the executable", [&] {
    HIP_CHECK(hipGraphExecEventWaitNodeSetEvent(exec, node, second));
    checkNodeEvent(hipGraphEventWaitNodeGetEvent, node, first);
    checkWaitsForEvent(exec, journal, second);
  });
  subcase("changed in the graph", [&] {
    HIP_CHECK(hipGraphEventWaitNodeSetEvent(node, third));
    checkNodeEvent(hipGraphEventWaitNodeGetEvent, node, third);
    checkWaitsForEvent(GraphExec(graph), journal, third);
  });
}

// hip_runtime_api.h: with these flags a captured record or wait becomes a node.
HIP_TEST_CASE(Unit_hipEventRecordWithFlags_ExternalEventsBecomeNodes,
              "[hipEventRecordWithFlags][hipStreamWaitEvent]") {
#if HIP_CTS_HAS_EXTERNAL_EVENTS
  const Journal journal;
  const Stream stream;
  subcase("record", [&] {
    const Event event;
    const GraphGuard graph = captureGraph(stream, [&] {
      journal.append(stream, 1);
      HIP_CHECK(hipEventRecordWithFlags(event, stream, hipEventRecordExternal));
    });
    REQUIRE(nodesOf(graph).size() == 2);
    checkRecords(GraphExec(graph), journal, event);
  });
  subcase("wait", [&] {
    const Event event;
    const GraphGuard graph = captureGraph(stream, [&] {
      HIP_CHECK(hipStreamWaitEvent(stream, event, hipEventWaitExternal));
      journal.append(stream, 2);
    });
    REQUIRE(nodesOf(graph).size() == 2);
    checkWaitsForEvent(GraphExec(graph), journal, event);
  });
#else
  HIP_CTS_SKIP_ABSENT("hipEventRecordWithFlags");
#endif
}

HIP_TEST_CASE(Unit_hipGraphEventRecordNodeGetEvent_NodeOfTheOtherKind,
              "[hipGraphEventRecordNodeGetEvent][hipGraphEventWaitNodeGetEvent][negative]") {
  const Event event;
  const Graph graph;
  hipEvent_t read = nullptr;
  HIP_CHECK_ERROR(hipGraphEventRecordNodeGetEvent(addWaitNode(graph, event), &read),
                  hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipGraphEventWaitNodeGetEvent(addRecordNode(graph, event), &read),
                  hipErrorInvalidValue);
}
