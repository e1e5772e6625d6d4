// Each list of constants as the ahead-of-time compiler sees it.
#pragma once

#include <vector>

#include "constants/reading.hh"

namespace hip_cts::constants {

struct Reader {
  std::vector<Reading> (*onHost)();  // Null for constants of device code only.
  void (*launch)(Reading* readings);
  // The expressions with their macros expanded, for a run-time compiler that lacks the header.
  std::vector<const char*> expansions;
};

// Empty where this HIP version lacks the constants.
extern const Reader kIntegerLimits;
extern const Reader kFloatLimits;
extern const Reader kNumericLimits;
extern const Reader kPosixConstants;
extern const Reader kFoldedSpecialValues;
extern const Reader kRunTimeSpecialValues;
extern const Reader kFloatConstants;
extern const Reader kDoubleConstants;
extern const Reader kBitPatternConstants;
extern const Reader kHalfConstants;
extern const Reader kBfloat16Constants;

// Writes 1 if __HIP_NO_IMAGE_SUPPORT is set in device code, and 0 if not.
void launchImageMacroReader(int* noImages);

}  // namespace hip_cts::constants
