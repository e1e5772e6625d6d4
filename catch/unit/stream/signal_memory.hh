// Eight bytes that the host can write and hipStreamWaitValue32 can watch.
#pragma once

#include <hip_test_compat.hh>

namespace hip_cts {

#if HIP_CTS_HAS_SIGNAL_MEMORY
inline hipError_t allocateSignal(void** signal) {
  return hipExtMallocWithFlags(signal, sizeof(uint64_t), hipMallocSignalMemory);
}
inline hipError_t freeSignal(void* signal) { return hipFree(signal); }
inline hipError_t canWaitForValues(int* can) {
  return hipDeviceGetAttribute(can, hipDeviceAttributeCanUseStreamWaitValue, 0);
}
#else
inline hipError_t allocateSignal(void** signal) {
  return hipHostMalloc(signal, sizeof(uint64_t), hipHostMallocMapped);
}
inline hipError_t freeSignal(void* signal) { return hipHostFree(signal); }
inline hipError_t canWaitForValues(int* can) {
  return hipCUResultTohipError(
      cuDeviceGetAttribute(can, CU_DEVICE_ATTRIBUTE_CAN_USE_64_BIT_STREAM_MEM_OPS, 0));
}
#endif

}  // namespace hip_cts
