#include <hip/hip_runtime_api.h>

extern "C" hipError_t run(hipStream_t stream, hipHostFn_t function, void* data) {
  return hipLaunchHostFunc(stream, function, data);
}
