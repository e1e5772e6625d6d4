#include <hip/hip_runtime.h>

__device__ int liveObjects = 0;

struct Counted {
  __device__ Counted() { ++liveObjects; }
  __device__ ~Counted() { --liveObjects; }
};

__global__ void newAndDelete(int* counts) {
  Counted* volatile objects[2];  // Or the compiler would drop the allocations.
  objects[0] = new Counted;
  counts[0] = liveObjects;
  objects[1] = new Counted[3];
  counts[1] = liveObjects;
  delete objects[0];
  counts[2] = liveObjects;
  delete[] objects[1];
  counts[3] = liveObjects;
}

extern "C" void run(int* counts) { newAndDelete<<<1, 1>>>(counts); }
