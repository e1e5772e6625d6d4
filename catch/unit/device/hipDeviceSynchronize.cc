#include <hip_test_gate.hh>

#include "device_test.hh"

using namespace hip_cts;

namespace {

void checkWaitsForEveryStream(Body synchronize) {
  const Stream blocking;
  const Stream nonBlocking(hipStreamNonBlocking);
  const std::pair<const char*, hipStream_t> kStreams[] = {
      {"null stream", nullptr},
      {"blocking stream", blocking},
      {"non-blocking stream", nonBlocking},
      {"per-thread stream", hipStreamPerThread}};
  for (const auto& named : kStreams) {
    subcase(named.first, [&] {
      const Counter counter;
      Gate gate(named.second);
      HIP_CHECK(hipMemsetAsync(counter.data(), 1, 1, named.second));
      const bool waited = gate.blocks(synchronize);
      CHECK(waited);
      HIP_CHECK(hipStreamQuery(named.second));
      CHECK(counter.value() == 1);
    });
  }
}

}  // namespace

HIP_TEST_CASE(Unit_hipDeviceSynchronize_WaitsForEveryStream, "[hipDeviceSynchronize][smoke]") {
  checkWaitsForEveryStream([] { HIP_CHECK(hipDeviceSynchronize()); });
}

HIP_TEST_CASE(Unit_hipCtxSynchronize_WaitsForEveryStream, "[hipCtxSynchronize]") {
  checkWaitsForEveryStream([] { HIP_CHECK(hipCtxSynchronize()); });
}

// hip_runtime_api.h: it waits for the streams of the current device.
HIP_TEST_CASE(Unit_hipDeviceSynchronize_IgnoresOtherDevices, "[hipDeviceSynchronize][multigpu]") {
  requireDevices(2);
  const Stream stream;
  const OnDevice other(1);
  HIP_CHECK(hipDeviceSynchronize());  // The first use of a device may wait for anything.
  const Gate gate(stream);
  HIP_CHECK(hipDeviceSynchronize());
  CHECK(gate.isClosed());
}
