#include "interposer.hh"

namespace faults {

FAULT(hipDeviceSynchronize, "waits only for the null stream", void) {
  return hipStreamSynchronize(nullptr);
}

FAULT(hipGetLastError, "does not clear the error", void) { return hipPeekAtLastError(); }

FAULT(hipPeekAtLastError, "clears the error", void) { return hipGetLastError(); }

FAULT_RETURNING(const char*, hipGetErrorName, "confuses two neighbours", hipError_t error) {
  return real(error == hipErrorPeerAccessNotEnabled ? hipErrorPeerAccessAlreadyEnabled : error);
}

FAULT(hipSetDevice, "accepts the ordinal after the last", int device) {
  int count = 0;
  (void)hipGetDeviceCount(&count);
  return real(device == count ? device - 1 : device);
}

FAULT(hipDeviceGetAttribute, "gives a texture's height for its depth", int* out,
      hipDeviceAttribute_t attribute, int device) {
  if (attribute == hipDeviceAttributeMaxTexture3DDepth) {
    attribute = hipDeviceAttributeMaxTexture3DHeight;
  }
  return real(out, attribute, device);
}

FAULT(hipDeviceGetPCIBusId, "always describes the first device", char* out, int size, int device) {
  return real(out, size, device == 1 ? 0 : device);
}

FAULT(hipDeviceGetName, "writes one byte beyond its buffer", char* out, int size,
      hipDevice_t device) {
  return real(out, size + (size > 0), device);
}

FAULT(hipMemGetInfo, "calls all memory free", size_t* free, size_t* total) {
  return afterwards(real(free, total), [&] {
    if (free && total) *free = *total;
  });
}

FAULT(hipDeviceEnablePeerAccess, "swallows already enabled", int peer, unsigned flags) {
  return swallow(hipErrorPeerAccessAlreadyEnabled, real(peer, flags));
}

FAULT(hipDeviceReset, "only synchronises", void) { return hipDeviceSynchronize(); }

}  // namespace faults
