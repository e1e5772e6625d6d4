// Compiled kernels of several kinds, for measuring the software GPU:
//   softgpu --stats --threads 1 SoftgpuBench
// prints the lane-instructions and seconds of each.

#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>

namespace {

constexpr unsigned kWorkgroupSize = 256;
constexpr unsigned kWorkItems = 1 << 20;
constexpr int kLaunches = 8;
constexpr int kEmptyLaunches = 10000;

struct Buffers {
  float* floats;
  double* doubles;
};

__device__ unsigned workItem() { return blockIdx.x * blockDim.x + threadIdx.x; }

// Scatters the work-items over [0, 1), so that neighbouring lanes take different branches.
__device__ float scattered() { return static_cast<float>(workItem() * 2654435761U) * 0x1p-32F; }

void check(hipError_t error) {
  if (error == hipSuccess) return;
  std::fprintf(stderr, "%s\n", hipGetErrorString(error));
  std::exit(EXIT_FAILURE);
}

}  // namespace

extern "C" {

__global__ void empty() {}

__global__ void streaming(Buffers data) { data.floats[workItem()] += data.doubles[workItem()]; }

__global__ void floatSine(Buffers data) { data.floats[workItem()] = sinf(100 * scattered()); }

__global__ void floatGamma(Buffers data) {
  data.floats[workItem()] = lgammaf(40 * scattered() - 20);
}

__global__ void doublePower(Buffers data) {
  data.doubles[workItem()] = pow(1.0 + scattered(), 30.0 * scattered());
}

__global__ void doubleDivision(Buffers data) {
  data.doubles[workItem()] = sqrt(static_cast<double>(scattered())) / (1.0 + scattered());
}

__global__ void integerHash(Buffers data) {
  uint64_t hash = workItem();
  for (int round = 0; round < 8; ++round) hash = (hash ^ hash >> 31) * 0x9e3779b97f4a7c15;
  data.floats[workItem()] = static_cast<float>(hash % 1000);
}

__global__ void sharedReduction(Buffers data) {
  __shared__ float sums[kWorkgroupSize];
  sums[threadIdx.x] = data.floats[workItem()];
  for (unsigned distance = kWorkgroupSize / 2; distance > 0; distance /= 2) {
    __syncthreads();
    if (threadIdx.x < distance) sums[threadIdx.x] += sums[threadIdx.x + distance];
  }
  if (threadIdx.x == 0) data.doubles[blockIdx.x] = sums[0];
}

__global__ void shuffleReduction(Buffers data) {
  float sum = scattered();
  for (int distance = warpSize / 2; distance > 0; distance /= 2) sum += __shfl_xor(sum, distance);
  data.floats[workItem()] = sum;
}

__global__ void scratchTable(Buffers data) {
  constexpr unsigned kEntries = 40;
  volatile float table[kEntries];
  for (unsigned i = 0; i < kEntries; ++i) table[i] = scattered() * static_cast<float>(i);
  data.floats[workItem()] = table[workItem() % kEntries];
}

}  // extern "C"

int main() {
  Buffers data{};
  check(hipMalloc(&data.floats, kWorkItems * sizeof(float)));
  check(hipMalloc(&data.doubles, kWorkItems * sizeof(double)));
  check(hipMemset(data.floats, 0, kWorkItems * sizeof(float)));
  check(hipMemset(data.doubles, 0, kWorkItems * sizeof(double)));
  for (const auto kernel : {streaming, floatSine, floatGamma, doublePower, doubleDivision,
                            integerHash, sharedReduction, shuffleReduction, scratchTable}) {
    for (int launch = 0; launch < kLaunches; ++launch) {
      kernel<<<kWorkItems / kWorkgroupSize, kWorkgroupSize>>>(data);
    }
  }
  // Otherwise the host would spin on the full queue, and slow the kernels above.
  check(hipDeviceSynchronize());
  for (int launch = 0; launch < kEmptyLaunches; ++launch) empty<<<1, 1>>>();
  check(hipGetLastError());
  check(hipDeviceSynchronize());
  check(hipFree(data.floats));
  check(hipFree(data.doubles));
}
