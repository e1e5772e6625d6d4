#include <algorithm>
#include <climits>

#include "device_test.hh"

using namespace hip_cts;

namespace {

struct AttributePair {
  const char* name;
  hipDeviceAttribute_t attribute;
  int64_t property;
};

#define PAIR(name, member)                                                     \
  {                                                                            \
#name, hipDeviceAttribute##name, static_cast < int64_t>(properties.member) \
  }

std::vector<AttributePair> attributePairs(const hipDeviceProp_t& properties) {
  return {
    PAIR(MaxThreadsPerBlock, maxThreadsPerBlock), PAIR(MaxBlockDimX, maxThreadsDim[0]),
        PAIR(MaxBlockDimY, maxThreadsDim[1]), PAIR(MaxBlockDimZ, maxThreadsDim[2]),
        PAIR(MaxGridDimX, maxGridSize[0]), PAIR(MaxGridDimY, maxGridSize[1]),
        PAIR(MaxGridDimZ, maxGridSize[2]), PAIR(MaxSharedMemoryPerBlock, sharedMemPerBlock),
        PAIR(MaxSharedMemoryPerMultiprocessor, maxSharedMemoryPerMultiProcessor),
        PAIR(TotalConstantMemory, totalConstMem), PAIR(WarpSize, warpSize),
        PAIR(MaxRegistersPerBlock, regsPerBlock), PAIR(ClockRate, clockRate),
        PAIR(MemoryClockRate, memoryClockRate), PAIR(MemoryBusWidth, memoryBusWidth),
        PAIR(MultiprocessorCount, multiProcessorCount), PAIR(ComputeMode, computeMode),
        PAIR(L2CacheSize, l2CacheSize),
        PAIR(MaxThreadsPerMultiProcessor, maxThreadsPerMultiProcessor),
        PAIR(ComputeCapabilityMajor, major), PAIR(ComputeCapabilityMinor, minor),
        PAIR(ConcurrentKernels, concurrentKernels), PAIR(PciBusId, pciBusID),
        PAIR(PciDeviceId, pciDeviceID), PAIR(PciDomainID, pciDomainID),
        PAIR(IsMultiGpuBoard, isMultiGpuBoard), PAIR(Integrated, integrated),
        PAIR(CooperativeLaunch, cooperativeLaunch), PAIR(MaxTexture1DWidth, maxTexture1D),
        PAIR(MaxTexture1DLinear, maxTexture1DLinear), PAIR(MaxTexture2DWidth, maxTexture2D[0]),
        PAIR(MaxTexture2DHeight, maxTexture2D[1]), PAIR(MaxTexture3DWidth, maxTexture3D[0]),
        PAIR(MaxTexture3DHeight, maxTexture3D[1]), PAIR(MaxTexture3DDepth, maxTexture3D[2]),
        PAIR(MaxPitch, memPitch), PAIR(TextureAlignment, textureAlignment),
        PAIR(TexturePitchAlignment, texturePitchAlignment),
        PAIR(KernelExecTimeout, kernelExecTimeoutEnabled), PAIR(CanMapHostMemory, canMapHostMemory),
        PAIR(EccEnabled, ECCEnabled), PAIR(ManagedMemory, managedMemory),
        PAIR(ConcurrentManagedAccess, concurrentManagedAccess),
        PAIR(DirectManagedMemAccessFromHost, directManagedMemAccessFromHost),
        PAIR(PageableMemoryAccess, pageableMemoryAccess),
        PAIR(PageableMemoryAccessUsesHostPageTables, pageableMemoryAccessUsesHostPageTables),
#if HIP_CTS_HAS_CUDA_DEVICE_PROPERTIES
        PAIR(AsyncEngineCount, asyncEngineCount),
        PAIR(CanUseHostPointerForRegisteredMem, canUseHostPointerForRegisteredMem),
        PAIR(ComputePreemptionSupported, computePreemptionSupported),
        PAIR(GlobalL1CacheSupported, globalL1CacheSupported),
        PAIR(LocalL1CacheSupported, localL1CacheSupported),
        PAIR(HostNativeAtomicSupported, hostNativeAtomicSupported),
        PAIR(HostRegisterSupported, hostRegisterSupported),
        PAIR(MaxBlocksPerMultiProcessor, maxBlocksPerMultiProcessor),
        PAIR(MaxRegistersPerMultiprocessor, regsPerMultiprocessor),
        PAIR(MaxSurface1D, maxSurface1D), PAIR(MemoryPoolsSupported, memoryPoolsSupported),
        PAIR(MultiGpuBoardGroupID, multiGpuBoardGroupID),
        PAIR(ReservedSharedMemPerBlock, reservedSharedMemPerBlock),
        PAIR(SharedMemPerBlockOptin, sharedMemPerBlockOptin),
        PAIR(SharedMemPerMultiprocessor, sharedMemPerMultiprocessor),
        PAIR(StreamPrioritiesSupported, streamPrioritiesSupported),
        PAIR(SurfaceAlignment, surfaceAlignment), PAIR(UnifiedAddressing, unifiedAddressing),
#endif
#if HT_AMD
        PAIR(CooperativeMultiDeviceLaunch, cooperativeMultiDeviceLaunch),
        PAIR(ClockInstructionRate, clockInstructionRate), PAIR(IsLargeBar, isLargeBar),
        PAIR(AsicRevision, asicRevision),
#endif
  };
}

#undef PAIR

}  // namespace

HIP_TEST_CASE(Unit_hipDeviceGetAttribute_AgreesWithProperties,
              "[hipDeviceGetAttribute][hipGetDeviceProperties][smoke]") {
  for (int device = 0; device < deviceCount(); ++device) {
    subcase(fmt::format("device {}", device), [&] {
      for (const AttributePair& pair : attributePairs(propertiesOf(device))) {
        subcase(pair.name, [&] {
          int attribute = poisoned<int>();
          HIP_CHECK(hipDeviceGetAttribute(&attribute, pair.attribute, device));
          CHECK(attribute == std::min<int64_t>(pair.property, INT_MAX));
        });
      }
    });
  }
}

HIP_TEST_CASE(Unit_hipGetDeviceProperties_AreConsistent, "[hipGetDeviceProperties]") {
  const hipDeviceProp_t properties = propertiesOf(0);
  subcase("threads", [&] {
    REQUIRE((properties.warpSize == 32 || properties.warpSize == 64));
    CHECK(properties.maxThreadsPerBlock % properties.warpSize == 0);
    CHECK(properties.maxThreadsPerBlock <= properties.maxThreadsPerMultiProcessor);
    for (const int limit : properties.maxThreadsDim) CHECK(limit <= properties.maxThreadsPerBlock);
    CHECK(properties.multiProcessorCount > 0);
  });
  subcase("memory", [&] {
    CHECK(properties.sharedMemPerBlock <= properties.maxSharedMemoryPerMultiProcessor);
    CHECK(properties.totalConstMem <= properties.totalGlobalMem);
  });
#if HIP_CTS_HAS_CUDA_DEVICE_PROPERTIES
  subcase("shared memory of a multiprocessor", [&] {
    CHECK(properties.sharedMemPerMultiprocessor == properties.maxSharedMemoryPerMultiProcessor);
  });
  subcase("blocks of a multiprocessor", [&] {
    int resident = 0;
    HIP_CHECK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&resident, countThreadsKernel(), 64, 0));
    CHECK(resident <= properties.maxBlocksPerMultiProcessor);
  });
#endif
}

// hip_runtime_api.h names the errors.
HIP_TEST_CASE(Unit_hipDeviceGetAttribute_RefusesInvalidQuestions,
              "[hipDeviceGetAttribute][hipGetDeviceProperties][negative]") {
  int value = 0;
  hipDeviceProp_t properties{};
  for (const int device : {-1, deviceCount()}) {
    HIP_CHECK_ERROR(hipDeviceGetAttribute(&value, hipDeviceAttributeWarpSize, device),
                    hipErrorInvalidDevice);
    HIP_CHECK_ERROR(hipGetDeviceProperties(&properties, device), hipErrorInvalidDevice);
  }
  HIP_CHECK_ERROR(hipDeviceGetAttribute(&value, hipDeviceAttributeCudaCompatibleEnd, 0),
                  hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipDeviceGetAttribute(nullptr, hipDeviceAttributeWarpSize, 0),
                  hipErrorInvalidValue);
}
