// Inputs that every function of a format must be given.
#pragma once

#include <vector>

#include "oracle/math/format.hh"

namespace hip_cts::math {

// Each list has both signs and no repeats, and includes the one before it.
enum class Variety {
  Classes,  // Zero, 1, the maximum, infinity and NaN: 9 values, for four arguments.
  Limits,   // The ends of the subnormal range, and a few ordinary values: 19, for three.
  Full,     // Ties, integers, and the limits of precision and of integer types: about 100.
};

std::vector<double> specialValues(const Format& format, Variety variety = Variety::Full);

// The value of the format nearest to `centre`, and `reach` values on each side.
std::vector<double> neighbours(const Format& format, double centre, int reach);

}  // namespace hip_cts::math
