// Only a graphics API can export the objects that these calls import, so no import here succeeds.
#include <dlfcn.h>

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

// A program that calls a declared function must link.
HIP_TEST_CASE(Unit_hipGraphAddExternalSemaphoresNode_IsExported) {
  if (!HIP_CTS_HAS_SEMAPHORE_NODES)
    HIP_SKIP_TEST("semaphore nodes are absent from this HIP version");
  for (const char* kind : {"Signal", "Wait"}) {
    for (const char* pattern :
         {"hipGraphAddExternalSemaphores{}Node", "hipGraphExternalSemaphores{}NodeGetParams",
          "hipGraphExternalSemaphores{}NodeSetParams",
          "hipGraphExecExternalSemaphores{}NodeSetParams"}) {
      const std::string name = fmt::format(fmt::runtime(pattern), kind);
      subcase(name, [&] {
        const bool isExported = dlsym(RTLD_DEFAULT, name.c_str()) != nullptr;
        CHECK(isExported);
      });
    }
  }
}
