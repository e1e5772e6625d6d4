#include "oracle/math/format.hh"

#include <algorithm>
#include <cstdio>

namespace hip_cts::math {

double fromOrdinal(const Format& format, int64_t steps) {
  if (steps < 0) return -fromOrdinal(format, -steps);
  if (steps > ordinal(format, format.max)) return kInfinity;
  const int64_t binade = std::max<int64_t>((steps >> format.fractionBits) - 1, 0);
  const int64_t significand = steps - (binade << format.fractionBits);
  return scaled(static_cast<double>(significand),
                static_cast<int>(binade) + format.minExponent - format.fractionBits);
}

double decode(const Format& format, uint64_t bits) {
  const uint64_t signBit = uint64_t{1} << (format.bits - 1);
  const auto steps = static_cast<int64_t>(bits & (signBit - 1));
  const int64_t lastNumber =
      ordinal(format, format.encoding == Encoding::Ieee ? kInfinity : format.max);
  const bool nan =
      steps > lastNumber || (format.encoding == Encoding::FiniteUnsignedZero && bits == signBit);
  return std::copysign(nan ? kNan : fromOrdinal(format, steps), (bits & signBit) != 0 ? -1 : 1);
}

uint64_t encode(const Format& format, double value) {
  const uint64_t signBit = uint64_t{1} << (format.bits - 1);
  const uint64_t sign = isNegative(value) ? signBit : 0;
  if (format.encoding == Encoding::FiniteUnsignedZero) {
    if (!isFinite(value)) return signBit;
    if (value == 0) return 0;
  }
  if (format.encoding == Encoding::Finite && !isFinite(value)) return sign | (signBit - 1);
  const uint64_t quiet = isNan(value) ? uint64_t{1} << (format.fractionBits - 1) : 0;
  return sign | quiet | static_cast<uint64_t>(ordinal(format, std::fabs(value)));
}

// Some versions of fmt print zero as 0x0p-1022.
std::string hexFloat(double value) {
  char text[32];
  std::snprintf(text, sizeof(text), "%a", value);
  return text;
}

}  // namespace hip_cts::math
