// HIP's "C++ language extensions": function and variable qualifiers, and C++ in kernels.

#include <array>

#include "threads.hh"

namespace hip_cts::kernel {
namespace {

__device__ unsigned launchesSoFar = 40;
__device__ unsigned startsAtZero[64];
__constant__ unsigned kPrimes[] = {2, 3, 5, 7, 11};

__global__ void countLaunch(unsigned* result) { *result = ++launchesSoFar; }

__global__ void readVariables(unsigned* results) {
  results[threadIdx.x] = kPrimes[threadIdx.x % 5] + startsAtZero[threadIdx.x];
}

__host__ __device__ unsigned compiledFor() {
#ifdef __HIP_DEVICE_COMPILE__
  return 'd';
#else
  return 'h';
#endif
}

__global__ void reportCompiledFor(unsigned* result) { *result = compiledFor(); }

// Not a tail call, so each level has a frame.
__host__ __device__ __noinline__ unsigned descend(unsigned depth, const unsigned* above) {
  const unsigned here = *above * 3 + depth;
  return depth == 0 ? here : descend(depth - 1, &here) ^ here;
}

__global__ void recurse(unsigned* results) {
  const unsigned start = threadIdx.x;
  results[threadIdx.x] = descend(threadIdx.x % 6, &start);
}

__device__ __noinline__ unsigned doubled(unsigned value) { return 2 * value; }
__device__ __noinline__ unsigned squared(unsigned value) { return value * value; }
__device__ unsigned (*functionTable[])(unsigned) = {doubled, squared};

__global__ void callThroughPointer(unsigned* results) {
  results[threadIdx.x] = functionTable[threadIdx.x % 2](threadIdx.x);
}

struct Doubler {
  __device__ virtual unsigned apply(unsigned value) const { return doubled(value); }
};

struct Squarer : Doubler {
  __device__ unsigned apply(unsigned value) const override { return squared(value); }
};

__device__ __noinline__ unsigned applyVirtually(const Doubler& object) {
  return object.apply(threadIdx.x);
}

__global__ void callVirtually(unsigned* results) {
  const Doubler doubler;
  const Squarer squarer;
  results[threadIdx.x] = applyVirtually(threadIdx.x % 2 == 0 ? doubler : squarer);
}

// Indexed by values known only at run time, so that it cannot live in registers.
__host__ __device__ unsigned walkPrivateArray(unsigned thread, unsigned stride) {
  constexpr unsigned kLength = 101;
  unsigned array[kLength];
  for (unsigned i = 0; i < kLength; ++i) array[i * stride % kLength] = thread * kLength + i;
  return array[thread % kLength];
}

__global__ void usePrivateArray(unsigned* results, unsigned stride) {
  results[threadInGrid()] = walkPrivateArray(threadInGrid(), stride);
}

struct alignas(16) Mixed {
  char tag;
  double real;
  short shorts[3];
};

// Weighs each argument differently, so that one at the wrong offset changes the sum.
__host__ __device__ double weigh(char a, double b, short c, Mixed d, bool e, long long f, float g) {
  return a + 2 * b + 3 * c + 4 * d.tag + 5 * d.real + 6 * d.shorts[2] + 7 * e + 8 * f + 9 * g;
}

__global__ void weighArguments(char a, double b, short c, Mixed d, bool e, long long f, float g,
                               double* result) {
  *result = weigh(a, b, c, d, e, f, g);
}

}  // namespace

HIP_TEST_CASE(Unit_device_VariableOutlivesALaunch, "[__device__]") {
  const DeviceBuffer<unsigned> results(3);
  for (unsigned i = 0; i < results.size(); ++i) countLaunch<<<1, 1>>>(results.data() + i);
  checkEach(results, [](unsigned launch) { return 41 + launch; });
}

HIP_TEST_CASE(Unit_constant_VariableHasItsInitialValue, "[__constant__][__device__]") {
  const DeviceBuffer<unsigned> results(64);
  readVariables<<<1, 64>>>(results.data());
  checkEach(results, [](unsigned thread) { return std::array{2, 3, 5, 7, 11}[thread % 5]; });
}

HIP_TEST_CASE(Unit_host_device_FunctionIsCompiledForEach, "[__host__][__device__]") {
  const DeviceBuffer<unsigned> result(1);
  reportCompiledFor<<<1, 1>>>(result.data());
  checkEach(result, [](unsigned) { return unsigned{'d'}; });
  CHECK(compiledFor() == 'h');
}

HIP_TEST_CASE(Unit_device_FunctionRecurses, "[__device__][__noinline__]") {
  const DeviceBuffer<unsigned> results(100);
  recurse<<<1, 100>>>(results.data());
  checkEach(results, [](unsigned thread) { return descend(thread % 6, &thread); });
}

HIP_TEST_CASE(Unit_device_LanesCallDifferentFunctions, "[__device__]") {
  const auto check = [](void (*kernel)(unsigned*)) {
    const DeviceBuffer<unsigned> results(100);
    kernel<<<1, 100>>>(results.data());
    checkEach(results, [](unsigned thread) { return thread * (thread % 2 == 0 ? 2 : thread); });
  };
  subcase("function pointer", [&] { check(callThroughPointer); });
  subcase("virtual function", [&] { check(callVirtually); });
}

HIP_TEST_CASE(Unit_global_LocalArrayIsPrivateToEachThread, "[__global__]") {
  const DeviceBuffer<unsigned> results(5 * 130);
  usePrivateArray<<<5, 130>>>(results.data(), 7);
  checkEach(results, [](unsigned thread) { return walkPrivateArray(thread, 7); });
}

HIP_TEST_CASE(Unit_global_ArgumentsOfMixedAlignmentArrive, "[__global__]") {
  const DeviceBuffer<double> result(1);
  const Mixed mixed{5, -0.25, {1, 2, -300}};
  weighArguments<<<1, 1>>>(3, 1.5, -7, mixed, true, 1LL << 40, 0.125F, result.data());
  checkEach(result, [&](unsigned) { return weigh(3, 1.5, -7, mixed, true, 1LL << 40, 0.125F); });
}

}  // namespace hip_cts::kernel
