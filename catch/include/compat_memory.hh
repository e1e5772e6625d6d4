// Differences between HIP versions and platforms in the device, context and memory APIs.
#pragma once

#include <cstdlib>
#include <type_traits>

#include "compat_texapi.hh"
#include "hip_test_checks.hh"

// Lets a test name a function that this HIP lacks. Reaching the call skips the section.
#define HIP_CTS_ABSENT_CALL(name)                                     \
  template <typename... Arguments>                                    \
  hipError_t name(const Arguments&...) {                              \
    ::hip_cts::unsupported(#name " is absent from this HIP version"); \
  }

#define HIP_CTS_HAS_CUDA_DEVICE_PROPERTIES HIP_CTS_VERSION_AT_LEAST(6, 0)
#define HIP_CTS_HAS_PROC_ADDRESS HIP_CTS_VERSION_AT_LEAST(6, 2)
#define HIP_CTS_HAS_API_NAMES HT_AMD
#define HIP_CTS_HAS_UNCACHED_MEMORY (HT_AMD && HIP_CTS_VERSION_AT_LEAST(5, 7))
#define HIP_CTS_HAS_SEMAPHORE_NODES (HT_AMD && HIP_CTS_VERSION_AT_LEAST(5, 7))

namespace hip_cts {

#if HT_NVIDIA
HIP_CTS_ABSENT_CALL(hipDrvMemcpy2DUnaligned)
HIP_CTS_ABSENT_CALL(hipExtGetLinkTypeAndHopCount)
HIP_CTS_ABSENT_CALL(hipExtMallocWithFlags)
HIP_CTS_ABSENT_CALL(hipMemPtrGetInfo)
HIP_CTS_ABSENT_CALL(hipMemcpy_spt)
HIP_CTS_ABSENT_CALL(hipMemcpy2D_spt)
HIP_CTS_ABSENT_CALL(hipMemcpy3D_spt)
HIP_CTS_ABSENT_CALL(hipMemcpyAsync_spt)
HIP_CTS_ABSENT_CALL(hipMemcpyFromSymbol_spt)
HIP_CTS_ABSENT_CALL(hipMemcpyToSymbol_spt)
HIP_CTS_ABSENT_CALL(hipMemset_spt)
HIP_CTS_ABSENT_CALL(hipMemset2D_spt)
HIP_CTS_ABSENT_CALL(hipMemset3D_spt)
// Arguments of hipExtMallocWithFlags.
enum { hipDeviceMallocDefault, hipDeviceMallocFinegrained };
#endif

#if HT_NVIDIA || !HIP_CTS_VERSION_AT_LEAST(5, 7)
HIP_CTS_ABSENT_CALL(hipMemcpy2DAsync_spt)
HIP_CTS_ABSENT_CALL(hipMemcpy3DAsync_spt)
HIP_CTS_ABSENT_CALL(hipMemcpyFromSymbolAsync_spt)
HIP_CTS_ABSENT_CALL(hipMemcpyToSymbolAsync_spt)
HIP_CTS_ABSENT_CALL(hipMemsetAsync_spt)
HIP_CTS_ABSENT_CALL(hipMemset2DAsync_spt)
HIP_CTS_ABSENT_CALL(hipMemset3DAsync_spt)
HIP_CTS_ABSENT_CALL(hipPointerSetAttribute)
#endif

#if !HIP_CTS_VERSION_AT_LEAST(5, 3)
HIP_CTS_ABSENT_CALL(hipDeviceSetLimit)
inline constexpr hipLimit_t hipLimitStackSize{};  // Only passed after hipDeviceSetLimit.
#else
HIP_CTS_ABSENT_CALL(hipRegisterActivityCallback)
HIP_CTS_ABSENT_CALL(hipRegisterApiCallback)
HIP_CTS_ABSENT_CALL(hipRemoveActivityCallback)
HIP_CTS_ABSENT_CALL(hipRemoveApiCallback)
#endif

#if !HIP_CTS_VERSION_AT_LEAST(5, 4)
HIP_CTS_ABSENT_CALL(hipDrvGetErrorName)
HIP_CTS_ABSENT_CALL(hipDrvGetErrorString)
#endif

#if HT_NVIDIA || !HIP_CTS_VERSION_AT_LEAST(6, 0)
HIP_CTS_ABSENT_CALL(hipExtGetLastError)
#endif

#if !HIP_CTS_VERSION_AT_LEAST(6, 2)
HIP_CTS_ABSENT_CALL(hipSetValidDevices)
#endif

#if !HIP_CTS_VERSION_AT_LEAST(6, 3)
HIP_CTS_ABSENT_CALL(hipDrvGraphAddMemcpyNode)
HIP_CTS_ABSENT_CALL(hipDrvGraphAddMemsetNode)
HIP_CTS_ABSENT_CALL(hipDrvGraphExecMemcpyNodeSetParams)
HIP_CTS_ABSENT_CALL(hipDrvGraphExecMemsetNodeSetParams)
HIP_CTS_ABSENT_CALL(hipDrvGraphMemcpyNodeGetParams)
HIP_CTS_ABSENT_CALL(hipDrvGraphMemcpyNodeSetParams)
#endif

#if HIP_CTS_VERSION_AT_LEAST(6, 3) && !HIP_CTS_VERSION_AT_LEAST(7, 0)
using DriverMemsetParams = HIP_MEMSET_NODE_PARAMS;
#else
using DriverMemsetParams = hipMemsetParams;
#endif

// Before HIP 7 on AMD, each call overwrites the last error, also with hipSuccess.
inline constexpr bool kLastErrorOutlivesSuccess = HT_NVIDIA || HIP_CTS_VERSION_AT_LEAST(7, 0);

// hipMemImportFromShareableHandle took the address of a file descriptor, where CUDA takes its
// value.
inline constexpr bool kImportsDescriptorByAddress = HT_AMD && !HIP_CTS_VERSION_AT_LEAST(7, 1);

// On NVIDIA, names are CUDA's.
inline constexpr bool kErrorNamesAreHips = HT_AMD;

// hip_runtime_api.h sends AMD users to roctracer.
inline constexpr hipError_t kProfilerResult = HT_AMD ? hipErrorNotSupported : hipSuccess;

inline constexpr const char* kVisibleDevicesVariable =
    HT_AMD ? "HIP_VISIBLE_DEVICES" : "CUDA_VISIBLE_DEVICES";

// The memory types and cache preferences of driver-style calls, and the version numbering.
#if HT_NVIDIA
inline constexpr CUmemorytype kDriverHostMemory = CU_MEMORYTYPE_HOST;
inline constexpr CUmemorytype kDriverDeviceMemory = CU_MEMORYTYPE_DEVICE;
inline constexpr CUmemorytype kDriverUnifiedMemory = CU_MEMORYTYPE_UNIFIED;
using ContextCacheConfig = hipFuncCache;
inline constexpr int kHeaderVersion = CUDART_VERSION;
inline constexpr int kVersionsPerMajor = 1000;
#else
inline constexpr hipMemoryType kDriverHostMemory = hipMemoryTypeHost;
inline constexpr hipMemoryType kDriverDeviceMemory = hipMemoryTypeDevice;
inline constexpr hipMemoryType kDriverUnifiedMemory = hipMemoryTypeUnified;
using ContextCacheConfig = hipFuncCache_t;
inline constexpr int kHeaderVersion = HIP_VERSION;
inline constexpr int kVersionsPerMajor = 10000000;
#endif

// On NVIDIA, a driver-style address is an integer.
inline void* runtimePointer(hipDeviceptr_t address) { return reinterpret_cast<void*>(address); }

using ContextApiVersion = std::conditional_t<HIP_CTS_VERSION_AT_LEAST(7, 0), unsigned, int>;

// HIP 6 renamed the type of hipPointerAttribute_t, and gave ordinary host memory one.
#if HIP_CTS_VERSION_AT_LEAST(6, 0)
inline hipMemoryType memoryTypeOf(const hipPointerAttribute_t& pointer) { return pointer.type; }
#else
inline hipMemoryType memoryTypeOf(const hipPointerAttribute_t& pointer) {
  return pointer.memoryType;
}
#endif

inline bool isUnknownToHip(const void* address) {
  hipPointerAttribute_t attributes{};
  const hipError_t result = hipPointerGetAttributes(&attributes, address);
#if HIP_CTS_VERSION_AT_LEAST(6, 0)
  return result == hipSuccess && attributes.type == hipMemoryTypeUnregistered;
#else
  return result == hipErrorInvalidValue;
#endif
}

inline hipMemAllocationHandleType& requestedHandleType(hipMemAllocationProp& properties) {
#if HT_NVIDIA
  return properties.requestedHandleTypes;
#else
  return properties.requestedHandleType;
#endif
}

// HIP 5.2 declares the virtual memory calls, but has no attribute with which to decline them.
inline void requireVirtualMemory() {
#if HIP_CTS_VERSION_AT_LEAST(5, 3)
  REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeVirtualMemoryManagementSupported);
#endif
}

// HIP 5.2 reports memory pools only to a process that asks for them.
inline bool optIntoMemoryPools() {
  return !HIP_CTS_VERSION_AT_LEAST(5, 3) && setenv("HIP_MEM_POOL_SUPPORT", "1", 0) == 0;
}

inline void requireFineGrainedMemory() {
#if HT_AMD
  REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeFineGrainSupport);
#endif
}

// On NVIDIA, hipStreamAttachMemAsync declares its address as a pointer to a pointer.
inline auto attachableAddress(void* address) {
  return static_cast<std::conditional_t<HT_NVIDIA, hipDeviceptr_t*, void*>>(address);
}

}  // namespace hip_cts
