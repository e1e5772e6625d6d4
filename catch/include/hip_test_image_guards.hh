// Owners of arrays, and of texture and surface objects. Each is freed by the call that pairs with
// the one that made it, so the driver-style calls have guards of their own.
#pragma once

#include "compat_texapi.hh"
#include "hip_test_guards.hh"

namespace hip_cts {

HIP_CTS_GUARD(Array, hipArray_t, hipFreeArray);
HIP_CTS_GUARD(MipmappedArray, hipMipmappedArray_t, hipFreeMipmappedArray);
HIP_CTS_GUARD(TextureObject, hipTextureObject_t, hipDestroyTextureObject);
HIP_CTS_GUARD(SurfaceObject, hipSurfaceObject_t, hipDestroySurfaceObject);

HIP_CTS_GUARD(DriverArray, DriverArrayHandle, hipArrayDestroy);
HIP_CTS_GUARD(DriverMipmappedArray, DriverMipmappedArrayHandle, hipMipmappedArrayDestroy);
HIP_CTS_GUARD(DriverTextureObject, hipTextureObject_t, hipTexObjectDestroy);

}  // namespace hip_cts
