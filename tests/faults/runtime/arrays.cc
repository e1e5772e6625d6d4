#include "interposer.hh"

namespace faults {

FAULT(hipMallocArray, "makes arrays one texel wider than an odd width", hipArray_t* out,
      const hipChannelFormatDesc* format, size_t width, size_t height, unsigned flags) {
  return real(out, format, width + width % 2, height, flags);
}

FAULT(hipMallocArray, "accepts unknown flags", hipArray_t* out, const hipChannelFormatDesc* format,
      size_t width, size_t height, unsigned flags) {
  return real(out, format, width, height, flags & 0xf);
}

FAULT(hipMalloc3DArray, "drops the layered flag", hipArray_t* out,
      const hipChannelFormatDesc* format, hipExtent extent, unsigned flags) {
  return real(out, format, extent, extent.height > 0 ? flags & ~hipArrayLayered : flags);
}

FAULT(hipArray3DCreate, "makes signed shorts unsigned", hipArray_t* out,
      const HIP_ARRAY3D_DESCRIPTOR* shape) {
  Copy wrong(shape);
  if (wrong->Format == HIP_AD_FORMAT_SIGNED_INT16) wrong->Format = HIP_AD_FORMAT_UNSIGNED_INT16;
  return real(out, wrong);
}

FAULT(hipGetChannelDesc, "loses the fourth channel", hipChannelFormatDesc* out,
      hipArray_const_t array) {
  return afterwards(real(out, array), [&] { out->w = 0; });
}

FAULT(hipFreeArray, "leaks", hipArray_t array) { return array ? hipSuccess : real(array); }

FAULT(hipMemcpy2DToArray, "drops the row offset when there is a column offset", hipArray_t to,
      size_t x, size_t y, const void* from, size_t pitch, size_t width, size_t height,
      hipMemcpyKind kind) {
  return real(to, x, x == 0 ? y : 0, from, pitch, width, height, kind);
}

FAULT(hipMemcpy2DFromArrayAsync, "takes the width for the pitch", void* to, size_t pitch,
      hipArray_const_t from, size_t x, size_t y, size_t width, size_t height, hipMemcpyKind kind,
      hipStream_t stream) {
  return real(to, std::min(pitch, width), from, x, y, width, height, kind, stream);
}

FAULT(hipMemcpy2DToArrayAsync, "uses the null stream", hipArray_t to, size_t x, size_t y,
      const void* from, size_t pitch, size_t width, size_t height, hipMemcpyKind kind,
      hipStream_t) {
  return real(to, x, y, from, pitch, width, height, kind, nullptr);
}

FAULT(hipMemcpyAtoH, "drops the offset", void* to, hipArray_t from, size_t, size_t size) {
  return real(to, from, 0, size);
}

FAULT(hipMemcpy3D, "drops the first slice of a source array", const hipMemcpy3DParms* copy) {
  Copy wrong(copy);
  if (wrong->srcArray) wrong->srcPos.z = 0;
  return real(wrong);
}

// HIP 5.2 declares these two with C++ linkage.
#if HIP_VERSION_MAJOR == 5 && HIP_VERSION_MINOR == 2
#define hipCreateSurfaceObject _Z22hipCreateSurfaceObjectPP13__hip_surfacePK15hipResourceDesc
#define hipDestroySurfaceObject _Z23hipDestroySurfaceObjectP13__hip_surface
#endif

FAULT(hipDestroySurfaceObject, "fails after destroying", hipSurfaceObject_t surface) {
  const hipError_t status = real(surface);
  return surface ? hipErrorInvalidValue : status;
}

FAULT(hipCreateSurfaceObject, "swallows an invalid value", hipSurfaceObject_t* out,
      const hipResourceDesc* data) {
  return swallow(hipErrorInvalidValue, real(out, data));
}

}  // namespace faults
