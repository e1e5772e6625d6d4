#include "support/allocation.hh"

using namespace hip_cts;

namespace {

constexpr size_t kInside = 1001;  // An offset into allocations of twice that size.

hipPointerAttribute_t attributesOf(const void* address) {
  auto attributes = poisoned<hipPointerAttribute_t>();
  HIP_CHECK(hipPointerGetAttributes(&attributes, address));
  return attributes;
}

// Starts from poison, so that a result of too few bytes shows.
template <typename T>
T pointerAttribute(hipPointer_attribute attribute, const void* address, T value = poisoned<T>()) {
  HIP_CHECK(hipPointerGetAttribute(&value, attribute, driverHandle(address)));
  return value;
}

// No source gives the size of a boolean attribute.
bool pointerFlag(hipPointer_attribute attribute, const void* address) {
  return pointerAttribute<uint64_t>(attribute, address, 0) != 0;
}

}  // namespace

HIP_TEST_CASE(Unit_hipPointerGetAttributes_DescribesEachKind, "[hipPointerGetAttributes][smoke]") {
  for (const Memory kind : {Memory::Device, Memory::Peer, Memory::Pinned, Memory::Registered}) {
    subcase(nameOf(kind), [&] {
      const Allocation memory(kind, 2 * kInside);
      void* inside = memory.data() + kInside;
      void* onDevice = inside;
      if (isOnHost(kind)) HIP_CHECK(hipHostGetDevicePointer(&onDevice, inside, 0));
      CHECK(attributesOf(inside).device == deviceOf(kind));

      const OnDevice owner(deviceOf(kind));
      const hipPointerAttribute_t attributes = attributesOf(inside);
      CHECK(memoryTypeOf(attributes) == (isOnHost(kind) ? hipMemoryTypeHost : hipMemoryTypeDevice));
      CHECK(attributes.device == deviceOf(kind));
      CHECK(attributes.devicePointer == onDevice);
      CHECK(attributes.hostPointer == (isOnHost(kind) ? inside : nullptr));
      CHECK(attributes.isManaged == 0);
    });
  }
  subcase("managed", [] {
    const Allocation memory(Memory::Managed, 2 * kInside);
    void* inside = memory.data() + kInside;
    const hipPointerAttribute_t attributes = attributesOf(inside);
    CHECK(attributes.isManaged != 0);
    CHECK(attributes.devicePointer == inside);
    CHECK(attributes.hostPointer == inside);
  });
  subcase("pageable", [] { CHECK(isUnknownToHip(Allocation(Memory::Pageable, 64).data())); });
}

// The types of the results are those of cuPointerGetAttribute.
HIP_TEST_CASE(Unit_hipPointerGetAttribute_AnswersEachQuestion, "[hipPointerGetAttribute]") {
  const Allocation device(Memory::Device, 2 * kInside);
  const Allocation pinned(Memory::Pinned, 2 * kInside);
  void* inDevice = device.data() + kInside;
  void* inPinned = pinned.data() + kInside;
  subcase("memory type", [&] {
    CHECK(pointerAttribute<unsigned>(HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, inDevice) ==
          kDriverDeviceMemory);
    CHECK(pointerAttribute<unsigned>(HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, inPinned) ==
          kDriverHostMemory);
  });
  subcase("device pointer", [&] {
    CHECK(pointerAttribute<void*>(HIP_POINTER_ATTRIBUTE_DEVICE_POINTER, inDevice) == inDevice);
  });
  subcase("host pointer", [&] {
    CHECK(pointerAttribute<void*>(HIP_POINTER_ATTRIBUTE_HOST_POINTER, inPinned) == inPinned);
  });
  subcase("device ordinal", [&] {
    CHECK(pointerAttribute<int>(HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, inDevice) == 0);
  });
  subcase("ordinal of another device", [] {
    const Allocation peer(Memory::Peer, 64);
    CHECK(pointerAttribute<int>(HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL, peer.data()) == 1);
  });
  subcase("range start", [&] {
    CHECK(pointerAttribute<void*>(HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR, inDevice) ==
          device.data());
  });
  subcase("range size", [&] {
    CHECK(pointerAttribute<size_t>(HIP_POINTER_ATTRIBUTE_RANGE_SIZE, inDevice) == device.size());
  });
  subcase("mapped", [&] { CHECK(pointerFlag(HIP_POINTER_ATTRIBUTE_MAPPED, inDevice)); });
  subcase("managed", [&] {
    CHECK(pointerFlag(HIP_POINTER_ATTRIBUTE_IS_MANAGED, Allocation(Memory::Managed, 64).data()));
    CHECK(!pointerFlag(HIP_POINTER_ATTRIBUTE_IS_MANAGED, inDevice));
  });
  subcase("pageable memory", [&] {
    unsigned type = 0;
    HIP_CHECK_ERROR(
        hipPointerGetAttribute(&type, HIP_POINTER_ATTRIBUTE_MEMORY_TYPE, driverHandle(&type)),
        hipErrorInvalidValue);
  });
}

// cuPointerGetAttribute: a 64-bit number that no later allocation of the process reuses.
HIP_TEST_CASE(Unit_hipPointerGetAttribute_BufferIdIsUnique, "[hipPointerGetAttribute]") {
  const auto idOf = [](const void* address, uint64_t before = 0) {
    return pointerAttribute(HIP_POINTER_ATTRIBUTE_BUFFER_ID, address, before);
  };
  const uint64_t freedId = idOf(Allocation(Memory::Device, 64).data());
  const Allocation memory(Memory::Device, 64);
  subcase("one for each allocation", [&] {
    CHECK(idOf(memory.data()) != freedId);
    CHECK(idOf(memory.data()) == idOf(memory.data() + 63));
  });
  subcase("all 64 bits", [&] { CHECK(idOf(memory.data(), UINT64_MAX) == idOf(memory.data())); });
}

HIP_TEST_CASE(Unit_hipDrvPointerGetAttributes_AnswersTogether, "[hipDrvPointerGetAttributes]") {
  const Allocation memory(Memory::Device, 2 * kInside);
  hipPointer_attribute attributes[] = {HIP_POINTER_ATTRIBUTE_MEMORY_TYPE,
                                       HIP_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
                                       HIP_POINTER_ATTRIBUTE_RANGE_START_ADDR};
  auto type = poisoned<unsigned>();
  auto ordinal = poisoned<int>();
  void* start = nullptr;
  void* results[] = {&type, &ordinal, &start};

  HIP_CHECK(
      hipDrvPointerGetAttributes(3, attributes, results, driverHandle(memory.data() + kInside)));
  CHECK(type == kDriverDeviceMemory);
  CHECK(ordinal == 0);
  CHECK(start == memory.data());
}

// driver_types.h: with this attribute, every synchronous operation on the memory synchronises.
HIP_TEST_CASE(Unit_hipPointerSetAttribute_SyncMemopsMakesCallsWait, "[hipPointerSetAttribute]") {
  const Allocation src(Memory::Device, 64);
  const Allocation dst(Memory::Device, 64);
  const unsigned on = 1;
  for (const void* memory : {src.data(), dst.data()}) {
    HIP_CHECK(hipPointerSetAttribute(&on, HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, driverHandle(memory)));
    CHECK(pointerFlag(HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS, memory));
  }
  subcase("hipMemcpy", [&] {
    const auto copy = [&] {
      HIP_CHECK(hipMemcpy(dst.data(), src.data(), 64, hipMemcpyDeviceToDevice));
    };
    CHECK(Gate(nullptr).blocks(copy));
  });
  subcase("hipMemset", [&] {
    const auto fill = [&] { HIP_CHECK(hipMemset(dst.data(), 1, 64)); };
    CHECK(Gate(nullptr).blocks(fill));
  });
}
