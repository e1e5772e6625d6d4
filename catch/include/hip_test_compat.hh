// Every difference between HIP versions and platforms that a test has to know about. A feature is
// assumed only from a release that is known to have it.
#pragma once

#include <hip/hip_runtime.h>

#include <type_traits>

#ifdef __HIP_PLATFORM_NVIDIA__
#define HT_AMD 0
#define HT_NVIDIA 1
#else
#define HT_AMD 1
#define HT_NVIDIA 0
#endif

// True when the headers in use are from this release or a later one.
#define HIP_CTS_VERSION_AT_LEAST(major, minor) \
  (HIP_VERSION_MAJOR * 100 + HIP_VERSION_MINOR >= (major)*100 + (minor))
#define HIP_CTS_AMD_SINCE(major, minor) (HT_AMD && HIP_CTS_VERSION_AT_LEAST(major, minor))
#define HIP_CTS_AMD_BEFORE(major, minor) (HT_AMD && !HIP_CTS_VERSION_AT_LEAST(major, minor))

// For a host compiler HIP defines this as nothing, which breaks the [[__gnu__::__noinline__]] of
// standard headers that are included later.
#if HT_AMD && !defined(__HIP__)
#undef __noinline__
#endif

#define HIP_CTS_SKIP_ABSENT(api) \
  HIP_SKIP_TEST(std::string(api) + " is absent from these HIP headers")

// The hipExt and name-query calls, hipConfigureCall, wait masks and the first _spt forms.
#define HIP_CTS_HAS_AMD_EXTENSIONS HT_AMD
#define HIP_CTS_HAS_ALL_SPT_FORMS HIP_CTS_AMD_SINCE(5, 4)

namespace hip_cts {

// ---- Devices, contexts and errors

#define HIP_CTS_HAS_TRACER_CALLBACKS HIP_CTS_AMD_BEFORE(5, 3)
#define HIP_CTS_HAS_SET_LIMIT HIP_CTS_VERSION_AT_LEAST(5, 3)
#define HIP_CTS_HAS_DRIVER_ERROR_NAMES HIP_CTS_VERSION_AT_LEAST(5, 5)
#define HIP_CTS_HAS_CUDA_DEVICE_PROPERTIES HIP_CTS_VERSION_AT_LEAST(6, 0)
#define HIP_CTS_HAS_EXT_LAST_ERROR HIP_CTS_AMD_SINCE(6, 0)
// Earlier AMD runtimes do not answer hipDeviceAttributeHostNativeAtomicSupported.
#define HIP_CTS_HAS_HOST_ATOMIC_QUERY (!HIP_CTS_AMD_BEFORE(6, 0))
#define HIP_CTS_HAS_PROC_ADDRESS HIP_CTS_AMD_SINCE(6, 2)
#define HIP_CTS_HAS_VALID_DEVICES HIP_CTS_AMD_SINCE(6, 2)

// Before HIP 7 on AMD, each call overwrites the last error, also with hipSuccess.
inline constexpr bool kLastErrorOutlivesSuccess = !HIP_CTS_AMD_BEFORE(7, 0);

// On NVIDIA, names are CUDA's.
inline constexpr bool kErrorNamesAreHips = HT_AMD;

// hip_runtime_api.h sends AMD users to roctracer.
inline constexpr hipError_t kProfilerResult = HT_AMD ? hipErrorNotSupported : hipSuccess;

inline constexpr const char* kVisibleDevicesVariable =
    HT_AMD ? "HIP_VISIBLE_DEVICES" : "CUDA_VISIBLE_DEVICES";

using ContextApiVersion = std::conditional_t<HIP_CTS_VERSION_AT_LEAST(7, 0), unsigned, int>;

#if HT_NVIDIA
using ContextCacheConfig = hipFuncCache;
inline constexpr int kHeaderVersion = CUDART_VERSION;
inline constexpr int kVersionsPerMajor = 1000;
#else
using ContextCacheConfig = hipFuncCache_t;
inline constexpr int kHeaderVersion = HIP_VERSION;
inline constexpr int kVersionsPerMajor = 10000000;
#endif

// ---- Memory

#define HIP_CTS_HAS_FINE_GRAIN_QUERY HT_AMD
// HIP 5.2 declares the virtual memory calls, but has no attribute with which to decline them.
#define HIP_CTS_HAS_VIRTUAL_MEMORY_QUERY HIP_CTS_VERSION_AT_LEAST(5, 3)
#define HIP_CTS_HAS_POINTER_SET_ATTRIBUTE HIP_CTS_AMD_SINCE(5, 5)
#define HIP_CTS_HAS_UNCACHED_MEMORY HIP_CTS_AMD_SINCE(5, 7)

// These runtimes report memory pools only to a process that sets HIP_MEM_POOL_SUPPORT.
inline constexpr bool kPoolsAreOptIn = HIP_CTS_AMD_BEFORE(6, 2);

// hipMemImportFromShareableHandle took the address of a file descriptor, where CUDA takes its
// value.
inline constexpr bool kImportsDescriptorByAddress = HIP_CTS_AMD_BEFORE(7, 1);

// The memory types of driver-style calls.
#if HT_NVIDIA && !HIP_CTS_VERSION_AT_LEAST(6, 0)
inline constexpr auto kDriverHostMemory = CU_MEMORYTYPE_HOST;
inline constexpr auto kDriverDeviceMemory = CU_MEMORYTYPE_DEVICE;
inline constexpr auto kDriverArrayMemory = CU_MEMORYTYPE_ARRAY;
inline constexpr auto kDriverUnifiedMemory = CU_MEMORYTYPE_UNIFIED;
#else
inline constexpr auto kDriverHostMemory = hipMemoryTypeHost;
inline constexpr auto kDriverDeviceMemory = hipMemoryTypeDevice;
inline constexpr auto kDriverArrayMemory = hipMemoryTypeArray;
inline constexpr auto kDriverUnifiedMemory = hipMemoryTypeUnified;
#endif

// On NVIDIA, a driver-style address is an integer.
inline void* runtimePointer(hipDeviceptr_t address) { return reinterpret_cast<void*>(address); }
inline hipDeviceptr_t driverHandle(const void* memory) {
  return reinterpret_cast<hipDeviceptr_t>(const_cast<void*>(memory));
}

// On NVIDIA, hipStreamAttachMemAsync declares its address as a pointer to a pointer.
inline auto attachableAddress(void* address) {
  return static_cast<std::conditional_t<HT_NVIDIA, hipDeviceptr_t*, void*>>(address);
}

// HIP 6 renamed the type of hipPointerAttribute_t, and gave ordinary host memory one.
inline hipMemoryType memoryTypeOf(const hipPointerAttribute_t& pointer) {
#if HIP_CTS_VERSION_AT_LEAST(6, 0)
  return pointer.type;
#else
  return pointer.memoryType;
#endif
}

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

// ---- Streams and events

// hipMallocSignalMemory, and hipDeviceAttributeCanUseStreamWaitValue.
#define HIP_CTS_HAS_SIGNAL_MEMORY HT_AMD
#define HIP_CTS_HAS_STREAM_DEVICE HIP_CTS_VERSION_AT_LEAST(5, 6)
#define HIP_CTS_HAS_LEGACY_STREAM HIP_CTS_AMD_SINCE(6, 2)
#define HIP_CTS_HAS_BATCH_MEM_OP HIP_CTS_AMD_SINCE(6, 4)
#define HIP_CTS_HAS_EXTERNAL_EVENTS HIP_CTS_AMD_SINCE(6, 4)

// ---- Launches, modules and hipRTC

#define HIP_CTS_HAS_RTC_LINKER HIP_CTS_AMD_SINCE(5, 3)
#define HIP_CTS_HAS_MODULE_COOPERATIVE_LAUNCH HIP_CTS_VERSION_AT_LEAST(5, 5)
#define HIP_CTS_HAS_VARIABLE_SHARED_OCCUPANCY HIP_CTS_VERSION_AT_LEAST(5, 5)
#define HIP_CTS_HAS_FUNC_BY_SYMBOL HIP_CTS_AMD_SINCE(6, 2)
#define HIP_CTS_HAS_RUNTIME_LINKER HIP_CTS_AMD_SINCE(6, 4)
// CUDA 13 has no launch on several devices.
#define HIP_CTS_HAS_MULTI_GRID HT_AMD

// HIP 7 says which of two errors each invalid launch gives. Before it, and in CUDA, both occur.
inline constexpr bool kLaunchErrorsAreExact = HIP_CTS_AMD_SINCE(7, 0);

// NVRTC takes a compute capability for --gpu-architecture.
inline constexpr bool kRtcTakesGcnArchName = HT_AMD;

// ---- Graphs

#define HIP_CTS_HAS_USER_OBJECTS HIP_CTS_VERSION_AT_LEAST(5, 3)
#define HIP_CTS_HAS_COPY_ATTRIBUTES HIP_CTS_VERSION_AT_LEAST(5, 5)
#define HIP_CTS_HAS_GRAPH_DOT HIP_CTS_VERSION_AT_LEAST(5, 5)
#define HIP_CTS_HAS_GRAPH_MEMORY HIP_CTS_VERSION_AT_LEAST(5, 5)
#define HIP_CTS_HAS_GRAPH_UPLOAD HIP_CTS_VERSION_AT_LEAST(5, 5)
#define HIP_CTS_HAS_NODE_ENABLING HIP_CTS_VERSION_AT_LEAST(5, 5)
#define HIP_CTS_HAS_NODE_PRIORITY_FLAG HIP_CTS_VERSION_AT_LEAST(5, 6)
#define HIP_CTS_HAS_SEMAPHORE_NODES HIP_CTS_AMD_SINCE(5, 7)
#define HIP_CTS_HAS_CAPTURE_TO_GRAPH HIP_CTS_AMD_SINCE(6, 2)
#define HIP_CTS_HAS_INSTANTIATE_PARAMS HIP_CTS_AMD_SINCE(6, 2)
// The hipDrvGraph calls for copy and fill nodes, with all their getters and setters.
#define HIP_CTS_HAS_DRIVER_NODES HIP_CTS_AMD_SINCE(6, 4)
// hipGraphAddNode with both its setters, hipGraphExecGetFlags and hipDrvGraphAddMemFreeNode.
#define HIP_CTS_HAS_GENERIC_NODES HIP_CTS_AMD_SINCE(6, 4)

#if HIP_CTS_HAS_DRIVER_NODES && !HIP_CTS_VERSION_AT_LEAST(7, 0)
using DriverMemsetParams = HIP_MEMSET_NODE_PARAMS;
#else
using DriverMemsetParams = hipMemsetParams;
#endif

// ---- Arrays, textures and surfaces

// CUDA 12 removed texture and surface references.
#define HIP_CTS_HAS_TEXTURE_REFERENCES HT_AMD
// hipGetTextureObjectTextureDesc and hipGetTextureObjectResourceViewDesc.
#define HIP_CTS_HAS_ALL_TEXTURE_OBJECT_GETTERS HT_AMD
#define HIP_CTS_HAS_ARRAY_GETTERS HIP_CTS_VERSION_AT_LEAST(5, 6)
#define HIP_CTS_HAS_HALF4_CHANNEL_DESC HIP_CTS_VERSION_AT_LEAST(5, 7)
#define HIP_CTS_HAS_EXTERNAL_MIPMAPPED_ARRAYS HIP_CTS_VERSION_AT_LEAST(6, 0)
// hipTexRefGetArray and hipTexRefGetBorderColor.
#define HIP_CTS_HAS_ALL_REFERENCE_GETTERS HIP_CTS_AMD_SINCE(6, 1)
// hipMemcpyAtoA, AtoD, DtoA, AtoHAsync, HtoAAsync and 2DArrayToArray.
#define HIP_CTS_HAS_ALL_ARRAY_COPIES HIP_CTS_AMD_SINCE(6, 2)
#define HIP_CTS_HAS_LINEAR_TEXTURE_WIDTH_QUERY HIP_CTS_AMD_SINCE(6, 4)

// The one device-side guard for architectures with no texture unit. Wrap each image access in
// HIP_CTS_WITH_IMAGES(...); the host side skips through CHECK_IMAGE_SUPPORT.
#if defined(__HIP_NO_IMAGE_SUPPORT) || defined(__gfx940__) || defined(__gfx941__) || \
    defined(__gfx942__) || defined(__gfx950__)
#define HIP_CTS_DEVICE_HAS_IMAGES 0
#define HIP_CTS_WITH_IMAGES(...)
#pragma clang diagnostic ignored "-Wunused"
#pragma clang diagnostic ignored "-Wunused-parameter"
#else
#define HIP_CTS_DEVICE_HAS_IMAGES 1
#define HIP_CTS_WITH_IMAGES(...) __VA_ARGS__
#endif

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

// Defects that have cases of their own. Other cases go round them, and so still run.
inline constexpr unsigned kGatherArrayFlag =
    HIP_CTS_AMD_BEFORE(5, 6) ? hipArrayDefault : hipArrayTextureGather;
inline constexpr unsigned kSurfaceArrayFlag =
    HIP_CTS_AMD_BEFORE(5, 6) ? hipArrayDefault : hipArraySurfaceLoadStore;
inline constexpr bool kCopiesTake1DLayersAsRows = HIP_CTS_AMD_BEFORE(6, 1);
inline constexpr bool kTextureDestructionFreesArray = HIP_CTS_AMD_BEFORE(6, 1);

// Every NVIDIA device has images, and no attribute to say so.
inline hipError_t getImageSupport(int* supported, [[maybe_unused]] int device) {
#if HT_AMD
  return hipDeviceGetAttribute(supported, hipDeviceAttributeImageSupport, device);
#else
  *supported = 1;
  return hipSuccess;
#endif
}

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

// ---- The kernel language

// CUDA has dropped __all, __any and __ballot, and HIP's NVIDIA headers do not bring them back.
#define HIP_CTS_HAS_PLAIN_VOTES HT_AMD
// In CUDA, a grid_group seen as a thread_group has rank and size 0.
#define HIP_CTS_HAS_GRID_AS_THREAD_GROUP HT_AMD
// nvcc has no __builtin_constant_p in device code.
#define HIP_CTS_HAS_DEVICE_CONSTANT_P HT_AMD
#define HIP_CTS_HAS_VECTOR_OPERATORS HT_AMD
#define HIP_CTS_HAS_WALL_CLOCK HIP_CTS_AMD_SINCE(5, 4)
#define HIP_CTS_HAS_META_GROUPS (!HIP_CTS_AMD_BEFORE(5, 7))
// The _sync forms, __activemask and the matches. Before HIP 7, define
// HIP_ENABLE_WARP_SYNC_BUILTINS.
#define HIP_CTS_HAS_WARP_SYNC (!HIP_CTS_AMD_BEFORE(6, 2))
// A group's ballot, any, all and matches, and binary_partition.
#define HIP_CTS_HAS_GROUP_VOTES (!HIP_CTS_AMD_BEFORE(6, 4))

// The type in which to keep the result of tiled_partition<width>. In 5.7 and 6.0, the members of
// the type it returns are ambiguous. That defect has a case of its own.
#if HIP_CTS_AMD_SINCE(5, 7) && HIP_CTS_AMD_BEFORE(6, 1)
#define HIP_CTS_TILE(width) cooperative_groups::thread_block_tile<width>
#else
#define HIP_CTS_TILE(width) auto
#endif

// The mask argument of the _sync forms.
using LaneMask = std::conditional_t<HT_AMD, unsigned long long, unsigned>;

// ---- Device math

// powi, fpclassify, isnormal and the comparison macros of C are in clang's HIP headers, and not in
// CUDA's Math API.
#define HIP_CTS_HAS_CLANG_MATH HT_AMD
#define HIP_CTS_HAS_FNS (!HIP_CTS_AMD_BEFORE(6, 4))
// Since 6.1 they are the element-wise operators of float2 and double2.
#define HIP_CTS_HAS_COMPLEX_OPERATORS HIP_CTS_AMD_BEFORE(6, 1)

#if __has_include(<hip/hip_math_constants.h>)
#define HIP_CTS_HAS_MATH_CONSTANTS_HEADER 1
#else
#define HIP_CTS_HAS_MATH_CONSTANTS_HEADER 0
#endif
// Earlier versions of the header lack the double constants.
#define HIP_CTS_HAS_MATH_CONSTANTS \
  (HIP_CTS_HAS_MATH_CONSTANTS_HEADER && HIP_CTS_VERSION_AT_LEAST(5, 7))
#define HIP_CTS_RTC_HAS_MATH_CONSTANTS HIP_CTS_AMD_SINCE(6, 1)

#define HIP_CTS_HAS_HALF_EXTREMA HIP_CTS_VERSION_AT_LEAST(5, 7)
#define HIP_CTS_HAS_HOST_HALF2_MATH HIP_CTS_AMD_BEFORE(6, 1)
#define HIP_CTS_HAS_HOST_HALF_BASICS (!HIP_CTS_AMD_BEFORE(6, 4))
#define HIP_CTS_HAS_HALF_CONSTANTS HIP_CTS_AMD_SINCE(6, 4)

#define HIP_CTS_HAS_PLAIN_BFLOAT16 HT_AMD
#define HIP_CTS_HAS_BF16_HEADER HIP_CTS_VERSION_AT_LEAST(5, 7)
// Constructors, operators and bit casts, and arithmetic on the host.
#define HIP_CTS_HAS_BFLOAT16_CLASS (!HIP_CTS_AMD_BEFORE(6, 2))
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800
#define HIP_CTS_HAS_BFLOAT16_FMA 0
#else
#define HIP_CTS_HAS_BFLOAT16_FMA HIP_CTS_HAS_BF16_HEADER
#endif

// Version 6.2 has the fnuz formats only.
#define HIP_CTS_HAS_FP8_HEADER HIP_CTS_AMD_SINCE(6, 4)

}  // namespace hip_cts
