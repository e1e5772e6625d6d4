#include "support/allocation.hh"

using namespace hip_cts;

namespace {

// A pitched allocation can back a 2D texture, and the padding of its last row belongs to it.
void checkPitched(void* memory, size_t pitch, size_t width, size_t rows) {
  const DeviceMemory owner(memory);
  REQUIRE(pitch >= width);
  const int alignment = deviceAttribute(hipDeviceAttributeTexturePitchAlignment);
  if (alignment != 0) CHECK(pitch % alignment == 0);
  checkKernelCanUse(memory, pitch * rows);
}

}  // namespace

HIP_TEST_CASE(Unit_hipMallocPitch_PadsEachRow, "[hipMallocPitch][hipMemAllocPitch][hipMalloc3D]") {
  for (const size_t width : {4, 512, 516}) {
    subcase(fmt::format("hipMallocPitch {}", width), [&] {
      void* memory = nullptr;
      size_t pitch = 0;
      HIP_CHECK(hipMallocPitch(&memory, &pitch, width, 5));
      checkPitched(memory, pitch, width, 5);
    });
    subcase(fmt::format("hipMemAllocPitch {}", width), [&] {
      hipDeviceptr_t memory{};
      size_t pitch = 0;
      HIP_CHECK(hipMemAllocPitch(&memory, &pitch, width, 5, 4));
      checkPitched(runtimePointer(memory), pitch, width, 5);
    });
    subcase(fmt::format("hipMalloc3D {}", width), [&] {
      hipPitchedPtr memory{};
      HIP_CHECK(hipMalloc3D(&memory, {width, 5, 3}));
      CHECK(memory.xsize == width);
      CHECK(memory.ysize == 5);
      checkPitched(memory.ptr, memory.pitch, width, 5 * 3);
    });
  }
}

// The result is linear memory, so a call may divide it in any way that stays inside.
HIP_TEST_CASE(Unit_hipMalloc3D_IsOrdinaryLinearMemory, "[hipMalloc3D][hipMemset2D][hipMemcpy3D]") {
  constexpr size_t kRows = 4;
  constexpr size_t kSlices = 3;
  hipPitchedPtr volume{};
  HIP_CHECK(hipMalloc3D(&volume, {20, kRows, kSlices}));
  const DeviceMemory owner(volume.ptr);
  const size_t size = volume.pitch * kRows * kSlices;

  subcase("a 2D fill of every slice", [&] {
    Bytes expected(size, kUntouched);
    writeBytes(volume.ptr, expected);
    HIP_CHECK(hipMemset2D(volume.ptr, volume.pitch, 7, 20, kRows * kSlices));
    for (size_t start = 0; start < size; start += volume.pitch)
      std::memset(&expected[start], 7, 20);
    checkBytes(readBytes(volume.ptr, size), expected);
  });
  subcase("a 3D copy of the last row", [&] {
    const Bytes contents = patternBytes(size);
    writeBytes(volume.ptr, contents);
    Bytes row(20, kUntouched);
    hipMemcpy3DParms copy{};
    copy.srcPtr = volume;
    copy.srcPos = {0, kRows - 1, kSlices - 1};
    copy.dstPtr = {row.data(), 20, 20, 1};
    copy.extent = {20, 1, 1};
    copy.kind = hipMemcpyDeviceToHost;
    HIP_CHECK(hipMemcpy3D(&copy));
    const auto last = contents.end() - volume.pitch;
    checkBytes(row, {last, last + 20});
  });
}

// hip_runtime_api.h: if the size is 0, the call succeeds and gives a null pointer.
HIP_TEST_CASE(Unit_hipMallocPitch_OfNothingGivesNull, "[hipMallocPitch]") {
  for (const size_t width : {0, 64}) {
    auto* memory = poisoned<void*>();
    size_t pitch = 0;
    HIP_CHECK(hipMallocPitch(&memory, &pitch, width, 64 - width));
    CHECK(memory == nullptr);
  }
}

HIP_TEST_CASE(Unit_hipMallocPitch_RefusesInvalidRequests,
              "[hipMallocPitch][hipMemAllocPitch][negative]") {
  DeviceMemory memory;
  size_t pitch = 0;
  subcase("too much", [&] {
    HIP_CHECK_REFUSED(hipMallocPitch(memory.out(), &pitch, 1024, kImpossibleSize / 1024));
  });
  subcase("a size that wraps round to one row", [&] {
    HIP_CHECK_REFUSED(hipMallocPitch(memory.out(), &pitch, 1024, (size_t{1} << 54) + 1));
  });
  // hip_runtime_api.h: the element size is 4, 8 or 16.
  subcase("element size", [&] {
    hipDeviceptr_t address{};
    HIP_CHECK_ERROR(hipMemAllocPitch(&address, &pitch, 60, 4, 3), hipErrorInvalidValue);
  });
}
