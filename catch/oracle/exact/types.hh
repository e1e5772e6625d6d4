// The types of a function's arguments and result, as run-time values. Each lane of a value travels
// as its bit pattern in one 64-bit word.
#pragma once

#include <limits>
#include <string>

#include "oracle/math/format.hh"

namespace hip_cts::exact {

using math::Format;
using math::Rounding;

// Holds any value of any type without rounding.
using Number = long double;

enum class Kind { Floating, Signed, Unsigned, Boolean };

struct Type {
  const char* name = "";
  Kind kind = Kind::Unsigned;
  int bits = 0;  // Of one lane.
  int lanes = 1;
  Format format{};
};

constexpr Type floating(const char* name, const Format& format) {
  return {name, Kind::Floating, format.bits, 1, format};
}

template <typename T>
constexpr Type integer(const char* name) {
  return {name, std::numeric_limits<T>::is_signed ? Kind::Signed : Kind::Unsigned, 8 * sizeof(T)};
}

constexpr Type vectorOf(const char* name, int lanes, const Type& lane) {
  return {name, lane.kind, lane.bits, lanes, lane.format};
}

struct Signature {
  Type result;
  int arity = 0;
  Type arguments[4];
};

// The lanes of all arguments together.
constexpr int operandCount(const Signature& signature) {
  int count = 0;
  for (int i = 0; i < signature.arity; ++i) count += signature.arguments[i].lanes;
  return count;
}

constexpr uint64_t lowBits(int count) { return count >= 64 ? ~0ULL : (1ULL << count) - 1; }

constexpr int64_t signExtended(uint64_t pattern, int bits) {
  return static_cast<int64_t>(pattern << (64 - bits)) >> (64 - bits);
}

// Ignores the bits beyond a lane's width.
Number valueOf(const Type& type, uint64_t pattern);

// The limits of an integer type.
Number lowest(const Type& type);
Number highest(const Type& type);

// A hex float or a decimal integer.
std::string describeValue(const Type& type, Number value);

// "half2, half2".
std::string describeArguments(const Signature& signature);

}  // namespace hip_cts::exact
