// Owners of arrays, and of texture and surface objects. Each is freed by the call that pairs with
// the one that made it, so the driver-style calls have guards of their own.
#pragma once

#include "hip_test_guards.hh"

namespace hip_cts {

HIP_CTS_GUARD(Array, hipArray_t, hipFreeArray);
HIP_CTS_GUARD(MipmappedArray, hipMipmappedArray_t, hipFreeMipmappedArray);
HIP_CTS_GUARD(TextureObject, hipTextureObject_t, hipDestroyTextureObject);
HIP_CTS_GUARD(SurfaceObject, hipSurfaceObject_t, hipDestroySurfaceObject);

HIP_CTS_GUARD(DriverArray, DriverArrayHandle, hipArrayDestroy);
HIP_CTS_GUARD(DriverMipmappedArray, DriverMipmappedArrayHandle, hipMipmappedArrayDestroy);
HIP_CTS_GUARD(DriverTextureObject, hipTextureObject_t, hipTexObjectDestroy);

// Before HIP 6.1, destroying a texture object also frees its array, unless the array has ever had
// a view. That defect has a case of its own; this gives the array a view for a moment.
inline void protectFromTextureDestruction(hipArray_t array) {
  if (!kTextureDestructionFreesArray) return;
  hipResourceDesc resource{};
  resource.resType = hipResourceTypeArray;
  resource.res.array.array = array;
  const hipTextureDesc sampler{};
  hipResourceViewDesc view{};
  hipChannelFormatDesc format{};
  static_cast<void>(hipGetChannelDesc(&format, array));
  const int texelBytes = (format.x + format.y + format.z + format.w) / 8;
  view.format = texelBytes == 1   ? hipResViewFormatUnsignedChar1
                : texelBytes == 2 ? hipResViewFormatUnsignedShort1
                : texelBytes == 4 ? hipResViewFormatUnsignedInt1
                : texelBytes == 8 ? hipResViewFormatUnsignedInt2
                                  : hipResViewFormatUnsignedInt4;
  hipTextureObject_t object{};
  if (hipCreateTextureObject(&object, &resource, &sampler, &view) == hipSuccess) {
    static_cast<void>(hipDestroyTextureObject(object));
  }
}

}  // namespace hip_cts
