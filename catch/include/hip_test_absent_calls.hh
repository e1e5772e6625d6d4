// Lets a test name a function that these HIP headers lack. Reaching the call skips the section.
#pragma once

#include "hip_test_checks.hh"

#define HIP_CTS_ABSENT_CALL(name)        \
  template <typename... Arguments>       \
  hipError_t name(const Arguments&...) { \
    HIP_CTS_SKIP_ABSENT(#name);          \
  }

namespace hip_cts {

#if !HIP_CTS_HAS_AMD_EXTENSIONS
HIP_CTS_ABSENT_CALL(hipDrvMemcpy2DUnaligned)
HIP_CTS_ABSENT_CALL(hipExtGetLinkTypeAndHopCount)
HIP_CTS_ABSENT_CALL(hipExtMallocWithFlags)
HIP_CTS_ABSENT_CALL(hipMemPtrGetInfo)
HIP_CTS_ABSENT_CALL(hipMemcpy_spt)
HIP_CTS_ABSENT_CALL(hipMemcpy2D_spt)
HIP_CTS_ABSENT_CALL(hipMemcpy2DFromArray_spt)
HIP_CTS_ABSENT_CALL(hipMemcpy2DToArray_spt)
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

#if !HIP_CTS_HAS_ALL_SPT_FORMS
HIP_CTS_ABSENT_CALL(hipMemcpy2DAsync_spt)
HIP_CTS_ABSENT_CALL(hipMemcpy2DFromArrayAsync_spt)
HIP_CTS_ABSENT_CALL(hipMemcpy2DToArrayAsync_spt)
HIP_CTS_ABSENT_CALL(hipMemcpy3DAsync_spt)
HIP_CTS_ABSENT_CALL(hipMemcpyFromArray_spt)
HIP_CTS_ABSENT_CALL(hipMemcpyFromSymbolAsync_spt)
HIP_CTS_ABSENT_CALL(hipMemcpyToSymbolAsync_spt)
HIP_CTS_ABSENT_CALL(hipMemsetAsync_spt)
HIP_CTS_ABSENT_CALL(hipMemset2DAsync_spt)
HIP_CTS_ABSENT_CALL(hipMemset3DAsync_spt)
#endif

#if !HIP_CTS_HAS_TRACER_CALLBACKS
HIP_CTS_ABSENT_CALL(hipRegisterActivityCallback)
HIP_CTS_ABSENT_CALL(hipRegisterApiCallback)
HIP_CTS_ABSENT_CALL(hipRemoveActivityCallback)
HIP_CTS_ABSENT_CALL(hipRemoveApiCallback)
#endif

#if !HIP_CTS_HAS_SET_LIMIT
HIP_CTS_ABSENT_CALL(hipDeviceSetLimit)
inline constexpr hipLimit_t hipLimitStackSize{};  // Only passed after hipDeviceSetLimit.
#endif

#if !HIP_CTS_HAS_DRIVER_ERROR_NAMES
HIP_CTS_ABSENT_CALL(hipDrvGetErrorName)
HIP_CTS_ABSENT_CALL(hipDrvGetErrorString)
#endif

#if !HIP_CTS_HAS_EXT_LAST_ERROR
HIP_CTS_ABSENT_CALL(hipExtGetLastError)
#endif

#if !HIP_CTS_HAS_VALID_DEVICES
HIP_CTS_ABSENT_CALL(hipSetValidDevices)
#endif

#if !HIP_CTS_HAS_POINTER_SET_ATTRIBUTE
HIP_CTS_ABSENT_CALL(hipPointerSetAttribute)
#endif

#if !HIP_CTS_HAS_DRIVER_NODES
HIP_CTS_ABSENT_CALL(hipDrvGraphAddMemcpyNode)
HIP_CTS_ABSENT_CALL(hipDrvGraphAddMemsetNode)
HIP_CTS_ABSENT_CALL(hipDrvGraphExecMemcpyNodeSetParams)
HIP_CTS_ABSENT_CALL(hipDrvGraphExecMemsetNodeSetParams)
HIP_CTS_ABSENT_CALL(hipDrvGraphMemcpyNodeGetParams)
HIP_CTS_ABSENT_CALL(hipDrvGraphMemcpyNodeSetParams)
#endif

#if !HIP_CTS_HAS_ARRAY_GETTERS
HIP_CTS_ABSENT_CALL(hipArrayGetInfo)
HIP_CTS_ABSENT_CALL(hipArrayGetDescriptor)
HIP_CTS_ABSENT_CALL(hipArray3DGetDescriptor)
#endif

#if !HIP_CTS_HAS_ALL_ARRAY_COPIES
HIP_CTS_ABSENT_CALL(hipMemcpy2DArrayToArray)
HIP_CTS_ABSENT_CALL(hipMemcpyAtoA)
HIP_CTS_ABSENT_CALL(hipMemcpyAtoD)
HIP_CTS_ABSENT_CALL(hipMemcpyAtoHAsync)
HIP_CTS_ABSENT_CALL(hipMemcpyDtoA)
HIP_CTS_ABSENT_CALL(hipMemcpyHtoAAsync)
#endif

#if !HIP_CTS_HAS_ALL_TEXTURE_OBJECT_GETTERS
HIP_CTS_ABSENT_CALL(hipGetTextureObjectResourceViewDesc)
HIP_CTS_ABSENT_CALL(hipGetTextureObjectTextureDesc)
#endif

#if !HIP_CTS_HAS_ALL_REFERENCE_GETTERS
HIP_CTS_ABSENT_CALL(hipTexRefGetArray)
HIP_CTS_ABSENT_CALL(hipTexRefGetBorderColor)
#endif

}  // namespace hip_cts
