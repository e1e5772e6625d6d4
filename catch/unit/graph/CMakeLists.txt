hip_cts_add_test(NAME GraphTest
  SOURCES kernels.cc
  HOST_SOURCES
    capture_across_streams.cc
    capture_invalidation.cc
    hipGraphAddBatchMemOpNode.cc
    hipGraphAddChildGraphNode.cc
    hipGraphAddDependencies.cc
    hipGraphAddEventNode.cc
    hipGraphAddHostNode.cc
    hipGraphAddKernelNode.cc
    hipGraphAddMemAllocNode.cc
    hipGraphAddNode.cc
    hipGraphClone.cc
    hipGraphDebugDotPrint.cc
    hipGraphExecUpdate.cc
    hipGraphGetNodes.cc
    hipGraphInstantiate.cc
    hipGraphKernelNodeSetAttribute.cc
    hipGraphLaunch.cc
    hipGraphNodeSetEnabled.cc
    hipStreamBeginCapture.cc
    hipStreamUpdateCaptureDependencies.cc
    hipUserObject.cc
    node_dependencies.cc)

hip_cts_add_probe(TEST GraphTest NAME node_attributes SOURCE probes/node_attributes.cc HOST_ONLY)
