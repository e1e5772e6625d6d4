#pragma once

#include "hip_test_compat.hh"

// powi, fpclassify, isnormal and the comparison macros of C are in clang's HIP headers, and not in
// CUDA's Math API.
#define HIP_CTS_HAS_CLANG_MATH HT_AMD
