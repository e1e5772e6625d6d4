#include "device_test.hh"

using namespace hip_cts;

namespace {

// Lets device 0 reach the memory of device 1 for a scope.
struct PeerAccess {
  PeerAccess() { HIP_CHECK_ERROR(hipDeviceEnablePeerAccess(1, 0), hipSuccess); }
  PeerAccess(const PeerAccess&) = delete;
  PeerAccess& operator=(const PeerAccess&) = delete;
  ~PeerAccess() { static_cast<void>(hipDeviceDisablePeerAccess(1)); }
};

}  // namespace

// hip_runtime_api.h: existing and future allocations of the peer are both mapped.
HIP_TEST_CASE(Unit_hipDeviceEnablePeerAccess_OpensPeerMemory,
              "[hipDeviceEnablePeerAccess][multigpu]") {
  requirePeerAccess(0, 1);
  const Counter earlier = counterOn(1);
  const PeerAccess access;
  const Counter later = counterOn(1);

  increment(earlier.data());
  increment(later.data());
  finishLaunch();
  CHECK(earlier.value() == 1);
  CHECK(later.value() == 1);
}

// hip_runtime_api.h names the errors. Access has a direction.
HIP_TEST_CASE(Unit_hipDeviceDisablePeerAccess_UndoesOneEnable,
              "[hipDeviceEnablePeerAccess][hipDeviceDisablePeerAccess][multigpu]") {
  requirePeerAccess(0, 1);
  requirePeerAccess(1, 0);
  HIP_CHECK_ERROR(hipDeviceDisablePeerAccess(1), hipErrorPeerAccessNotEnabled);
  HIP_CHECK_ERROR(hipDeviceEnablePeerAccess(1, 1), hipErrorInvalidValue);
  const PeerAccess access;
  HIP_CHECK_ERROR(hipDeviceEnablePeerAccess(1, 0), hipErrorPeerAccessAlreadyEnabled);
  subcase("the other direction", [] {
    const OnDevice peer(1);
    HIP_CHECK_ERROR(hipDeviceDisablePeerAccess(0), hipErrorPeerAccessNotEnabled);
  });
  HIP_CHECK(hipDeviceDisablePeerAccess(1));
  HIP_CHECK_ERROR(hipDeviceDisablePeerAccess(1), hipErrorPeerAccessNotEnabled);
}

// hip_runtime_api.h: a device is not a peer of itself, and both devices must exist.
HIP_TEST_CASE(Unit_hipDeviceCanAccessPeer_NeedsTwoRealDevices,
              "[hipDeviceCanAccessPeer][hipDeviceEnablePeerAccess][negative]") {
  const int unknown = deviceCount();
  int canAccess = -1;
  subcase("itself", [&] {
    HIP_CHECK(hipDeviceCanAccessPeer(&canAccess, 0, 0));
    CHECK(canAccess == 0);
    HIP_CHECK_REFUSED(hipDeviceEnablePeerAccess(0, 0));
  });
  subcase("an unknown peer", [&] {
    HIP_CHECK_ERROR(hipDeviceCanAccessPeer(&canAccess, 0, unknown), hipErrorInvalidDevice);
    HIP_CHECK_ERROR(hipDeviceEnablePeerAccess(unknown, 0), hipErrorInvalidDevice);
  });
  subcase("an unknown device and itself", [&] {
    HIP_CHECK_ERROR(hipDeviceCanAccessPeer(&canAccess, unknown, unknown), hipErrorInvalidDevice);
  });
}

HIP_TEST_CASE(
    Unit_hipDeviceGetP2PAttribute_DescribesTheLink,
    "[hipDeviceGetP2PAttribute][hipDeviceCanAccessPeer][hipExtGetLinkTypeAndHopCount][multigpu]") {
  int value = -1;
  subcase("no link to itself", [&] {
    HIP_CHECK_ERROR(hipDeviceGetP2PAttribute(&value, hipDevP2PAttrAccessSupported, 0, 0),
                    hipErrorInvalidDevice);
  });
  subcase("access", [&] {
    requireDevices(2);
    int canAccess = -1;
    HIP_CHECK(hipDeviceCanAccessPeer(&canAccess, 0, 1));
    HIP_CHECK(hipDeviceGetP2PAttribute(&value, hipDevP2PAttrAccessSupported, 0, 1));
    CHECK(value == canAccess);
    HIP_CHECK(hipDeviceGetP2PAttribute(&value, hipDevP2PAttrNativeAtomicSupported, 0, 1));
    CHECK((value == 0 || value == 1));
  });
  subcase("the same both ways", [] {
    requirePeerAccess(0, 1);
    uint32_t types[] = {100, 101};
    uint32_t hops[] = {0, 0};
    HIP_CHECK(hipExtGetLinkTypeAndHopCount(0, 1, &types[0], &hops[0]));
    HIP_CHECK(hipExtGetLinkTypeAndHopCount(1, 0, &types[1], &hops[1]));
    CHECK(types[0] == types[1]);
    CHECK(hops[0] == hops[1]);
    CHECK(hops[0] >= 1);
  });
}
