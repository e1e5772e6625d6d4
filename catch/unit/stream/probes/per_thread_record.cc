// Built with the per-thread default stream.
#include <hip/hip_runtime_api.h>

extern "C" hipError_t run(hipEvent_t event) { return hipEventRecord(event, nullptr); }
