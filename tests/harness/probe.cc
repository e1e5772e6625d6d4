// Builds, unless told not to.
#include <hip/hip_runtime.h>

void declaredButAbsent();

extern "C" __global__ void store(int* out) {
#ifdef UNCOMPILABLE
  noSuchFunction();
#endif
  *out = 7;
}

extern "C" void run(int* out) {
#ifdef UNLINKABLE
  declaredButAbsent();
#endif
  store<<<1, 1>>>(out);
}
