// References for the functions of one 32-bit value that are simple enough to run in a kernel, where
// they pick the results that the host must look at out of all 2^32.
#pragma once

#include "oracle/exact/types.hh"

namespace hip_cts::exact {

enum class Screened {
  Conversion,
  SaturatedConversion,
  Reciprocal,
  SquareRoot,
  ReciprocalSquareRoot,
  Magnitude,
  Copy,
  SetBitCount,
  LeadingZeros,
  FirstSetBit,
  Reversal,
};

struct Screen {
  Screened operation;
  Rounding rounding = Rounding::NearestEven;
};

HIP_CTS_PORTABLE double roundedToInteger(double value, Rounding rounding) {
  constexpr Format kIntegers{"integers", 64, 52, 52, 1023, 0x1.fffffffffffffp1023};
  return math::rounded(kIntegers, value, rounding);
}

// What a format stores for a rounded value, given that it may lack infinity or -0.
HIP_CTS_PORTABLE double stored(const Format& format, double value, bool saturate) {
  if (value == 0 && format.encoding == math::Encoding::FiniteUnsignedZero) return 0;
  if (::fabs(value) != math::kInfinity) return value;
  if (saturate) return ::copysign(format.max, value);
  return format.encoding == math::Encoding::Ieee ? value : math::kNan;
}

// Bit by bit, so that no compiler builtin is its own reference.
template <typename Word>
HIP_CTS_PORTABLE Word bitOperation(Screened operation, Word pattern) {
  constexpr int kBits = 8 * sizeof(Word);
  Word result = operation == Screened::LeadingZeros ? kBits : 0;
  for (int i = 0; i < kBits; ++i) {
    if ((pattern >> i & 1) == 0) continue;
    if (operation == Screened::SetBitCount) ++result;
    if (operation == Screened::LeadingZeros) result = kBits - 1 - i;
    if (operation == Screened::FirstSetBit && result == 0) result = i + 1;
    if (operation == Screened::Reversal) result |= Word{1} << (kBits - 1 - i);
  }
  return result;
}

// A screen, fitted to one function.
struct Screening {
  Screen screen;
  Type argument;
  Type result;
  const double* narrowValues;  // The value of each pattern of a result of up to 16 bits.

  HIP_CTS_PORTABLE bool clears(uint32_t operand, uint64_t pattern) const {
    switch (screen.operation) {
      case Screened::Copy:
        return pattern == operand;
      case Screened::SetBitCount:
        return pattern == bitOperation(Screened::SetBitCount, operand);
      case Screened::LeadingZeros:
        return pattern == bitOperation(Screened::LeadingZeros, operand);
      case Screened::FirstSetBit:
        return pattern == bitOperation(Screened::FirstSetBit, operand);
      case Screened::Reversal:
        return pattern == bitOperation(Screened::Reversal, operand);
      default:
        break;
    }
    const double exact = reference(operandValue(operand));
    return result.kind == Kind::Floating ? clearsFloat(exact, pattern)
                                         : clearsInteger(exact, pattern);
  }

  HIP_CTS_PORTABLE double operandValue(uint32_t operand) const {
    if (argument.kind == Kind::Floating) return math::bitCast<float>(operand);
    if (argument.kind == Kind::Signed) return static_cast<int32_t>(operand);
    return operand;
  }

  // A double is wide enough for its own rounding not to change the rounding to float.
  HIP_CTS_PORTABLE double reference(double x) const {
    switch (screen.operation) {
      case Screened::Reciprocal:
        return 1 / x;
      case Screened::SquareRoot:
        return ::sqrt(x);
      case Screened::ReciprocalSquareRoot:
        return 1 / ::sqrt(x);
      case Screened::Magnitude:
        return ::fabs(x);
      default:
        return x;
    }
  }

  HIP_CTS_PORTABLE bool clearsFloat(double exact, uint64_t pattern) const {
    const double wanted =
        stored(result.format, math::rounded(result.format, exact, screen.rounding),
               screen.operation == Screened::SaturatedConversion);
    if (result.bits <= 16) return math::identical(wanted, narrowValues[pattern & 0xffff]);
    if (result.bits == 64) return math::identical(wanted, math::bitCast<double>(pattern));
    return math::identical(wanted, math::bitCast<float>(static_cast<uint32_t>(pattern)));
  }

  // Out of range, any result will do.
  HIP_CTS_PORTABLE bool clearsInteger(double exact, uint64_t pattern) const {
    const double wanted = roundedToInteger(exact, screen.rounding);
    if (result.kind == Kind::Unsigned) {
      const bool inRange = wanted >= 0 && wanted < math::powerOfTwo(result.bits);
      return !inRange || pattern == static_cast<uint64_t>(wanted);
    }
    const double limit = math::powerOfTwo(result.bits - 1);
    const bool inRange = wanted >= -limit && wanted < limit;
    return !inRange || signExtended(pattern, result.bits) == static_cast<int64_t>(wanted);
  }
};

}  // namespace hip_cts::exact
