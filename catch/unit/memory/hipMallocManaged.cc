#include "support/allocation.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipMallocManaged_IsSharedByHostAndDevices, "[hipMallocManaged]") {
  Bytes expected = patternBytes(3 * 4096);
  const Allocation memory(Memory::Managed, expected);
  for (int device = 0; device < deviceCount(); ++device) {
    const OnDevice current(device);
    incrementBytes(memory.data(), memory.size());
    finishLaunch();
    expected = incremented(expected);
    checkBytes(memory.read(), expected);

    memory.data()[5000] = expected[5000] = 42;
  }
}

// hip_runtime_api.h: the flags are hipMemAttachGlobal or hipMemAttachHost.
HIP_TEST_CASE(Unit_hipMallocManaged_RefusesInvalidRequests, "[hipMallocManaged][negative]") {
  DeviceMemory memory;
  subcase("no flags",
          [&] { HIP_CHECK_ERROR(hipMallocManaged(memory.out(), 4096, 0), hipErrorInvalidValue); });
  subcase("both flags", [&] {
    HIP_CHECK_ERROR(hipMallocManaged(memory.out(), 4096, hipMemAttachGlobal | hipMemAttachHost),
                    hipErrorInvalidValue);
  });
}

// Memory that starts out attached to the host serves a stream once it is attached there.
HIP_TEST_CASE(Unit_hipStreamAttachMemAsync_GivesAStreamAccess,
              "[hipStreamAttachMemAsync][hipMallocManaged]") {
  const Stream stream;
  DeviceMemory memory;
  HIP_CHECK(hipMallocManaged(memory.out(), 4096, hipMemAttachHost));
  auto* bytes = static_cast<uint8_t*>(memory.get());
  std::memset(bytes, 7, 4096);

  HIP_CHECK(hipStreamAttachMemAsync(stream, attachableAddress(memory), 0, hipMemAttachSingle));
  incrementBytes(memory, 4096, stream);
  HIP_CHECK(hipStreamAttachMemAsync(stream, attachableAddress(memory), 4096, hipMemAttachHost));
  HIP_CHECK(hipStreamSynchronize(stream));
  checkBytes({bytes, bytes + 4096}, Bytes(4096, 8));
}

// cudaStreamAttachMemAsync: a length is 0 or the whole allocation, and the null stream cannot be
// the single one.
HIP_TEST_CASE(Unit_hipStreamAttachMemAsync_RefusesInvalidRequests,
              "[hipStreamAttachMemAsync][negative]") {
  const Stream stream;
  const Allocation memory(Memory::Managed, 8192);
  const auto address = attachableAddress(memory.data());
  subcase("part of an allocation", [&] {
    HIP_CHECK_ERROR(hipStreamAttachMemAsync(stream, address, 4096, hipMemAttachSingle),
                    hipErrorInvalidValue);
  });
  subcase("null stream", [&] {
    HIP_CHECK_ERROR(hipStreamAttachMemAsync(nullptr, address, 0, hipMemAttachSingle),
                    hipErrorInvalidValue);
  });
}
