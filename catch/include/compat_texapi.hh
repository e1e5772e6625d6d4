// Differences between HIP versions and platforms in the array, texture and surface host APIs.
#pragma once

#include "hip_test_compat.hh"

#define HIP_CTS_HAS_ARRAY_GETTERS HIP_CTS_VERSION_AT_LEAST(5, 6)
#define HIP_CTS_HAS_HALF4_CHANNEL_DESC HIP_CTS_VERSION_AT_LEAST(5, 6)
// hipMemcpyAtoA, AtoD, DtoA, AtoHAsync, HtoAAsync and 2DArrayToArray.
#define HIP_CTS_HAS_ALL_ARRAY_COPIES HIP_CTS_VERSION_AT_LEAST(6, 2)
#define HIP_CTS_HAS_FIRST_SPT_ARRAY_COPIES HT_AMD
#define HIP_CTS_HAS_ALL_SPT_ARRAY_COPIES (HT_AMD && HIP_CTS_VERSION_AT_LEAST(5, 6))
// hipGetTextureObjectTextureDesc and hipGetTextureObjectResourceViewDesc.
#define HIP_CTS_HAS_ALL_TEXTURE_OBJECT_GETTERS HT_AMD
// hipTexRefGetArray and hipTexRefGetBorderColor.
#define HIP_CTS_HAS_ALL_REFERENCE_GETTERS (HT_AMD && HIP_CTS_VERSION_AT_LEAST(6, 1))
#define HIP_CTS_HAS_EXTERNAL_MIPMAPPED_ARRAYS HIP_CTS_VERSION_AT_LEAST(6, 0)
#define HIP_CTS_HAS_LINEAR_TEXTURE_WIDTH_QUERY HIP_CTS_VERSION_AT_LEAST(6, 4)

// gfx90a has no instruction that samples at a level of detail, and HIP 5.2's compiler crashes
// where a kernel asks for one.
#if defined(__gfx90a__) && !HIP_CTS_VERSION_AT_LEAST(6, 0)
#define HIP_CTS_WITH_LEVELS(...)
#else
#define HIP_CTS_WITH_LEVELS(...) __VA_ARGS__
#endif

// AMD's cubemap-layered surface functions take a face and a layer; CUDA's take one index.
#if HT_AMD
#define HIP_CTS_FACE_AND_LAYER(index) (index) % 6, (index) / 6
#else
#define HIP_CTS_FACE_AND_LAYER(index) (index)
#endif

namespace hip_cts {

// Two defects that have cases of their own. Other cases go round them, and so still run.
inline constexpr unsigned kSurfaceArrayFlag =
    HT_AMD && !HIP_CTS_VERSION_AT_LEAST(5, 6) ? hipArrayDefault : hipArraySurfaceLoadStore;
inline constexpr bool kCopiesTake1DLayersAsRows = HT_AMD && !HIP_CTS_VERSION_AT_LEAST(6, 1);

// The memory types of hip_Memcpy2D and HIP_MEMCPY3D, which on NVIDIA are CUDA's until HIP 6.2.
#if HT_NVIDIA && !HIP_CTS_VERSION_AT_LEAST(6, 2)
inline constexpr auto kCopyEndHost = CU_MEMORYTYPE_HOST;
inline constexpr auto kCopyEndDevice = CU_MEMORYTYPE_DEVICE;
inline constexpr auto kCopyEndArray = CU_MEMORYTYPE_ARRAY;
inline constexpr auto kCopyEndUnified = CU_MEMORYTYPE_UNIFIED;
#else
inline constexpr auto kCopyEndHost = hipMemoryTypeHost;
inline constexpr auto kCopyEndDevice = hipMemoryTypeDevice;
inline constexpr auto kCopyEndArray = hipMemoryTypeArray;
inline constexpr auto kCopyEndUnified = hipMemoryTypeUnified;
#endif

// On NVIDIA, driver-style calls have handle types of their own for the same objects.
using DriverArrayHandle = decltype(HIP_RESOURCE_DESC{}.res.array.hArray);
using DriverMipmappedArrayHandle = decltype(HIP_RESOURCE_DESC{}.res.mipmap.hMipmappedArray);

inline hipArray_t runtimeHandle(DriverArrayHandle array) {
  return reinterpret_cast<hipArray_t>(array);
}
inline hipMipmappedArray_t runtimeHandle(DriverMipmappedArrayHandle array) {
  return reinterpret_cast<hipMipmappedArray_t>(array);
}
inline DriverArrayHandle driverHandle(hipArray_t array) {
  return reinterpret_cast<DriverArrayHandle>(array);
}
inline DriverMipmappedArrayHandle driverHandle(hipMipmappedArray_t array) {
  return reinterpret_cast<DriverMipmappedArrayHandle>(array);
}
inline hipDeviceptr_t driverHandle(const void* memory) {
  return reinterpret_cast<hipDeviceptr_t>(const_cast<void*>(memory));
}

}  // namespace hip_cts
