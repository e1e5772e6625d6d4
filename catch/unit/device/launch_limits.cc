// The limits that the properties report are those that launches meet.
#include <algorithm>

#include "device_test.hh"

using namespace hip_cts;

namespace {

dim3 alongAxis(int axis, unsigned size) {
  return {axis == 0 ? size : 1, axis == 1 ? size : 1, axis == 2 ? size : 1};
}

void checkThreadsRun(dim3 grid, dim3 block, unsigned threads) {
  const Counter counter;
  countThreads(counter.data(), grid, block);
  finishLaunch();
  CHECK(counter.value() == threads);
}

}  // namespace

HIP_TEST_CASE(Unit_hipGetDeviceProperties_LaunchLimitsHold, "[hipGetDeviceProperties]") {
  const hipDeviceProp_t properties = propertiesOf(0);
  for (const int axis : {0, 1, 2}) {
    subcase(fmt::format("block along {}", "xyz"[axis]), [&] {
      const unsigned limit = properties.maxThreadsDim[axis];
      checkThreadsRun(1, alongAxis(axis, limit), limit);
      const Counter counter;
      countThreads(counter.data(), 1, alongAxis(axis, limit + 1));
      HIP_CHECK_REFUSED(hipGetLastError());
    });
    subcase(fmt::format("grid along {}", "xyz"[axis]), [&] {
      const unsigned blocks = std::min<uint64_t>(
          properties.maxGridSize[axis], byLevel(1 << 16, 1 << 18, 1 << 22, 1 << 26, 1U << 31));
      checkThreadsRun(alongAxis(axis, blocks), 1, blocks);
    });
  }
  subcase("shared memory", [&] {
    const unsigned words = properties.sharedMemPerBlock / sizeof(unsigned);
    const Counter sum;
    sumSharedMemory(sum.data(), words);
    finishLaunch();
    CHECK(sum.value() == words / 2 * (words + 1));

    sumSharedMemory(sum.data(), words + 1);
    HIP_CHECK_REFUSED(hipGetLastError());
  });
}
