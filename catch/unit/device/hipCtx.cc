// Each case changes the stack of contexts, so it runs in a child.

#include "device_test.hh"

using namespace hip_cts;

namespace {

hipCtx_t createContext(int device, unsigned flags = 0) {
  hipCtx_t context = nullptr;
  HIP_CHECK(hipCtxCreate(&context, flags, device));
  return context;
}

int deviceOfCurrentContext() {
  hipDevice_t device = -1;
  HIP_CHECK(hipCtxGetDevice(&device));
  return device;
}

}  // namespace

// hip_runtime_api.h: creates a context and sets it as current.
HIP_TEST_CASE(Unit_hipCtxCreate_MakesTheContextCurrent,
              "[hipCtxCreate][hipCtxDestroy][hipCtxGetCurrent][hipCtxGetDevice][multigpu]") {
  for (const int device : {0, 1}) {
    childSubcase(fmt::format("device {}", device), [&] {
      requireDevices(device + 1);
      hipCtx_t before = currentContext();
      hipCtx_t context = createContext(device);
      REQUIRE(deviceOfCurrentContext() == device);
      CHECK(currentContext() == context);
      checkDeviceWorks();

      HIP_CHECK(hipCtxDestroy(context));
      CHECK(currentContext() == before);
    });
  }
}

// cuCtxPopCurrent: the context that was current before the push is current again.
HIP_TEST_CASE(Unit_hipCtxPushCurrent_FormsAStack,
              "[hipCtxPushCurrent][hipCtxPopCurrent][hipCtxSetCurrent][multigpu]") {
  for (const int device : {0, 1}) {
    childSubcase(fmt::format("device {}", device), [&] {
      requireDevices(device + 1);
      hipCtx_t upper = primaryContextOf(device);
      HIP_CHECK(hipCtxSetCurrent(upper));
      CHECK(currentDevice() == device);
      HIP_CHECK(hipCtxSetCurrent(primaryContextOf(0)));

      HIP_CHECK(hipCtxPushCurrent(upper));
      CHECK(currentContext() == upper);
      hipCtx_t popped = nullptr;
      HIP_CHECK(hipCtxPopCurrent(&popped));
      CHECK(popped == upper);
      CHECK(deviceOfCurrentContext() == 0);
    });
  }
}

HIP_TEST_CASE(Unit_hipCtxGetFlags_DescribesTheContext, "[hipCtxGetFlags][hipCtxGetApiVersion]") {
  childSubcase("in a fresh process", [] {
    hipCtx_t context = createContext(0, hipDeviceScheduleYield);
    subcase("flags", [] {
      unsigned flags = 0;
      HIP_CHECK(hipCtxGetFlags(&flags));
      CHECK((flags & hipDeviceScheduleMask) == hipDeviceScheduleYield);
    });
    subcase("version", [&] {
      ContextApiVersion version = 0;
      HIP_CHECK(hipCtxGetApiVersion(context, &version));
      CHECK(version > 0);
    });
  });
}

// hip_runtime_api.h names the errors.
HIP_TEST_CASE(Unit_hipCtxEnablePeerAccess_OpensPeerMemory,
              "[hipCtxEnablePeerAccess][hipCtxDisablePeerAccess][multigpu]") {
  requirePeerAccess(0, 1);
  childSubcase("in a fresh process", [] {
    hipCtx_t peer = primaryContextOf(1);
    subcase("disabling what is not enabled",
            [&] { HIP_CHECK_ERROR(hipCtxDisablePeerAccess(peer), hipErrorPeerAccessNotEnabled); });
    subcase("enabling", [&] {
      HIP_CHECK(hipCtxEnablePeerAccess(peer, 0));
      HIP_CHECK_ERROR(hipCtxEnablePeerAccess(peer, 0), hipErrorPeerAccessAlreadyEnabled);
      const Counter remote = counterOn(1);
      static_cast<void>(hipGetLastError());
      increment(remote.data());
      finishLaunch();
      CHECK(remote.value() == 1);
      HIP_CHECK(hipCtxDisablePeerAccess(peer));
    });
  });
}
