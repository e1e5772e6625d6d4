#include "oracle/exact/types.hh"

namespace hip_cts::exact {

static_assert(std::numeric_limits<Number>::digits >= 64);

Number valueOf(const Type& type, uint64_t pattern) {
  pattern &= lowBits(type.bits);
  if (type.kind == Kind::Floating) return math::decode(type.format, pattern);
  if (type.kind == Kind::Signed) return static_cast<Number>(signExtended(pattern, type.bits));
  return static_cast<Number>(pattern);
}

Number lowest(const Type& type) { return type.kind == Kind::Signed ? -highest(type) - 1 : 0; }

Number highest(const Type& type) {
  return static_cast<Number>(lowBits(type.kind == Kind::Signed ? type.bits - 1 : type.bits));
}

std::string describeValue(const Type& type, Number value) {
  if (type.kind == Kind::Floating) return math::hexFloat(static_cast<double>(value));
  return value < 0 ? std::to_string(static_cast<int64_t>(value))
                   : std::to_string(static_cast<uint64_t>(value));
}

std::string describeArguments(const Signature& signature) {
  std::string text;
  for (int i = 0; i < signature.arity; ++i) {
    text += std::string(i == 0 ? "" : ", ") + signature.arguments[i].name;
  }
  return text;
}

}  // namespace hip_cts::exact
