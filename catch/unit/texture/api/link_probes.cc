// Calls that some HIP version declares, but that do not compile or link there. Each definition
// makes one probe.
#include "hip_test_compat.hh"

#if defined(REFERENCE_MIPMAP) && HIP_CTS_HAS_TEXTURE_REFERENCES
extern "C" hipError_t run(hipMipmappedArray_t* array, const textureReference* reference) {
  return hipTexRefGetMipMappedArray(array, reference);
}
#endif

#if defined(EXTERNAL_MIPMAP) && HIP_CTS_HAS_EXTERNAL_MIPMAPPED_ARRAYS
extern "C" hipError_t run(hipMipmappedArray_t* array, hipExternalMemory_t memory) {
  hipExternalMemoryMipmappedArrayDesc descriptor{};
  descriptor.formatDesc = {32, 0, 0, 0, hipChannelFormatKindFloat};
  descriptor.extent = {4, 4, 0};
  descriptor.numLevels = 1;
  return hipExternalMemoryGetMappedMipmappedArray(array, memory, &descriptor);
}
#endif

#if defined(LINEAR_WIDTH) && HIP_CTS_HAS_LINEAR_TEXTURE_WIDTH_QUERY
extern "C" hipError_t run(size_t* width, const hipChannelFormatDesc* format, int device) {
  return hipDeviceGetTexture1DLinearMaxWidth(width, format, device);
}
#endif
