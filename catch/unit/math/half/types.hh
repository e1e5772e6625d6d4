#pragma once

#include <hip/hip_fp16.h>

#include "exact/table.hh"

#if HIP_CTS_HAS_BF16_HEADER
#include <hip/hip_bf16.h>
#else
struct __hip_bfloat16;
struct __hip_bfloat162;
#endif

namespace hip_cts::exact {

using Half = __half;
using Half2 = __half2;
using Bfloat16 = __hip_bfloat16;
using Bfloat162 = __hip_bfloat162;

HIP_CTS_TYPE(Half, floating("half", math::kHalf));
HIP_CTS_TYPE(Half2, vectorOf("half2", 2, kType<Half>));
HIP_CTS_TYPE(Bfloat16, floating("bfloat16", math::kBfloat16));
HIP_CTS_TYPE(Bfloat162, vectorOf("bfloat162", 2, kType<Bfloat16>));

}  // namespace hip_cts::exact
