// The inputs of a sweep, as a function of seed and index.
#pragma once

#include <hip_test_random.hh>

#include "oracle/math/arguments.hh"
#include "oracle/math/format.hh"

namespace hip_cts::math {

enum class Reach {
  Domain,      // Samples of the domain only.
  Everywhere,  // Samples of the domain and of all bit patterns.
  EveryFloat,  // Each of the 2^32 patterns of one argument.
};

struct Inputs {
  Format format;  // Float or double.
  Domains domains;
  Reach reach = Reach::Everywhere;
  uint64_t seed = 0;
};

// A permutation of the floats in runs of 1024. Neighbouring work-items take the same branches,
// and each batch visits every binade, so that few inputs of later batches set a record.
HIP_CTS_PORTABLE double floatAt(uint32_t index) {
  return bitCast<float>((index & ~1023U) * 0x9e3779b1U | (index & 1023U));
}

namespace sampling {

enum class Style { BitPattern, Uniform, NearEdge, Magnified };

HIP_CTS_PORTABLE double unitOf(uint64_t bits) {
  return bitCast<double>(bits >> 12 | bitCast<uint64_t>(1.0)) - 1;
}

// Annex F leaves signalling NaNs undefined.
HIP_CTS_PORTABLE double bitPattern(const Format& format, uint64_t bits) {
  const double value =
      format.bits == 32 ? bitCast<float>(static_cast<uint32_t>(bits)) : bitCast<double>(bits);
  return isNan(value) ? ::copysign(kNan, value) : value;
}

// Approaches an end of the domain, 0 or 1 from either side, at any distance down to an ULP.
HIP_CTS_PORTABLE double nearEdge(const Format& format, Interval range, uint64_t bits) {
  const uint32_t choice = bits & 3;
  const double edge = choice == 0 ? range.low : choice == 1 ? range.high : choice - 2.0;
  const int closeness = static_cast<int>(bits >> 2 & 1023) * format.fractionBits >> 10;
  return ::fma(::fma(unitOf(bits), 2.0, -1.0), powerOfTwo(-closeness), edge);
}

// `shared` is the same for all arguments of a call.
HIP_CTS_PORTABLE int magnification(const Format& format, uint64_t shared) {
  const int amount = static_cast<int>(shared >> 32 & 0xffff);
  if ((shared >> 48 & 1) == 0) return amount & 7;
  if ((shared >> 49 & 1) == 0) return amount & 63;
  const int lowest = format.minExponent - format.fractionBits;
  return lowest + (amount * (format.maxExponent - lowest) >> 16);
}

HIP_CTS_PORTABLE double argument(const Inputs& inputs, const Domain& domain, int k,
                                 uint64_t index) {
  if (domain.type == Type::Absent) return 0;
  // A group of 64 inputs shares its styles. In half the groups, so do the arguments.
  const uint64_t shared = randomBits(~inputs.seed, index >> 6);
  const auto style = inputs.reach == Reach::Domain
                         ? Style::Uniform
                         : static_cast<Style>(shared >> ((shared >> 8 & 1) != 0 ? 2 * k : 0) & 3);
  const uint64_t bits = randomBits(inputs.seed, index * kMaxArity + k);
  const Interval range = domain.range;
  double value = ::fma(unitOf(bits), range.high - range.low, range.low);

  if (domain.type != Type::Real) {
    const double shrunk = scaled(value, -static_cast<int>(bits & 7));
    return clamped(::rint(shrunk) + 0.0, range.low, range.high);
  }
  if (style == Style::BitPattern) return bitPattern(inputs.format, bits);
  if (style == Style::NearEdge) value = nearEdge(inputs.format, range, bits);
  if (style == Style::Magnified) value = scaled(value, magnification(inputs.format, shared));
  return inputs.format.bits == 32 ? static_cast<float>(value) : value;
}

}  // namespace sampling

HIP_CTS_PORTABLE Arguments inputAt(const Inputs& inputs, uint64_t index) {
  if (inputs.reach == Reach::EveryFloat) return {floatAt(static_cast<uint32_t>(index))};
  return {sampling::argument(inputs, inputs.domains.x, 0, index),
          sampling::argument(inputs, inputs.domains.y, 1, index),
          sampling::argument(inputs, inputs.domains.z, 2, index),
          sampling::argument(inputs, inputs.domains.w, 3, index)};
}

}  // namespace hip_cts::math
