// A call to an API that these HIP headers lack ends its section as unsupported, with the reason.
#pragma once

#include "compat_texapi.hh"
#include "hip_test_harness.hh"

#define HIP_CTS_ABSENT_API(api)                            \
  template <typename... Arguments>                         \
  hipError_t api(const Arguments&...) {                    \
    unsupported(#api " is absent from these HIP headers"); \
  }

namespace hip_cts::texture_api {

#if !HIP_CTS_HAS_ARRAY_GETTERS
HIP_CTS_ABSENT_API(hipArrayGetInfo)
HIP_CTS_ABSENT_API(hipArrayGetDescriptor)
HIP_CTS_ABSENT_API(hipArray3DGetDescriptor)
#endif

#if !HIP_CTS_HAS_ALL_ARRAY_COPIES
HIP_CTS_ABSENT_API(hipMemcpy2DArrayToArray)
HIP_CTS_ABSENT_API(hipMemcpyAtoA)
HIP_CTS_ABSENT_API(hipMemcpyAtoD)
HIP_CTS_ABSENT_API(hipMemcpyAtoHAsync)
HIP_CTS_ABSENT_API(hipMemcpyDtoA)
HIP_CTS_ABSENT_API(hipMemcpyHtoAAsync)
#endif

#if !HIP_CTS_HAS_FIRST_SPT_ARRAY_COPIES
HIP_CTS_ABSENT_API(hipMemcpy2DFromArray_spt)
HIP_CTS_ABSENT_API(hipMemcpy2DToArray_spt)
HIP_CTS_ABSENT_API(hipMemcpy3D_spt)
#endif

#if !HIP_CTS_HAS_ALL_SPT_ARRAY_COPIES
HIP_CTS_ABSENT_API(hipMemcpy2DFromArrayAsync_spt)
HIP_CTS_ABSENT_API(hipMemcpy2DToArrayAsync_spt)
HIP_CTS_ABSENT_API(hipMemcpy3DAsync_spt)
HIP_CTS_ABSENT_API(hipMemcpyFromArray_spt)
#endif

#if !HIP_CTS_HAS_ALL_TEXTURE_OBJECT_GETTERS
HIP_CTS_ABSENT_API(hipGetTextureObjectResourceViewDesc)
HIP_CTS_ABSENT_API(hipGetTextureObjectTextureDesc)
#endif

#if !HIP_CTS_HAS_ALL_REFERENCE_GETTERS
HIP_CTS_ABSENT_API(hipTexRefGetArray)
HIP_CTS_ABSENT_API(hipTexRefGetBorderColor)
#endif

}  // namespace hip_cts::texture_api
