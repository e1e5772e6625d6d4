// Kernels in which each thread computes one number.
#pragma once

#include <hip_test_checkers.hh>

namespace hip_cts::kernel {

__device__ inline unsigned threadInGrid() { return blockIdx.x * blockDim.x + threadIdx.x; }

// Waits for the launch, and checks that element i of the results is rule(i).
template <typename T, typename Rule>
void checkEach(const DeviceBuffer<T>& results, Rule rule, Place place = Place::here()) {
  finishLaunch(place);
  std::vector<T> expected(results.size());
  for (unsigned i = 0; i < expected.size(); ++i) expected[i] = rule(i);
  checkEqual(results.download(), expected, place);
}

}  // namespace hip_cts::kernel
