#include "support/allocation.hh"

using namespace hip_cts;

namespace {

struct Allocator {
  const char* name;
  hipError_t (*allocate)(void** memory, size_t size);
  hipError_t (*free)(void* memory) = [](void* memory) { return hipFree(memory); };
};

hipError_t freePinned(void* memory) { return hipHostFree(memory); }

template <unsigned kFlags>
hipError_t allocateExtended(void** memory, size_t size) {
  return hipExtMallocWithFlags(memory, size, kFlags);
}

constexpr Allocator kAllocators[] = {
    {"hipMalloc", [](void** memory, size_t size) { return hipMalloc(memory, size); }},
    {"hipExtMallocWithFlags", allocateExtended<hipDeviceMallocDefault>},
    {"hipHostMalloc", [](void** memory, size_t size) { return hipHostMalloc(memory, size, 0); },
     freePinned},
    {"hipHostAlloc", [](void** memory, size_t size) { return hipHostAlloc(memory, size, 0); },
     freePinned},
    {"hipMemAllocHost", [](void** memory, size_t size) { return hipMemAllocHost(memory, size); },
     freePinned},
    {"hipMallocHost", [](void** memory, size_t size) { return hipMallocHost(memory, size); },
     [](void* memory) { return hipFreeHost(memory); }},
};

void forEachAllocator(void (*check)(const Allocator&)) {
  for (const Allocator& allocator : kAllocators) subcase(allocator.name, [&] { check(allocator); });
}

}  // namespace

#define ALLOCATOR_TAGS                                                                \
  "[hipMalloc][hipExtMallocWithFlags][hipHostMalloc][hipHostAlloc][hipMemAllocHost][" \
  "hipMallocHost]"

// CUDA programming guide: an allocation is aligned to at least 256 bytes.
HIP_TEST_CASE(Unit_hipMalloc_GivesAlignedSeparateMemory,
              ALLOCATOR_TAGS "[hipFree][hipHostFree][hipFreeHost][smoke]") {
  forEachAllocator([](const Allocator& allocator) {
    std::vector<std::pair<void*, size_t>> blocks;
    for (const size_t size : {1, 3, 255, 256, 4097, 65537}) {
      void* memory = nullptr;
      HIP_CHECK(allocator.allocate(&memory, size));
      CHECK(addressOf(memory) % 256 == 0);
      checkKernelCanUse(memory, size);
      writeBytes(memory, patternBytes(size, size));
      blocks.emplace_back(memory, size);
    }
    for (const auto& [memory, size] : blocks) {
      checkBytes(readBytes(memory, size), patternBytes(size, size));
      HIP_CHECK(allocator.free(memory));
      CHECK(becomesUnknownToHip(memory));
    }
  });
}

// hip_runtime_api.h: if the size is 0, the call succeeds and gives a null pointer.
HIP_TEST_CASE(Unit_hipMalloc_OfNothingGivesNull, ALLOCATOR_TAGS) {
  forEachAllocator([](const Allocator& allocator) {
    auto* memory = poisoned<void*>();
    HIP_CHECK(allocator.allocate(&memory, 0));
    CHECK(memory == nullptr);
  });
}

HIP_TEST_CASE(Unit_hipMalloc_RefusesInvalidRequests, ALLOCATOR_TAGS "[negative]") {
  forEachAllocator([](const Allocator& allocator) {
    subcase("too much", [&] {
      void* memory = nullptr;
      HIP_CHECK_ERROR(allocator.allocate(&memory, kImpossibleSize), hipErrorOutOfMemory);
      HIP_CHECK_REFUSED(allocator.allocate(&memory, SIZE_MAX));
      HIP_CHECK(allocator.allocate(&memory, 64));  // The failure does not last.
      HIP_CHECK(allocator.free(memory));
    });
    subcase("null result",
            [&] { HIP_CHECK_ERROR(allocator.allocate(nullptr, 64), hipErrorInvalidValue); });
  });
}

HIP_TEST_CASE(Unit_hipExtMallocWithFlags_GivesUsableMemory, "[hipExtMallocWithFlags]") {
  const auto requireFineGrainedMemory = [] {
#if HIP_CTS_HAS_FINE_GRAIN_QUERY
    REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeFineGrainSupport);
#endif
  };
  const auto checkFlags = [](unsigned flags, size_t size) {
    DeviceMemory memory;
    HIP_CHECK(hipExtMallocWithFlags(memory.out(), size, flags));
    checkKernelCanUse(memory, size);
  };
  subcase("fine-grained", [&] {
    requireFineGrainedMemory();
    checkFlags(hipDeviceMallocFinegrained, 1000);
  });
  subcase("uncached", [&] {
#if HIP_CTS_HAS_UNCACHED_MEMORY
    requireFineGrainedMemory();
    checkFlags(hipDeviceMallocUncached, 1000);
#else
    HIP_SKIP_TEST("hipDeviceMallocUncached is absent from this HIP version");
#endif
  });
  subcase("unknown flag", [] {
    DeviceMemory memory;
    HIP_CHECK_ERROR(hipExtMallocWithFlags(memory.out(), 64, 0x100U), hipErrorInvalidValue);
  });
}

// Other processes may use the device too, so free memory has only an upper limit.
HIP_TEST_CASE(Unit_hipMemGetInfo_CountsAllocations, "[hipMemGetInfo][hipDeviceTotalMem]") {
  const Allocation held(Memory::Device, size_t{8} << 20);
  size_t free = 0;
  size_t total = 0;
  size_t deviceTotal = 0;
  HIP_CHECK(hipMemGetInfo(&free, &total));
  HIP_CHECK(hipDeviceTotalMem(&deviceTotal, 0));
  CHECK(total == deviceTotal);
  CHECK(free > 0);
  CHECK(free <= total - held.size());
}
