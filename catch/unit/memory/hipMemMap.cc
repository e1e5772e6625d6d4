// Virtual memory management.
#include <hip_test_handoff.hh>

#include "support/descriptor.hh"
#include "support/pool.hh"

using namespace hip_cts;

namespace {

HIP_CTS_GUARD(PhysicalGuard, hipMemGenericAllocationHandle_t, hipMemRelease);

hipMemAllocationProp physicalProperties(
    hipMemAllocationHandleType handleType = hipMemHandleTypeNone) {
  hipMemAllocationProp properties{};
  properties.type = hipMemAllocationTypePinned;
  properties.location = locationOf(0);
  requestedHandleType(properties) = handleType;
  return properties;
}

size_t granule(hipMemAllocationGranularity_flags which = hipMemAllocationGranularityMinimum) {
#if HIP_CTS_HAS_VIRTUAL_MEMORY_QUERY
  REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeVirtualMemoryManagementSupported);
#endif
  const hipMemAllocationProp properties = physicalProperties();
  size_t size = 0;
  HIP_CHECK(hipMemGetAllocationGranularity(&size, &properties, which));
  return size;
}

// One granule of memory on device 0.
struct Physical : PhysicalGuard {
  explicit Physical(hipMemAllocationHandleType handleType = hipMemHandleTypeNone) {
    const hipMemAllocationProp properties = physicalProperties(handleType);
    HIP_CHECK(hipMemCreate(out(), granule(), &properties, 0));
  }
};

hipError_t importPhysical(PhysicalGuard& memory, int descriptor) {
  void* osHandle = kImportsDescriptorByAddress ? &descriptor : asOsHandle(descriptor);
  return hipMemImportFromShareableHandle(memory.out(), osHandle,
                                         hipMemHandleTypePosixFileDescriptor);
}

// Reserved addresses, in slots of one granule.
class AddressRange {
 public:
  explicit AddressRange(size_t slots) : mapped_(slots) {
    HIP_CHECK(hipMemAddressReserve(&base_, slots * slotSize_, 0, hipDeviceptr_t{}, 0));
    if (base_ == hipDeviceptr_t{}) failNow("hipMemAddressReserve gave no address");
  }
  AddressRange(const AddressRange&) = delete;
  AddressRange& operator=(const AddressRange&) = delete;
  ~AddressRange() {
    for (size_t slot = 0; slot < mapped_.size(); ++slot) {
      if (mapped_[slot]) static_cast<void>(hipMemUnmap(driverHandle(at(slot)), slotSize_));
    }
    static_cast<void>(hipMemAddressFree(base_, mapped_.size() * slotSize_));
  }

  uint8_t* at(size_t slot) const {
    return static_cast<uint8_t*>(runtimePointer(base_)) + slot * slotSize_;
  }

  void map(size_t slot, hipMemGenericAllocationHandle_t memory) {
    HIP_CHECK(hipMemMap(driverHandle(at(slot)), slotSize_, 0, memory, 0));
    mapped_[slot] = true;
    const hipMemAccessDesc access = readWriteAccess(0);
    HIP_CHECK(hipMemSetAccess(driverHandle(at(slot)), slotSize_, &access, 1));
  }
  void unmap(size_t slot) {
    mapped_[slot] = false;
    HIP_CHECK(hipMemUnmap(driverHandle(at(slot)), slotSize_));
  }

 private:
  size_t slotSize_ = granule();
  hipDeviceptr_t base_{};
  std::vector<bool> mapped_;
};

}  // namespace

HIP_TEST_CASE(Unit_hipMemCreate_KeepsItsProperties,
              "[hipMemCreate][hipMemRelease][hipMemGetAllocationGranularity]"
              "[hipMemGetAllocationPropertiesFromHandle]") {
  REQUIRE(granule() > 0);
  CHECK(granule(hipMemAllocationGranularityRecommended) % granule() == 0);
  Physical memory;
  hipMemAllocationProp properties{};
  HIP_CHECK(hipMemGetAllocationPropertiesFromHandle(&properties, memory));
  HIP_CHECK(hipMemRelease(memory.release()));
  REQUIRE(properties.type == hipMemAllocationTypePinned);
  CHECK(properties.location.type == hipMemLocationTypeDevice);
  CHECK(properties.location.id == 0);
}

HIP_TEST_CASE(Unit_hipMemAddressReserve_HonoursAlignment,
              "[hipMemAddressReserve][hipMemAddressFree]") {
  const size_t size = granule();
  const size_t alignment = size_t{1} << 32;
  hipDeviceptr_t address{};
  HIP_CHECK(hipMemAddressReserve(&address, size, alignment, hipDeviceptr_t{}, 0));
  if (address == hipDeviceptr_t{}) failNow("hipMemAddressReserve gave no address");
  CHECK(addressOf(runtimePointer(address)) % alignment == 0);
  HIP_CHECK(hipMemAddressFree(address, size));
}

HIP_TEST_CASE(Unit_hipMemMap_JoinsSeparateMemory, "[hipMemMap][hipMemSetAccess][hipMemGetAccess]") {
  const Physical low;
  const Physical high;
  AddressRange range(2);
  range.map(0, low);
  range.map(1, high);

  unsigned long long access = 0;
  const hipMemLocation device = locationOf(0);
  HIP_CHECK(hipMemGetAccess(&access, &device, driverHandle(range.at(1))));
  CHECK(access == hipMemAccessFlagsProtReadWrite);
  checkKernelCanUse(range.at(1) - 500, 1000);
}

HIP_TEST_CASE(Unit_hipMemSetAccess_OpensAMappingToAPeer,
              "[hipMemSetAccess][hipMemGetAccess][multigpu]") {
  requirePeerAccess(1, 0);
  const Physical memory;
  AddressRange range(1);
  range.map(0, memory);
  const auto accessOfPeer = [&] {
    auto flags = poisoned<unsigned long long>();
    const hipMemLocation peer = locationOf(1);
    HIP_CHECK(hipMemGetAccess(&flags, &peer, driverHandle(range.at(0))));
    return flags;
  };
  CHECK(accessOfPeer() == hipMemAccessFlagsProtNone);
  const hipMemAccessDesc access = readWriteAccess(1);
  HIP_CHECK(hipMemSetAccess(driverHandle(range.at(0)), granule(), &access, 1));
  REQUIRE(accessOfPeer() == hipMemAccessFlagsProtReadWrite);

  const OnDevice peer(1);
  checkKernelCanUse(range.at(0), 1000);
}

// Contents belong to the physical memory, which lives while it has a handle or a mapping.
HIP_TEST_CASE(Unit_hipMemUnmap_LeavesTheContents, "[hipMemUnmap][hipMemMap][hipMemRelease]") {
  Physical first;
  const Physical second;
  AddressRange range(2);
  range.map(0, first);
  writeBytes(range.at(0), patternBytes(1000, 1));
  range.unmap(0);
  range.map(0, second);
  writeBytes(range.at(0), patternBytes(1000, 2));

  range.map(1, first);
  HIP_CHECK(hipMemRelease(first.release()));
  checkBytes(readBytes(range.at(1), 1000), patternBytes(1000, 1));
  checkBytes(readBytes(range.at(0), 1000), patternBytes(1000, 2));
}

// cuMemRetainAllocationHandle: any address of a mapping gives its handle, which must be released.
HIP_TEST_CASE(Unit_hipMemRetainAllocationHandle_AddsAReference, "[hipMemRetainAllocationHandle]") {
  childSubcase("outliving the first handle", [] {
    Physical memory;
    AddressRange range(1);
    range.map(0, memory);
    writeBytes(range.at(0), patternBytes(1000));
    PhysicalGuard retained;
    HIP_CHECK(hipMemRetainAllocationHandle(retained.out(), range.at(0) + 100));
    CHECK(retained.get() == memory.get());

    HIP_CHECK(hipMemRelease(memory.release()));
    range.unmap(0);
    range.map(0, retained);
    checkBytes(readBytes(range.at(0), 1000), patternBytes(1000));
  });
}

HIP_TEST_CASE(Unit_hipMemExportToShareableHandle_SharesWithAnotherProcess,
              "[hipMemExportToShareableHandle][hipMemImportFromShareableHandle]") {
  const Physical memory(hipMemHandleTypePosixFileDescriptor);
  int exported = -1;
  HIP_CHECK(
      hipMemExportToShareableHandle(&exported, memory, hipMemHandleTypePosixFileDescriptor, 0));
  const SharedDescriptor descriptor(exported);
  AddressRange range(1);
  range.map(0, memory);
  writeBytes(range.at(0), patternBytes(1000));

  const auto incrementThere = [] {
    PhysicalGuard imported;
    HIP_CHECK(importPhysical(imported, handedOver<int>("FD")));
    AddressRange there(1);
    there.map(0, imported);
    incrementBytes(there.at(0), 1000);
    finishLaunch();
  };
  const auto checkHere = [&](const ChildResult& child) {
    REQUIRE(child.finished);
    checkBytes(readBytes(range.at(0), 1000), incremented(patternBytes(1000)));
  };
  childSubcase("importer", incrementThere, {{handOver("FD", descriptor.number())}, checkHere});
}

// cuMemExportToShareableHandle: the handle type must have been requested at creation.
HIP_TEST_CASE(Unit_hipMemExportToShareableHandle_RefusesWhatIsNotShared,
              "[hipMemExportToShareableHandle][hipMemImportFromShareableHandle][negative]") {
  int descriptor = -1;
  HIP_CHECK_REFUSED(hipMemExportToShareableHandle(&descriptor, Physical(),
                                                  hipMemHandleTypePosixFileDescriptor, 0));
  PhysicalGuard imported;
  HIP_CHECK_REFUSED(importPhysical(imported, -1));
}

// Each call takes only addresses from hipMemAddressReserve. Libraries ask for the handle of any
// pointer to learn whether it is one.
HIP_TEST_CASE(Unit_hipMemMap_RefusesOrdinaryMemory,
              "[hipMemMap][hipMemUnmap][hipMemSetAccess][hipMemRetainAllocationHandle]"
              "[hipMemGetAccess][hipMemAddressFree][negative]") {
  const size_t size = granule();
  const Allocation memory(Memory::Device, size);
  hipDeviceptr_t address = driverHandle(memory.data());
  childSubcase("hipMemRetainAllocationHandle", [&] {
    hipMemGenericAllocationHandle_t handle{};
    HIP_CHECK_REFUSED(hipMemRetainAllocationHandle(&handle, memory.data()));
  });
  subcase("hipMemSetAccess", [&] {
    const hipMemAccessDesc access = readWriteAccess(0);
    HIP_CHECK_REFUSED(hipMemSetAccess(address, size, &access, 1));
  });
  subcase("hipMemGetAccess of pageable memory", [] {
    unsigned long long access = 0;
    const hipMemLocation device = locationOf(0);
    HIP_CHECK_REFUSED(hipMemGetAccess(&access, &device, driverHandle(&access)));
  });
  childSubcase("hipMemUnmap", [&] { HIP_CHECK_REFUSED(hipMemUnmap(address, size)); });
  childSubcase("hipMemMap", [&] { HIP_CHECK_REFUSED(hipMemMap(address, size, 0, Physical(), 0)); });
  childSubcase("hipMemAddressFree", [&] { HIP_CHECK_REFUSED(hipMemAddressFree(address, size)); });
}
