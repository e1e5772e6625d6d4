#include "interposer.hh"

namespace faults {

FAULT(hipGraphAddKernelNode, "keeps two dependencies", hipGraphNode_t* out, hipGraph_t graph,
      const hipGraphNode_t* after, size_t count, const hipKernelNodeParams* kernel) {
  return real(out, graph, after, std::min<size_t>(count, 2), kernel);
}

FAULT(hipGraphAddKernelNode, "drops the grid's depth", hipGraphNode_t* out, hipGraph_t graph,
      const hipGraphNode_t* after, size_t count, const hipKernelNodeParams* kernel) {
  Copy wrong(kernel);
  wrong->gridDim.z = std::min(wrong->gridDim.z, 1U);
  return real(out, graph, after, count, wrong);
}

FAULT(hipGraphExecKernelNodeSetParams, "changes the graph too", hipGraphExec_t executable,
      hipGraphNode_t node, const hipKernelNodeParams* kernel) {
  return afterwards(real(executable, node, kernel),
                    [&] { (void)hipGraphKernelNodeSetParams(node, kernel); });
}

FAULT(hipGraphKernelNodeGetParams, "loses the shared memory", hipGraphNode_t node,
      hipKernelNodeParams* out) {
  return afterwards(real(node, out), [&] { out->sharedMemBytes = 0; });
}

FAULT(hipGraphAddMemsetNode, "keeps one byte of the value", hipGraphNode_t* out, hipGraph_t graph,
      const hipGraphNode_t* after, size_t count, const hipMemsetParams* fill) {
  Copy wrong(fill);
  wrong->value &= 0xff;
  return real(out, graph, after, count, wrong);
}

FAULT(hipGraphAddMemcpyNodeToSymbol, "drops its dependencies", hipGraphNode_t* out,
      hipGraph_t graph, const hipGraphNode_t* after, size_t count, const void* symbol,
      const void* from, size_t size, size_t offset, hipMemcpyKind kind) {
  return real(out, graph, after, after ? 0 : count, symbol, from, size, offset, kind);
}

FAULT(hipGraphRemoveDependencies, "removes only the first edge", hipGraph_t graph,
      const hipGraphNode_t* from, const hipGraphNode_t* to, size_t count) {
  return real(graph, from, to, std::min<size_t>(count, 1));
}

FAULT(hipGraphGetEdges, "reverses the edges", hipGraph_t graph, hipGraphNode_t* from,
      hipGraphNode_t* to, size_t* count) {
  return real(graph, to, from, count);
}

FAULT(hipGraphLaunch, "uses the null stream", hipGraphExec_t executable, hipStream_t) {
  return real(executable, nullptr);
}

FAULT(hipGraphExecUpdate, "does not write the result of a refusal", hipGraphExec_t executable,
      hipGraph_t graph, hipGraphNode_t* culprit, hipGraphExecUpdateResult* result) {
  hipGraphExecUpdateResult own{};
  return afterwards(real(executable, graph, culprit, result ? &own : nullptr),
                    [&] { *result = own; });
}

FAULT(hipGraphExecEventWaitNodeSetEvent, "does nothing", hipGraphExec_t executable,
      hipGraphNode_t node, hipEvent_t event) {
  hipEvent_t old = nullptr;
  const bool isValid = event && hipGraphEventWaitNodeGetEvent(node, &old) == hipSuccess;
  return real(executable, node, isValid ? old : event);
}

FAULT(hipStreamUpdateCaptureDependencies, "adds where it should set", hipStream_t stream,
      hipGraphNode_t* nodes, size_t count, unsigned flags) {
  if (flags == hipStreamSetCaptureDependencies) flags = hipStreamAddCaptureDependencies;
  return real(stream, nodes, count, flags);
}

FAULT(hipStreamBeginCapture, "is always relaxed", hipStream_t stream, hipStreamCaptureMode mode) {
  return real(stream, std::max(mode, hipStreamCaptureModeRelaxed));
}

}  // namespace faults
