// HIP's "C++ language extensions", "__launch_bounds__": the largest block that a kernel accepts.

#include "threads.hh"

namespace hip_cts::kernel {
namespace {

constexpr unsigned kBound = 192;

__global__ void __launch_bounds__(kBound) bounded(unsigned* results) {
  results[threadIdx.y * blockDim.x + threadIdx.x] = 1;
}

__global__ void __launch_bounds__(kBound, 2) boundedWithOccupancy(unsigned* results) {
  results[threadIdx.y * blockDim.x + threadIdx.x] = 1;
}

void forEachBoundedKernel(void (*check)(void (*kernel)(unsigned*))) {
  subcase("one argument", [&] { check(bounded); });
  subcase("two arguments", [&] { check(boundedWithOccupancy); });
}

}  // namespace

HIP_TEST_CASE(Unit_launch_bounds_AllowsBlocksUpToTheBound, "[__launch_bounds__]") {
  forEachBoundedKernel([](void (*kernel)(unsigned*)) {
    for (const dim3 block : {dim3(1), dim3(kBound), dim3(kBound / 3, 3)}) {
      const DeviceBuffer<unsigned> results(block.x * block.y);
      kernel<<<1, block>>>(results.data());
      checkEach(results, [](unsigned) { return 1; });
    }
    hipFuncAttributes attributes;
    HIP_CHECK(hipFuncGetAttributes(&attributes, reinterpret_cast<const void*>(kernel)));
    CHECK(attributes.maxThreadsPerBlock == kBound);
  });
}

HIP_TEST_CASE(Unit_launch_bounds_RefusesLargerBlocks, "[__launch_bounds__][negative]") {
  forEachBoundedKernel([](void (*kernel)(unsigned*)) {
    for (const dim3 block : {dim3(kBound + 1), dim3(kBound / 2 + 1, 2)}) {
      const DeviceBuffer<unsigned> results(block.x * block.y);
      kernel<<<1, block>>>(results.data());
      HIP_CHECK_REFUSED(hipGetLastError());
      checkEach(results, [](unsigned) { return poisoned<unsigned>(); });
    }
  });
}

}  // namespace hip_cts::kernel
