#pragma once

#include "exact/table.hh"

// A case of <stem>_rn to _rd, from a 16-bit type to an integer. Only _rz is ever on the host.
#define HIP_CTS_TO_INTEGER(sides, stem, Form)                                          \
  table.family(#stem, "EveryMode");                                                    \
  HIP_CTS_FUNCTION((sides)&kOnDevice, stem##_rn, Form, convertedAndClamped(kNearest)); \
  HIP_CTS_FUNCTION(sides, stem##_rz, Form, convertedAndClamped(kTowardZero));          \
  HIP_CTS_FUNCTION((sides)&kOnDevice, stem##_ru, Form, convertedAndClamped(kUp));      \
  HIP_CTS_FUNCTION((sides)&kOnDevice, stem##_rd, Form, convertedAndClamped(kDown))
