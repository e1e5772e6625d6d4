// The cache and bank settings are hints: a device reports the one it was given, or its only one.

#include "device_test.hh"

using namespace hip_cts;

namespace {

constexpr hipFuncCache_t kCachePreferences[] = {hipFuncCachePreferShared, hipFuncCachePreferL1,
                                                hipFuncCachePreferEqual, hipFuncCachePreferNone};
constexpr hipSharedMemConfig kBankSizes[] = {
    hipSharedMemBankSizeEightByte, hipSharedMemBankSizeFourByte, hipSharedMemBankSizeDefault};

// What an output holds beforehand: answers that are not accepted.
constexpr auto kNoBankSize = static_cast<hipSharedMemConfig>(3);
hipFuncCache_t otherThan(hipFuncCache_t wanted) {
  return wanted == hipFuncCachePreferL1 ? hipFuncCachePreferShared : hipFuncCachePreferL1;
}

void checkCachePreference(int reported, hipFuncCache_t wanted) {
  CHECK((reported == wanted || reported == hipFuncCachePreferNone));
  checkDeviceWorks();
}

void checkBankSize(hipSharedMemConfig reported, hipSharedMemConfig wanted) {
  CHECK((reported == wanted || reported == hipSharedMemBankSizeFourByte));
  checkDeviceWorks();
}

}  // namespace

HIP_TEST_CASE(Unit_hipDeviceSetCacheConfig_IsAHint,
              "[hipDeviceSetCacheConfig][hipDeviceGetCacheConfig]"
              "[hipDeviceSetSharedMemConfig][hipDeviceGetSharedMemConfig]") {
  subcase("cache", [] {
    for (const hipFuncCache_t wanted : kCachePreferences) {
      // hip_runtime_api.h allows AMD devices to decline.
      HIP_CHECK_ERROR(hipDeviceSetCacheConfig(wanted), hipSuccess, hipErrorNotSupported);
      auto reported = otherThan(wanted);
      HIP_CHECK(hipDeviceGetCacheConfig(&reported));
      checkCachePreference(reported, wanted);
    }
  });
  subcase("banks", [] {
    for (const hipSharedMemConfig wanted : kBankSizes) {
      HIP_CHECK(hipDeviceSetSharedMemConfig(wanted));
      auto reported = kNoBankSize;
      HIP_CHECK(hipDeviceGetSharedMemConfig(&reported));
      checkBankSize(reported, wanted);
    }
  });
}

HIP_TEST_CASE(Unit_hipCtxSetCacheConfig_IsAHint,
              "[hipCtxSetCacheConfig][hipCtxGetCacheConfig]"
              "[hipCtxSetSharedMemConfig][hipCtxGetSharedMemConfig]") {
  for (const hipFuncCache_t wanted : kCachePreferences) {
    subcase(fmt::format("cache {}", static_cast<int>(wanted)), [&] {
      subcase("set",
              [&] { HIP_CHECK(hipCtxSetCacheConfig(static_cast<ContextCacheConfig>(wanted))); });
      subcase("get", [&] {
        auto reported = static_cast<ContextCacheConfig>(otherThan(wanted));
        HIP_CHECK(hipCtxGetCacheConfig(&reported));
        checkCachePreference(reported, wanted);
      });
    });
  }
  for (const hipSharedMemConfig wanted : kBankSizes) {
    subcase(fmt::format("banks {}", static_cast<int>(wanted)), [&] {
      subcase("set", [&] { HIP_CHECK(hipCtxSetSharedMemConfig(wanted)); });
      subcase("get", [&] {
        auto reported = kNoBankSize;
        HIP_CHECK(hipCtxGetSharedMemConfig(&reported));
        checkBankSize(reported, wanted);
      });
    });
  }
}
