// The mathematical functions that device functions are compared with.
#pragma once

#include <span>
#include <string_view>

#include "oracle/math/real.hh"
#include "oracle/math/wide_functions.hh"

namespace hip_cts::math {

struct Reference {
  std::string_view name;
  Real (*exact)(const Arguments&);             // By MPFR, for verdicts.
  long double (*fast)(const Arguments&);       // For screens on the host.
  wide::Function wide = wide::Function::None;  // For screens of doubles on the device.
  bool integer = false;                        // Whether the result is of an integer type.
};

std::span<const Reference> references();

// Throws if there is none.
const Reference& referenceNamed(std::string_view name);

// Whether Annex F fixes the result, provided that it is representable: exp(0), pow(1, y).
bool isSpecialValue(const Reference& reference, const Arguments& arguments);

// The fast reference's value.
Exact estimate(const Reference& reference, const Format& format, const Arguments& arguments);

}  // namespace hip_cts::math
