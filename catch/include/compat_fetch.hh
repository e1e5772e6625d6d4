// Differences between HIP versions and platforms that texture fetches meet.
#pragma once

#include "hip_test_compat.hh"

// nvcc has no __builtin_constant_p in device code.
#define HIP_CTS_HAS_DEVICE_CONSTANT_P HT_AMD

namespace hip_cts {

// A refusal of this flag has a case of its own. Gathers go round it, and so still run.
inline constexpr unsigned kGatherArrayFlag =
    HT_AMD && !HIP_CTS_VERSION_AT_LEAST(5, 6) ? hipArrayDefault : hipArrayTextureGather;

// Before HIP 6.1, destroying a texture object also frees its array, unless the array has ever had
// a view. That defect has a case of its own; this gives the array a view for a moment.
inline void protectFromTextureDestruction([[maybe_unused]] hipArray_t array) {
#if HT_AMD && !HIP_CTS_VERSION_AT_LEAST(6, 1)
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
#endif
}

}  // namespace hip_cts
