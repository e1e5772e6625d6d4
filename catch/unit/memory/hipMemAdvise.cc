#include <array>

#include "support/allocation.hh"

using namespace hip_cts;

namespace {

constexpr size_t kHalf = 64 * 1024;  // Whole pages on any host.

// Advice is given to the first half of this memory, and must not reach the second.
struct AdvisedMemory {
  AdvisedMemory() { REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeConcurrentManagedAccess); }

  void advise(hipMemoryAdvise advice, int device) const {
    HIP_CHECK(hipMemAdvise(memory.data(), kHalf, advice, device));
  }
  int attribute(hipMemRangeAttribute which, size_t size = kHalf) const {
    int value = poisoned<int>();
    HIP_CHECK(hipMemRangeGetAttribute(&value, sizeof(value), which, memory.data(), size));
    return value;
  }

  Allocation memory{Memory::Managed, patternBytes(2 * kHalf)};
};

}  // namespace

// cudaMemRangeGetAttribute: an attribute holds for a range only if it holds for every page.
HIP_TEST_CASE(Unit_hipMemAdvise_IsReportedForItsRange, "[hipMemAdvise][hipMemRangeGetAttribute]") {
  struct Advice {
    const char* name;
    hipMemoryAdvise set;
    hipMemoryAdvise unset;
    int device;
    hipMemRangeAttribute attribute;
    int whenSet;
    int whenUnset;
  };
  const Advice kAdvice[] = {
      {"read mostly", hipMemAdviseSetReadMostly, hipMemAdviseUnsetReadMostly, 0,
       hipMemRangeAttributeReadMostly, 1, 0},
      {"prefer the device", hipMemAdviseSetPreferredLocation, hipMemAdviseUnsetPreferredLocation, 0,
       hipMemRangeAttributePreferredLocation, 0, hipInvalidDeviceId},
      {"prefer the host", hipMemAdviseSetPreferredLocation, hipMemAdviseUnsetPreferredLocation,
       hipCpuDeviceId, hipMemRangeAttributePreferredLocation, hipCpuDeviceId, hipInvalidDeviceId},
      {"accessed by", hipMemAdviseSetAccessedBy, hipMemAdviseUnsetAccessedBy, 0,
       hipMemRangeAttributeAccessedBy, 0, hipInvalidDeviceId}};
  for (const Advice& advice : kAdvice) {
    subcase(advice.name, [&] {
      const AdvisedMemory managed;
      CHECK(managed.attribute(advice.attribute) == advice.whenUnset);
      managed.advise(advice.set, advice.device);
      CHECK(managed.attribute(advice.attribute) == advice.whenSet);
      CHECK(managed.attribute(advice.attribute, 2 * kHalf) == advice.whenUnset);
      checkKernelCanUse(managed.memory.data(), 2 * kHalf);
      managed.advise(advice.unset, advice.device);
      CHECK(managed.attribute(advice.attribute) == advice.whenUnset);
    });
  }
}

HIP_TEST_CASE(Unit_hipMemPrefetchAsync_MovesWithoutChanging,
              "[hipMemPrefetchAsync][hipMemRangeGetAttribute]") {
  const AdvisedMemory managed;
  const Stream stream;
  CHECK(managed.attribute(hipMemRangeAttributeLastPrefetchLocation) == hipInvalidDeviceId);
  for (const int device : {0, int{hipCpuDeviceId}}) {
    HIP_CHECK(hipMemPrefetchAsync(managed.memory.data(), kHalf, device, stream));
    HIP_CHECK(hipStreamSynchronize(stream));
    CHECK(managed.attribute(hipMemRangeAttributeLastPrefetchLocation) == device);
    checkBytes(managed.memory.read(), patternBytes(2 * kHalf));
  }
}

HIP_TEST_CASE(Unit_hipMemRangeGetAttributes_AnswersEachQuestion, "[hipMemRangeGetAttributes]") {
  const AdvisedMemory managed;
  managed.advise(hipMemAdviseSetReadMostly, 0);
  managed.advise(hipMemAdviseSetPreferredLocation, hipCpuDeviceId);
  std::array attributes{hipMemRangeAttributeReadMostly, hipMemRangeAttributePreferredLocation,
                        hipMemRangeAttributeLastPrefetchLocation, hipMemRangeAttributeAccessedBy};
  const std::vector<int> answers{1, hipCpuDeviceId, hipInvalidDeviceId, hipInvalidDeviceId};
  for (const size_t count : {2, 4}) {
    subcase(fmt::format("{} attributes", count), [&] {
      std::vector<int> values(count, poisoned<int>());
      std::vector<size_t> sizes(count, sizeof(int));
      std::array<void*, 4> results{};
      for (size_t i = 0; i < count; ++i) results[i] = &values[i];
      HIP_CHECK(hipMemRangeGetAttributes(results.data(), sizes.data(), attributes.data(), count,
                                         managed.memory.data(), kHalf));
      CHECK(values == std::vector(answers.begin(), answers.begin() + count));
    });
  }
}

// The range must be managed memory, and the device must exist.
HIP_TEST_CASE(Unit_hipMemAdvise_RefusesInvalidRequests,
              "[hipMemAdvise][hipMemPrefetchAsync][hipMemRangeGetAttribute]["
              "hipMemRangeGetAttributes][negative]") {
  const Allocation managed(Memory::Managed, kHalf);
  const Allocation device(Memory::Device, kHalf);
  subcase("advice for an unknown device", [&] {
    HIP_CHECK_REFUSED(
        hipMemAdvise(managed.data(), kHalf, hipMemAdviseSetAccessedBy, deviceCount()));
  });
  subcase("prefetch to an unknown device", [&] {
    HIP_CHECK_REFUSED(hipMemPrefetchAsync(managed.data(), kHalf, deviceCount(), nullptr));
  });
  int value = 0;
  hipMemRangeAttribute attribute = hipMemRangeAttributeReadMostly;
  subcase("attribute of device memory", [&] {
    REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeConcurrentManagedAccess);
    HIP_CHECK_ERROR(hipMemRangeGetAttribute(&value, sizeof(value), attribute, device.data(), kHalf),
                    hipErrorInvalidValue);
  });
  subcase("attributes of device memory", [&] {
    std::array<void*, 4> results{&value, &value, &value, &value};
    size_t size = sizeof(value);
    HIP_CHECK_ERROR(
        hipMemRangeGetAttributes(results.data(), &size, &attribute, 1, device.data(), kHalf),
        hipErrorInvalidValue);
  });
}
