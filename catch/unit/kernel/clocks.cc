// HIP's "C++ language extensions", "Timer functions". Nothing here depends on how fast they count.

#include <hip_test_compat.hh>

#include "threads.hh"

namespace hip_cts::kernel {
namespace {

enum class Clock { kClock, kClock64, kWallClock };

__device__ long long readClock(Clock which) {
#if HIP_CTS_HAS_WALL_CLOCK
  if (which == Clock::kWallClock) return wall_clock64();
#endif
  return which == Clock::kClock ? clock() : clock64();
}

// Reads until the clock has stepped `steps` times, and counts the steps that went forwards.
__global__ void watchClock(Clock which, unsigned steps, unsigned* forwards) {
  constexpr unsigned kMostReads = 1 << 20;
  unsigned count = 0;
  long long last = readClock(which);
  for (unsigned reads = 0; steps > 0 && reads < kMostReads; ++reads) {
    const long long now = readClock(which);
    if (now == last) continue;
    // clock() may be only 32 bits wide, and wrap.
    count += which == Clock::kClock ? static_cast<int>(now - last) > 0 : now > last;
    last = now;
    --steps;
  }
  forwards[threadInGrid()] = count;
}

void checkAdvances(Clock which) {
  const DeviceBuffer<unsigned> forwards(2 * 64);
  watchClock<<<2, 64>>>(which, 100, forwards.data());
  checkEach(forwards, [](unsigned) { return 100; });
}

}  // namespace

HIP_TEST_CASE(Unit_clock_Advances, "[clock]") { checkAdvances(Clock::kClock); }

HIP_TEST_CASE(Unit_clock64_Advances, "[clock64]") { checkAdvances(Clock::kClock64); }

HIP_TEST_CASE(Unit_wall_clock64_Advances, "[wall_clock64]") {
  if (!HIP_CTS_HAS_WALL_CLOCK) HIP_CTS_SKIP_ABSENT("wall_clock64");
  checkAdvances(Clock::kWallClock);
}

}  // namespace hip_cts::kernel
