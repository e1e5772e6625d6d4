// Differences between HIP versions and platforms in streams, launches, modules and graphs.
#pragma once

#include <string>

#include "hip_test_compat.hh"

#define HIP_CTS_AMD_SINCE(major, minor) (HT_AMD && HIP_CTS_VERSION_AT_LEAST(major, minor))

// The hipExt calls, hipConfigureCall, the name queries, the first _spt forms and wait masks.
#define HIP_CTS_HAS_AMD_EXTENSIONS HT_AMD
#define HIP_CTS_HAS_ALL_SPT_FORMS HIP_CTS_AMD_SINCE(5, 4)
#define HIP_CTS_HAS_RTC_LINKER HIP_CTS_AMD_SINCE(5, 3)
#define HIP_CTS_HAS_GRAPH_UPLOAD HIP_CTS_VERSION_AT_LEAST(5, 5)
#define HIP_CTS_HAS_USER_OBJECTS HIP_CTS_VERSION_AT_LEAST(5, 3)
#define HIP_CTS_HAS_GRAPH_MEMORY HIP_CTS_VERSION_AT_LEAST(5, 5)
#define HIP_CTS_HAS_NODE_ENABLING HIP_CTS_VERSION_AT_LEAST(5, 5)
#define HIP_CTS_HAS_GRAPH_DOT HIP_CTS_VERSION_AT_LEAST(5, 5)
#define HIP_CTS_HAS_COPY_ATTRIBUTES HIP_CTS_VERSION_AT_LEAST(5, 5)
#define HIP_CTS_HAS_VARIABLE_SHARED_OCCUPANCY HIP_CTS_VERSION_AT_LEAST(5, 5)
#define HIP_CTS_HAS_NODE_PRIORITY_FLAG HIP_CTS_VERSION_AT_LEAST(5, 6)
#define HIP_CTS_HAS_STREAM_DEVICE HIP_CTS_VERSION_AT_LEAST(5, 6)
#define HIP_CTS_HAS_LEGACY_STREAM HIP_CTS_VERSION_AT_LEAST(6, 2)
#define HIP_CTS_HAS_FUNC_BY_SYMBOL HIP_CTS_VERSION_AT_LEAST(6, 2)
#define HIP_CTS_HAS_CAPTURE_TO_GRAPH HIP_CTS_VERSION_AT_LEAST(6, 2)
#define HIP_CTS_HAS_INSTANTIATE_PARAMS HIP_CTS_VERSION_AT_LEAST(6, 2)
// hipGraphAddNode with both its setters, hipGraphExecGetFlags and hipDrvGraphAddMemFreeNode.
#define HIP_CTS_HAS_GENERIC_NODES HIP_CTS_VERSION_AT_LEAST(6, 3)
#define HIP_CTS_HAS_BATCH_MEM_OP HIP_CTS_VERSION_AT_LEAST(6, 4)
#define HIP_CTS_HAS_EXTERNAL_EVENTS HIP_CTS_VERSION_AT_LEAST(6, 4)
#define HIP_CTS_HAS_RUNTIME_LINKER HIP_CTS_AMD_SINCE(6, 4)

#define HIP_CTS_SKIP_ABSENT(api) HIP_SKIP_TEST(api " is absent from these HIP headers")

namespace hip_cts {

// HIP 7 says which of two errors each invalid launch gives. Before it, and in CUDA, both occur.
inline constexpr bool kLaunchErrorsAreExact = HIP_CTS_AMD_SINCE(7, 0);

// The value of hipRTC's --gpu-architecture for a device.
inline std::string rtcArchitecture(const hipDeviceProp_t& device) {
  if (HT_AMD) return device.gcnArchName;
  return "compute_" + std::to_string(device.major * 10 + device.minor);
}

// Eight bytes that the host can write and hipStreamWaitValue32 can watch.
#if HT_AMD
inline hipError_t allocateSignal(void** signal) {
  return hipExtMallocWithFlags(signal, sizeof(uint64_t), hipMallocSignalMemory);
}
inline hipError_t freeSignal(void* signal) { return hipFree(signal); }
inline hipError_t canWaitForValues(int* can) {
  return hipDeviceGetAttribute(can, hipDeviceAttributeCanUseStreamWaitValue, 0);
}
#else
inline hipError_t allocateSignal(void** signal) {
  return hipHostMalloc(signal, sizeof(uint64_t), hipHostMallocMapped);
}
inline hipError_t freeSignal(void* signal) { return hipHostFree(signal); }
inline hipError_t canWaitForValues(int* can) {
  return hipCUResultTohipError(
      cuDeviceGetAttribute(can, CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS, 0));
}
#endif

}  // namespace hip_cts
