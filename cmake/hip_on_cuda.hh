// Included before every source on NVIDIA, so that HIP's own headers compile there.
#pragma once
#pragma GCC system_header

#include <cuda.h>
#include <cuda_fp16.h>
#include <cuda_profiler_api.h>
#include <cuda_runtime.h>
#include <hip/hip_version.h>

// Before HIP 7 they call CUDA 12 signatures that CUDA 13 changed. Forward those to their
// successors.
#if CUDA_VERSION >= 13000 && HIP_VERSION_MAJOR < 7

// These fields became attributes.
struct cuda12DeviceProp : cudaDeviceProp {
  int clockRate;
  int memoryClockRate;
  int computeMode;
  int kernelExecTimeoutEnabled;
  int cooperativeMultiDeviceLaunch;
};

inline cudaError_t cudaGetDeviceProperties(cuda12DeviceProp* properties, int device) {
  *properties = {};
  cudaError_t error = cudaGetDeviceProperties(static_cast<cudaDeviceProp*>(properties), device);
  const auto read = [&](int& field, cudaDeviceAttr attribute) {
    if (error == cudaSuccess) error = cudaDeviceGetAttribute(&field, attribute, device);
  };
  read(properties->clockRate, cudaDevAttrClockRate);
  read(properties->memoryClockRate, cudaDevAttrMemoryClockRate);
  read(properties->computeMode, cudaDevAttrComputeMode);
  read(properties->kernelExecTimeoutEnabled, cudaDevAttrKernelExecTimeout);
  return error;
}

inline cudaMemLocation cuda12Location(int device) {
  if (device == cudaCpuDeviceId) return {cudaMemLocationTypeHost, 0};
  return {cudaMemLocationTypeDevice, device};
}

inline cudaError_t cudaMemAdvise(const void* memory, size_t size, cudaMemoryAdvise advice,
                                 int device) {
  return cudaMemAdvise(memory, size, advice, cuda12Location(device));
}

inline cudaError_t cudaMemPrefetchAsync(const void* memory, size_t size, int device,
                                        cudaStream_t stream) {
  return cudaMemPrefetchAsync(memory, size, cuda12Location(device), 0, stream);
}

// Graph edges gained data, for which null means the old behaviour.
inline cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t* from,
                                            const cudaGraphNode_t* to, size_t count) {
  return cudaGraphAddDependencies(graph, from, to, nullptr, count);
}

inline cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t* from,
                                               const cudaGraphNode_t* to, size_t count) {
  return cudaGraphRemoveDependencies(graph, from, to, nullptr, count);
}

inline cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to,
                                     size_t* count) {
  return cudaGraphGetEdges(graph, from, to, nullptr, count);
}

inline cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t* nodes,
                                                size_t* count) {
  return cudaGraphNodeGetDependencies(node, nodes, nullptr, count);
}

inline cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t* nodes,
                                                  size_t* count) {
  return cudaGraphNodeGetDependentNodes(node, nodes, nullptr, count);
}

inline cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream, cudaGraphNode_t* nodes,
                                                       size_t count, unsigned flags) {
  return cudaStreamUpdateCaptureDependencies(stream, nodes, nullptr, count, flags);
}

inline CUresult cuStreamGetCaptureInfo_v2(CUstream stream, CUstreamCaptureStatus* status,
                                          cuuint64_t* id, CUgraph* graph, const CUgraphNode** nodes,
                                          size_t* count) {
  return cuStreamGetCaptureInfo(stream, status, id, graph, nodes, nullptr, count);
}

inline CUresult cuCtxCreate(CUcontext* context, unsigned flags, CUdevice device) {
  return cuCtxCreate(context, nullptr, flags, device);
}

// This one has no successor.
struct cudaLaunchParams {
  void* func;
  dim3 gridDim;
  dim3 blockDim;
  void** args;
  size_t sharedMem;
  cudaStream_t stream;
};

inline cudaError_t cudaLaunchCooperativeKernelMultiDevice(cudaLaunchParams*, unsigned, unsigned) {
  return cudaErrorNotSupported;
}

#define cudaDeviceProp cuda12DeviceProp
#define cudaDevAttrCooperativeMultiDeviceLaunch cudaDevAttrReserved96
#endif

// They hide the graph and array calls, which are plain host functions, from all but nvcc.
#ifdef __CUDACC__
#include <hip/hip_runtime_api.h>
#else
// CUDA keeps this older form for nvcc alone.
inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph,
                                       cudaGraphNode_t* node, cudaGraphExecUpdateResult* result) {
  cudaGraphExecUpdateResultInfo info{};
  const cudaError_t error = cudaGraphExecUpdate(executable, graph, &info);
  if (node != nullptr) *node = info.errorNode;
  if (result != nullptr) *result = info.result;
  return error;
}
#define __CUDACC__
#include <hip/hip_runtime_api.h>
#undef __CUDACC__
#endif

#undef cudaDeviceProp
#undef cudaDevAttrCooperativeMultiDeviceLaunch
