// SoftgpuSpecimen SCENARIO: a HIP program that behaves, or misbehaves, as asked.

#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace {

constexpr int kCount = 100;

__global__ void number(int* cells) { cells[blockIdx.x * blockDim.x + threadIdx.x] = threadIdx.x; }

__global__ void trap() { __builtin_trap(); }

__global__ void lightVertex() { asm volatile("v_mullit_f32 v0, v0, v0, v0" ::: "v0"); }

void check(hipError_t error) {
  if (error == hipSuccess) return;
  std::printf("failed with %s\n", hipGetErrorName(error));
  std::exit(EXIT_FAILURE);
}

void describeMachine() {
  int devices = 0;
  hipDeviceProp_t properties;
  check(hipGetDeviceCount(&devices));
  check(hipGetDeviceProperties(&properties, 0));
  std::printf("%d x %s, %zu MiB\n", devices, properties.name, properties.totalGlobalMem >> 20);
}

int* memoryFor(std::string_view scenario) {
  static int onHost[kCount];
  if (scenario == "host") return onHost;
  int* cells = nullptr;
  if (scenario.starts_with("managed")) {
    check(hipMallocManaged(&cells, sizeof onHost));
  } else {
    check(hipMalloc(&cells, sizeof onHost - (scenario == "overrun" ? 1 : 0)));
  }
  if (scenario.ends_with("freed")) check(hipFree(cells));
  if (scenario.starts_with("peer")) check(hipSetDevice(1));
  if (scenario == "peer-enabled") check(hipDeviceEnablePeerAccess(0, 0));
  return cells;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view scenario = argc > 1 ? argv[1] : "";
  describeMachine();
  check(hipStreamSynchronize(nullptr));
  number<<<1, 1>>>(memoryFor(""));  // So that no later set-up takes the place of freed memory.
  check(hipDeviceSynchronize());

  if (scenario == "trap") trap<<<1, 1>>>();
  if (scenario == "graphics") lightVertex<<<1, 1>>>();
  int* cells = memoryFor(scenario);
  number<<<2, kCount / 2>>>(cells);
  check(hipDeviceSynchronize());

  int last = 0;
  check(hipMemcpy(&last, cells + kCount - 1, sizeof last, hipMemcpyDefault));
  std::printf("the last cell is %d\n", last);
}
