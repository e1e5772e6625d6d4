#include "support/fill_table.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipMemset_FillsExactly, "[hipMemset][hipMemset_spt][smoke]") {
  subcase("plain", [] {
    checkBlockingFills({1}, [](const Fill& fill) {
      HIP_CHECK(hipMemset(fill.dst.first(), fill.value, fill.extent.width));
    });
  });
  subcase("spt", [] {
    checkBlockingFills({1}, [](const Fill& fill) {
      HIP_CHECK(hipMemset_spt(fill.dst.first(), fill.value, fill.extent.width));
    });
  });
}

HIP_TEST_CASE(Unit_hipMemsetAsync_FillsExactly, "[hipMemsetAsync][hipMemsetAsync_spt]") {
  subcase("plain", [] {
    checkAsyncFills({1}, [](const Fill& fill, hipStream_t stream) {
      HIP_CHECK(hipMemsetAsync(fill.dst.first(), fill.value, fill.extent.width, stream));
    });
  });
  subcase("spt", [] {
    checkAsyncFills({1}, [](const Fill& fill, hipStream_t stream) {
      HIP_CHECK(hipMemsetAsync_spt(fill.dst.first(), fill.value, fill.extent.width, stream));
    });
  });
}

HIP_TEST_CASE(Unit_hipMemsetD8_FillsExactly, "[hipMemsetD8]") {
  checkBlockingFills({1, sizeof(uint8_t)}, [](const Fill& fill) {
    HIP_CHECK(hipMemsetD8(driverHandle(fill.dst.first()), fill.value, fill.elementsPerRow()));
  });
}

HIP_TEST_CASE(Unit_hipMemsetD8Async_FillsExactly, "[hipMemsetD8Async]") {
  checkAsyncFills({1, sizeof(uint8_t)}, [](const Fill& fill, hipStream_t stream) {
    HIP_CHECK(hipMemsetD8Async(driverHandle(fill.dst.first()), fill.value, fill.elementsPerRow(),
                               stream));
  });
}

HIP_TEST_CASE(Unit_hipMemsetD16_FillsExactly, "[hipMemsetD16]") {
  checkBlockingFills({1, sizeof(uint16_t)}, [](const Fill& fill) {
    HIP_CHECK(hipMemsetD16(driverHandle(fill.dst.first()), fill.value, fill.elementsPerRow()));
  });
}

HIP_TEST_CASE(Unit_hipMemsetD16Async_FillsExactly, "[hipMemsetD16Async]") {
  checkAsyncFills({1, sizeof(uint16_t)}, [](const Fill& fill, hipStream_t stream) {
    HIP_CHECK(hipMemsetD16Async(driverHandle(fill.dst.first()), fill.value, fill.elementsPerRow(),
                                stream));
  });
}

HIP_TEST_CASE(Unit_hipMemsetD32_FillsExactly, "[hipMemsetD32]") {
  checkBlockingFills({1, sizeof(uint32_t)}, [](const Fill& fill) {
    HIP_CHECK(hipMemsetD32(driverHandle(fill.dst.first()), fill.value, fill.elementsPerRow()));
  });
}

HIP_TEST_CASE(Unit_hipMemsetD32Async_FillsExactly, "[hipMemsetD32Async]") {
  checkAsyncFills({1, sizeof(uint32_t)}, [](const Fill& fill, hipStream_t stream) {
    HIP_CHECK(hipMemsetD32Async(driverHandle(fill.dst.first()), fill.value, fill.elementsPerRow(),
                                stream));
  });
}

// cudaMemset: the value is converted to unsigned char.
HIP_TEST_CASE(Unit_hipMemset_UsesTheLowByte, "[hipMemset][hipMemsetAsync]") {
  const Stream stream;
  const Allocation memory(Memory::Device, 64);
  subcase("direct", [&] {
    HIP_CHECK(hipMemset(memory.data(), 0x12345678, 64));
    checkBytes(memory.read(), Bytes(64, 0x78));
  });
  subcase("captured", [&] {
    runCaptured(stream, [&] { HIP_CHECK(hipMemsetAsync(memory.data(), -2, 64, stream)); });
    checkBytes(memory.read(), Bytes(64, 0xfe));
  });
}
