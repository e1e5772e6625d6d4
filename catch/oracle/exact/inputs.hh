// The operands that a function is called with, from its signature alone.
#pragma once

#include "oracle/exact/rule.hh"

namespace hip_cts::exact {

// One call after another, operandCount(signature) words each:
// - one argument of up to 16 bits takes every value, and a wider one takes the ties of every
//   narrower type with their neighbours;
// - several arguments take every combination of special values;
// - the lanes of a vector take those at different times, and then special values in combination;
// - `samples` random calls follow.
std::vector<uint64_t> operandsFor(const Signature& signature, const Rule& rule, uint64_t seed,
                                  uint64_t samples);

}  // namespace hip_cts::exact
