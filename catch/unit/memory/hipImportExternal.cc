// Only a graphics API can export the objects that these calls import, so no import here succeeds.
#include "support/allocation.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipImportExternalMemory_RefusesAnInvalidDescriptor,
              "[hipImportExternalMemory][negative]") {
  hipExternalMemoryHandleDesc description{};
  description.type = hipExternalMemoryHandleTypeOpaqueFd;
  description.handle.fd = -1;
  description.size = 4096;
  hipExternalMemory_t memory{};
  HIP_CHECK_REFUSED(hipImportExternalMemory(&memory, &description));
}

HIP_TEST_CASE(Unit_hipImportExternalSemaphore_RefusesAnInvalidDescriptor,
              "[hipImportExternalSemaphore][negative]") {
  hipExternalSemaphoreHandleDesc description{};
  description.type = hipExternalSemaphoreHandleTypeOpaqueFd;
  description.handle.fd = -1;
  hipExternalSemaphore_t semaphore{};
  HIP_CHECK_REFUSED(hipImportExternalSemaphore(&semaphore, &description));
}

HIP_TEST_CASE(
    Unit_hipGraphAddExternalSemaphoresNode_RefusesNullArguments,
    "[hipGraphAddExternalSemaphoresSignalNode][hipGraphAddExternalSemaphoresWaitNode][negative]") {
  if (!HIP_CTS_HAS_SEMAPHORE_NODES)
    HIP_SKIP_TEST("semaphore nodes are absent from this HIP version");
  std::vector<hipError_t> results;
  probe<void(std::vector<hipError_t>&)>("semaphore_nodes")(results);
  CHECK(results == std::vector(8, hipErrorInvalidValue));
}
