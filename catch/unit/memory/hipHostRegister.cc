#include "support/allocation.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipHostRegister_MapsAnUnalignedRange,
              "[hipHostRegister][hipHostUnregister][hipHostGetDevicePointer]") {
  REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeCanMapHostMemory);
  for (const unsigned flags :
       {hipHostRegisterDefault, hipHostRegisterPortable, hipHostRegisterMapped}) {
    subcase(fmt::format("flags {}", flags), [&] {
      Bytes host = patternBytes(10000);
      Bytes expected = host;
      HIP_CHECK(hipHostRegister(&host[13], 9001, flags));
      Registration registration(&host[13]);

      void* mapped = nullptr;
      HIP_CHECK(hipHostGetDevicePointer(&mapped, &host[5000], 0));
      incrementBytes(mapped, 1);
      finishLaunch();
      ++expected[5000];

      HIP_CHECK(hipHostUnregister(registration.release()));
      CHECK(becomesUnknownToHip(&host[13]));
      checkBytes(host, expected);
    });
  }
}

// The errors are those that cudaHostRegister and cudaHostUnregister document.
HIP_TEST_CASE(Unit_hipHostRegister_RefusesInvalidRanges,
              "[hipHostRegister][hipHostUnregister][negative]") {
  Bytes host(4096);
  subcase("null address",
          [] { HIP_CHECK_ERROR(hipHostRegister(nullptr, 64, 0), hipErrorInvalidValue); });
  subcase("no bytes",
          [&] { HIP_CHECK_ERROR(hipHostRegister(host.data(), 0, 0), hipErrorInvalidValue); });
  subcase("never registered", [&] {
    HIP_CHECK_ERROR(hipHostUnregister(host.data()), hipErrorHostMemoryNotRegistered);
  });
  childSubcase("registered twice", [] {
    const Allocation memory(Memory::Registered, 4096);
    HIP_CHECK_ERROR(hipHostRegister(memory.data(), 4096, 0), hipErrorHostMemoryAlreadyRegistered);
  });
  childSubcase("unregistering allocated memory", [] {
    void* memory = nullptr;
    HIP_CHECK(hipHostMalloc(&memory, 4096, hipHostMallocDefault));
    HIP_CHECK_REFUSED(hipHostUnregister(memory));
    HIP_CHECK(hipHostFree(memory));
  });
}
