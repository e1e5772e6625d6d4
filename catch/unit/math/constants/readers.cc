#include "constants/readers.hh"

#include "constants/hip_constants.hh"
#include "constants/standard_constants.hh"

#if HIP_CTS_HAS_MATH_CONSTANTS
#include <hip/hip_math_constants.h>
#endif
#if HIP_CTS_HAS_HALF_CONSTANTS
#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>
#endif

#define HIP_CTS_READ(expression, ...) *readings++ = read(expression);
#define HIP_CTS_READ_ITEM(expression, ...) read(expression),
#define HIP_CTS_QUOTE(...) #__VA_ARGS__
#define HIP_CTS_EXPANSION(expression, ...) HIP_CTS_QUOTE(expression),

#define HIP_CTS_READER(name, LIST, onHost)                                   \
  __global__ void name##Kernel(Reading* readings) { LIST(HIP_CTS_READ) }     \
  void name##Launch(Reading* readings) { name##Kernel<<<1, 1>>>(readings); } \
  const Reader name {                                                        \
    onHost, name##Launch, { LIST(HIP_CTS_EXPANSION) }                        \
  }

#define HIP_CTS_READER_ON_BOTH(name, LIST)                                  \
  std::vector<Reading> name##OnHost() { return {LIST(HIP_CTS_READ_ITEM)}; } \
  HIP_CTS_READER(name, LIST, name##OnHost)

namespace hip_cts::constants {

using std::isfinite;
using std::isinf;
using std::isnan;
using std::nextafter;
using std::signbit;

HIP_CTS_READER_ON_BOTH(kIntegerLimits, HIP_CTS_INTEGER_LIMITS);
HIP_CTS_READER_ON_BOTH(kFloatLimits, HIP_CTS_FLOAT_LIMITS);
HIP_CTS_READER_ON_BOTH(kNumericLimits, HIP_CTS_NUMERIC_LIMITS);
HIP_CTS_READER_ON_BOTH(kPosixConstants, HIP_CTS_POSIX_CONSTANTS);
HIP_CTS_READER_ON_BOTH(kFoldedSpecialValues, HIP_CTS_FOLDED_SPECIAL_VALUES);
HIP_CTS_READER_ON_BOTH(kRunTimeSpecialValues, HIP_CTS_RUN_TIME_SPECIAL_VALUES);

#if HIP_CTS_HAS_MATH_CONSTANTS
HIP_CTS_READER_ON_BOTH(kFloatConstants, HIP_CTS_FLOAT_CONSTANTS);
HIP_CTS_READER_ON_BOTH(kDoubleConstants, HIP_CTS_DOUBLE_CONSTANTS);
HIP_CTS_READER(kBitPatternConstants, HIP_CTS_BIT_PATTERN_CONSTANTS, nullptr);
#else
const Reader kFloatConstants{};
const Reader kDoubleConstants{};
const Reader kBitPatternConstants{};
#endif

#if HIP_CTS_HAS_HALF_CONSTANTS
HIP_CTS_READER_ON_BOTH(kHalfConstants, HIP_CTS_HALF_CONSTANTS);
HIP_CTS_READER_ON_BOTH(kBfloat16Constants, HIP_CTS_BFLOAT16_CONSTANTS);
#else
const Reader kHalfConstants{};
const Reader kBfloat16Constants{};
#endif

__global__ void readImageMacro(int* noImages) {
#if defined(__HIP_NO_IMAGE_SUPPORT) && __HIP_NO_IMAGE_SUPPORT
  *noImages = 1;
#else
  *noImages = 0;
#endif
}

void launchImageMacroReader(int* noImages) { readImageMacro<<<1, 1>>>(noImages); }

}  // namespace hip_cts::constants
