// hip_runtime_api.h: the blocks of a cooperative launch can synchronise as they run. CUDA's rule
// for how many there may be is the occupancy times the number of multiprocessors.

#include <fmt/core.h>

#include <hip_test_gate.hh>

#include "relay.hh"

using namespace hip_cts;
using namespace hip_cts::cooperative;

namespace {

unsigned mostResidentBlocks(unsigned blockSize) {
  REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeCooperativeLaunch);
  int perMultiprocessor = 0;
  HIP_CHECK(hipOccupancyMaxActiveBlocksPerMultiprocessor(&perMultiprocessor, relayInGrid(),
                                                         blockSize, 0));
  return perMultiprocessor * deviceAttribute(hipDeviceAttributeMultiprocessorCount);
}

hipError_t launchRelay(dim3 grid, dim3 block, DeviceRelay& relay, hipStream_t stream = nullptr,
                       unsigned sharedBytes = 0) {
  return hipLaunchCooperativeKernel(relayInGrid(), grid, block, relay.arguments(), sharedBytes,
                                    stream);
}

}  // namespace

HIP_TEST_CASE(Unit_hipLaunchCooperativeKernel_SyncOrdersTheGrid,
              "[hipLaunchCooperativeKernel][this_grid][smoke]") {
  for (const unsigned blockSize : {1, 33, 256, 1024}) {
    const unsigned most = mostResidentBlocks(blockSize);
    for (const unsigned blocks : {1U, most}) {
      subcase(fmt::format("{} of {}", blocks == 1 ? "one block" : "most blocks", blockSize), [&] {
        DeviceRelay relay(blocks * blockSize);
        HIP_CHECK(launchRelay(blocks, blockSize, relay));
        relay.check(blocks * blockSize);
      });
    }
  }
}

HIP_TEST_CASE(Unit_hipLaunchCooperativeKernel_ThreeDimensions, "[hipLaunchCooperativeKernel]") {
  REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeCooperativeLaunch);
  DeviceRelay relay(8 * 60);
  HIP_CHECK(launchRelay({2, 2, 2}, {3, 4, 5}, relay));
  relay.check(8 * 60);
}

HIP_TEST_CASE(Unit_hipLaunchCooperativeKernel_spt_SyncOrdersTheGrid,
              "[hipLaunchCooperativeKernel_spt]") {
#if HIP_CTS_HAS_AMD_EXTENSIONS
  REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeCooperativeLaunch);
  DeviceRelay relay(8 * 60);
  HIP_CHECK(hipLaunchCooperativeKernel_spt(relayInGrid(), {2, 2, 2}, {3, 4, 5}, relay.arguments(),
                                           0, nullptr));
  relay.check(8 * 60);
#else
  HIP_CTS_SKIP_ABSENT("hipLaunchCooperativeKernel_spt");
#endif
}

// AMD runs these on a queue of their own, which must keep to the stream's order on both sides.
HIP_TEST_CASE(Unit_hipLaunchCooperativeKernel_FollowsItsStream, "[hipLaunchCooperativeKernel]") {
  constexpr unsigned kThreads = 4 * 64;
  REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeCooperativeLaunch);
  const Stream stream(hipStreamNonBlocking);
  const DeviceBuffer<unsigned> ring(kThreads), received(kThreads), copy(kThreads);
  Relay relay{ring.data(), received.data()};
  void* arguments[] = {&relay};
  const auto launch = [&] {
    HIP_CHECK(hipLaunchCooperativeKernel(relayInGrid(), 4, 64, arguments, 0, stream));
  };
  launch();  // A first launch may load the kernel, which waits for the device.
  HIP_CHECK(hipStreamSynchronize(stream));

  Gate gate(stream);
  HIP_CHECK(hipMemsetAsync(received.data(), 0, received.bytes(), stream));
  launch();
  HIP_CHECK(
      hipMemcpyAsync(copy.data(), received.data(), copy.bytes(), hipMemcpyDeviceToDevice, stream));
  gate.openLater();
  HIP_CHECK(hipStreamSynchronize(stream));
  checkEqual(copy.download(), relayed(kThreads, kThreads));
}

HIP_TEST_CASE(Unit_hipLaunchCooperativeKernel_RefusesWhatCannotRun,
              "[hipLaunchCooperativeKernel][negative]") {
  const unsigned tooMany = 4 * mostResidentBlocks(256) + 1;
  DeviceRelay relay(tooMany * 256);
  const auto refuses = [&](const char* name, Body check) {
    subcase(name, [&] {
      check();
      static_cast<void>(hipGetLastError());
      relay.checkNotRun();
    });
  };
  refuses("too many blocks", [&] {
    HIP_CHECK_ERROR(launchRelay(tooMany, 256, relay), hipErrorCooperativeLaunchTooLarge);
  });
  refuses("no blocks", [&] { HIP_CHECK_REFUSED(launchRelay(0, 256, relay)); });
  refuses("no threads", [&] { HIP_CHECK_REFUSED(launchRelay(1, 0, relay)); });
  refuses("too many threads", [&] { HIP_CHECK_REFUSED(launchRelay(1, 2048, relay)); });
  refuses("too much shared memory",
          [&] { HIP_CHECK_REFUSED(launchRelay(1, 1, relay, nullptr, 1 << 24)); });
  refuses("no kernel", [&] {
    const void* none = nullptr;
    HIP_CHECK_REFUSED(hipLaunchCooperativeKernel(none, 1, 1, relay.arguments(), 0, nullptr));
  });
}

HIP_TEST_CASE(Unit_hipModuleLaunchCooperativeKernel_SyncOrdersTheGrid,
              "[hipModuleLaunchCooperativeKernel]") {
#if HIP_CTS_HAS_MODULE_COOPERATIVE_LAUNCH
  const unsigned tooMany = 4 * mostResidentBlocks(60) + 1;
  Module module;
  hipFunction_t kernel;
  HIP_CHECK(hipModuleLoad(module.out(), codeObjectPath("relay").c_str()));
  HIP_CHECK(hipModuleGetFunction(&kernel, module, "relayInGridKernel"));
  DeviceRelay relay(6 * 60);
  HIP_CHECK(
      hipModuleLaunchCooperativeKernel(kernel, 3, 1, 2, 3, 4, 5, 0, nullptr, relay.arguments()));
  relay.check(6 * 60);

  DeviceRelay large(tooMany * 60);
  HIP_CHECK_ERROR(hipModuleLaunchCooperativeKernel(kernel, tooMany, 1, 1, 60, 1, 1, 0, nullptr,
                                                   large.arguments()),
                  hipErrorCooperativeLaunchTooLarge);
#else
  HIP_CTS_SKIP_ABSENT("hipModuleLaunchCooperativeKernel");
#endif
}
