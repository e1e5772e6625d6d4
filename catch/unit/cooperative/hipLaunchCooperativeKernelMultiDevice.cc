// hip_runtime_api.h: one grid on each of several devices, which can synchronise as they run.

#include <array>
#include <hip_test_pinned.hh>

#include "relay.hh"

using namespace hip_cts;
using namespace hip_cts::cooperative;

#if HIP_CTS_HAS_MULTI_GRID
namespace {

constexpr unsigned kGrids = 2, kGridBlocks = 3, kGridBlockSize = 70;
constexpr unsigned kAllThreads = kGrids * kGridBlocks * kGridBlockSize;

// A stream on each device, and a relay in host memory that all of them share.
class Grids {
 public:
  Grids() {
    requireDevices(kGrids);
    for (unsigned device = 0; device < kGrids; ++device) {
      HIP_CHECK(hipSetDevice(device));
      REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeCooperativeMultiDeviceLaunch);
      HIP_CHECK(hipStreamCreate(streams[device].out()));
    }
  }

  std::array<hipLaunchParams, kGrids> launches(const void* kernel) {
    std::array<hipLaunchParams, kGrids> list;
    for (unsigned i = 0; i < kGrids; ++i) {
      list[i] = {const_cast<void*>(kernel), kGridBlocks, kGridBlockSize, &argument, 0, streams[i]};
    }
    return list;
  }

  void finish() const {
    for (const StreamGuard& stream : streams) HIP_CHECK(hipStreamSynchronize(stream));
  }

  std::array<StreamGuard, kGrids> streams;
  PinnedValue<std::array<unsigned, kAllThreads>> ring, received;
  Relay relay{ring->data(), received->data()};
  void* argument = &relay;
};

}  // namespace
#endif

HIP_TEST_CASE(Unit_hipLaunchCooperativeKernelMultiDevice_SyncOrdersAllGrids,
              "[hipLaunchCooperativeKernelMultiDevice][this_multi_grid][multigpu]") {
#if HIP_CTS_HAS_MULTI_GRID
  const auto launchWith = [](unsigned flags) {
    Grids grids;
    HIP_CHECK(hipLaunchCooperativeKernelMultiDevice(grids.launches(relayInMultiGrid()).data(),
                                                    kGrids, flags));
    grids.finish();
    checkEqual(*grids.received, relayed(kAllThreads, kAllThreads));
  };
  subcase("no flags", [&] { launchWith(0); });
  subcase("NoPreSync", [&] { launchWith(hipCooperativeLaunchMultiDeviceNoPreSync); });
  subcase("NoPostSync", [&] { launchWith(hipCooperativeLaunchMultiDeviceNoPostSync); });
#else
  HIP_SKIP_TEST("a launch on several devices is absent from this platform");
#endif
}

HIP_TEST_CASE(Unit_this_multi_grid_NumbersTheGrids, "[this_multi_grid][multigpu]") {
#if HIP_CTS_HAS_MULTI_GRID
  Grids grids;
  const PinnedValue<std::array<unsigned, 2 * kGrids>> answers;
  unsigned* pointer = answers->data();
  grids.argument = &pointer;
  HIP_CHECK(
      hipLaunchCooperativeKernelMultiDevice(grids.launches(describeMultiGrid()).data(), kGrids, 0));
  grids.finish();
  checkEqual(*answers, std::array{0U, kGrids, 1U, kGrids});
#else
  HIP_SKIP_TEST("this_multi_grid is absent from this platform");
#endif
}

// CUDA Runtime API, cudaLaunchCooperativeKernelMultiDevice: each grid needs a device of its own,
// and a stream other than the null one.
HIP_TEST_CASE(Unit_hipLaunchCooperativeKernelMultiDevice_RefusesInvalidLists,
              "[hipLaunchCooperativeKernelMultiDevice][multigpu][negative]") {
#if HIP_CTS_HAS_MULTI_GRID
  Grids grids;
  const auto refuses = [&](const char* name, hipStream_t secondStream) {
    subcase(name, [&] {
      auto list = grids.launches(relayInMultiGrid());
      list[1].stream = secondStream;
      HIP_CHECK_REFUSED(hipLaunchCooperativeKernelMultiDevice(list.data(), kGrids, 0));
      grids.finish();
      checkEqual(*grids.received, std::array<unsigned, kAllThreads>{});
    });
  };
  refuses("one device twice", grids.streams[0]);
  refuses("the null stream", nullptr);
  subcase("no list", [] {
    HIP_CHECK_ERROR(hipLaunchCooperativeKernelMultiDevice(nullptr, kGrids, 0),
                    hipErrorInvalidValue);
  });
#else
  HIP_SKIP_TEST("a launch on several devices is absent from this platform");
#endif
}

HIP_TEST_CASE(Unit_hipModuleLaunchCooperativeKernelMultiDevice_SyncOrdersAllGrids,
              "[hipModuleLaunchCooperativeKernelMultiDevice][multigpu]") {
#if HIP_CTS_HAS_MULTI_GRID && HIP_CTS_HAS_MODULE_COOPERATIVE_LAUNCH
  Grids grids;
  std::array<Module, kGrids> modules;
  std::array<hipFunctionLaunchParams, kGrids> list;
  for (unsigned device = 0; device < kGrids; ++device) {
    hipFunction_t kernel;
    HIP_CHECK(hipSetDevice(device));
    HIP_CHECK(hipModuleLoad(modules[device].out(), codeObjectPath("relay").c_str()));
    HIP_CHECK(hipModuleGetFunction(&kernel, modules[device], "relayInMultiGridKernel"));
    list[device] = {
        kernel, kGridBlocks, 1, 1, kGridBlockSize, 1, 1, 0, grids.streams[device], &grids.argument};
  }
  HIP_CHECK(hipModuleLaunchCooperativeKernelMultiDevice(list.data(), kGrids, 0));
  grids.finish();
  checkEqual(*grids.received, relayed(kAllThreads, kAllThreads));
#else
  HIP_SKIP_TEST("hipModuleLaunchCooperativeKernelMultiDevice is absent from this HIP");
#endif
}
