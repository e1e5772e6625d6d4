#include <algorithm>

#include "oracle/exact/rules.hh"

namespace hip_cts::exact {
namespace {

constexpr const char* kAmdHeader = "amd_device_functions.h";

using Wide = __int128;

Wide wide(const Lane& x, int position) { return static_cast<Wide>(x[position]); }
uint64_t word(const Lane& x, int position) { return x.pattern(position, 0); }

// Modulo the result's range.
Number wrapped(const Lane& x, Wide value) {
  return valueOf(x.result(), static_cast<uint64_t>(value));
}

Wide elementOf(const Type& type, uint64_t pattern, int bits) {
  return type.kind == Kind::Signed ? Wide{signExtended(pattern, bits)} : pattern & lowBits(bits);
}

// Both operands take the result's type first.
Rule integerExtremum(const std::string& which, int sign) {
  return {"the " + which + " operand, as unsigned if either is", kCudaMathApi, [=](const Lane& x) {
            const Number a = wrapped(x, wide(x, 0));
            const Number b = wrapped(x, wide(x, 1));
            return sign * a > sign * b ? a : b;
          }};
}

const char* describeBitOperation(Screened operation) {
  if (operation == Screened::SetBitCount) return "the count of set bits";
  if (operation == Screened::LeadingZeros) return "the count of leading zeros";
  if (operation == Screened::Reversal) return "the bits in reverse order";
  return "the place of the lowest set bit, from 1; 0 if there is none";
}

}  // namespace

Rule bitRule(Screened operation) {
  Rule rule{describeBitOperation(operation), kCudaMathApi, [=](const Lane& x) {
              if (x.argument().bits == 64) return wrapped(x, bitOperation(operation, word(x, 0)));
              return wrapped(x, bitOperation<uint32_t>(operation, word(x, 0)));
            }};
  rule.screen = Screen{operation};
  return rule;
}

Rule lowestSetBitIndex() {
  return {"the place of the lowest set bit, from 0; all ones if there is none", kAmdHeader,
          [](const Lane& x) {
            return wrapped(x, Wide{bitOperation(Screened::FirstSetBit, word(x, 0))} - 1);
          }};
}

Rule nthSetBit() {
  Rule rule;
  rule.statement = "the place of the offset-th set bit from the base, up or down; -1 if none";
  rule.source = "PTX ISA, fns";
  rule.model = [](const Lane& x) -> Number {
    const auto base = static_cast<int>(x[1]);
    const auto offset = static_cast<int>(x[2]);
    const auto isSet = [&](int place) { return (word(x, 0) >> place & 1) != 0; };
    if (offset == 0) return isSet(base) ? base : -1;
    int left = std::abs(offset);
    for (int place = base; place >= 0 && place < x.argument().bits; place += offset < 0 ? -1 : 1) {
      if (isSet(place) && --left == 0) return place;
    }
    return -1;
  };
  rule.mistakes = {{"is wrong for offset 0 with a base above 30",
                    [](const Lane& x, uint64_t) { return x[2] == 0 && x[1] > 30; }}};
  rule.confine = [](const Signature& signature, uint64_t* operands) {
    const int bits = signature.arguments[0].bits;
    operands[1] %= bits;
    operands[2] = static_cast<uint32_t>(signExtended(operands[2], 32) % (bits + 2));
  };
  return rule;
}

Rule extractedField() {
  return {"the field at an offset, of a width; both modulo the operand's width", kAmdHeader,
          [](const Lane& x) -> Wanted {
            const int bits = x.result().bits;
            const int offset = word(x, 1) % bits;
            const int width = word(x, 2) % bits;
            if (offset + width > bits) return Anything{};
            return wrapped(x, word(x, 0) >> offset & lowBits(width));
          }};
}

Rule insertedField() {
  return {"a with a field of b at an offset, of a width; both modulo the operand's width",
          kAmdHeader, [](const Lane& x) {
            const int offset = word(x, 2) % x.result().bits;
            const uint64_t field = lowBits(word(x, 3) % x.result().bits) << offset;
            return wrapped(x, (word(x, 0) & ~field) | (word(x, 1) << offset & field));
          }};
}

Rule funnelShift(Direction direction, Shift shift) {
  const bool wraps = shift == Shift::Wrapped;
  return {std::string("b:a shifted by ") + (wraps ? "c % 32" : "min(c, 32)"), kCudaMathApi,
          [=](const Lane& x) {
            const uint64_t both = word(x, 1) << 32 | word(x, 0);
            const uint64_t count = wraps ? word(x, 2) % 32 : std::min<uint64_t>(word(x, 2), 32);
            return wrapped(x, direction == Direction::Left ? both << count >> 32 : both >> count);
          }};
}

Rule permutedBytes() {
  return {"the bytes of b:a that the low 3 bits of four nibbles of c select", kCudaMathApi,
          [](const Lane& x) {
            const uint64_t both = word(x, 1) << 32 | word(x, 0);
            uint64_t result = 0;
            for (int i = 0; i < 4; ++i) {
              const uint64_t source = word(x, 2) >> (4 * i) & 7;
              result |= (both >> (8 * source) & 0xff) << (8 * i);
            }
            return wrapped(x, result);
          }};
}

Rule average(Rounding rounding) {
  const auto total = [=](const Lane& x) {
    return wide(x, 0) + wide(x, 1) + (rounding == kUp ? 1 : 0);
  };
  const auto withoutCarry = [=](const Lane& x) { return std::floor(wrapped(x, total(x)) / 2); };
  return {"(a + b) / 2 with no overflow, rounded " + describeRounding(rounding),
          kCudaMathApi,
          [=](const Lane& x) { return wrapped(x, total(x) >> 1); },
          {actsAs("loses the carry of the sum", withoutCarry),
           {"gives only 0 or 1", [](const Lane&, uint64_t result) { return result <= 1; }}}};
}

Rule productOf24Bits() {
  return {"the low 32 bits of the product of the operands' low 24 bits", kCudaMathApi,
          [](const Lane& x) {
            return wrapped(x, elementOf(x.argument(), word(x, 0), 24) *
                                  elementOf(x.argument(), word(x, 1), 24));
          }};
}

Rule highProduct() {
  return {"the high half of the product", kCudaMathApi, [](const Lane& x) {
            const __uint128_t product = static_cast<__uint128_t>(wide(x, 0)) * wide(x, 1);
            return wrapped(x, static_cast<Wide>(product >> x.result().bits));
          }};
}

Rule absoluteDifferencePlus() {
  const auto plus = [](const Lane& x, Number difference) {
    return wrapped(x, static_cast<Wide>(std::fabs(difference) + x[2]));
  };
  const auto overflowing = [=](const Lane& x) {
    return plus(x, signExtended(word(x, 0) - word(x, 1), 32));
  };
  return {"|a - b| + c, modulo 2^32",
          kCudaMathApi,
          [=](const Lane& x) { return plus(x, x[0] - x[1]); },
          {actsAs("lets a - b overflow", overflowing)}};
}

Rule integerMagnitude() {
  Rule rule{"|a|, where the type holds it", "C", [](const Lane& x) -> Wanted {
              if (x[0] == lowest(x.result())) return Anything{};
              return std::fabs(x[0]);
            }};
  rule.screen = Screen{Screened::Magnitude};
  return rule;
}

Rule integerMinimum() { return integerExtremum("smaller", -1); }
Rule integerMaximum() { return integerExtremum("larger", 1); }

Rule integerDotProduct(int elementBits) {
  const auto element = [=](const Lane& x, int position, int index) {
    const int laneBits = x.argument().bits;
    const int place = index * elementBits;
    const uint64_t pattern = x.pattern(position, place / laneBits) >> (place % laneBits);
    return elementOf(x.argument(), pattern, elementBits);
  };
  return {"the dot product plus c: clamped if asked, else modulo 2^32", "AMD ISA, v_dot",
          [=](const Lane& x) {
            Wide total = wide(x, 2);
            for (int i = 0; i < 32 / elementBits; ++i) total += element(x, 0, i) * element(x, 1, i);
            if (x[3] == 0) return wrapped(x, total);
            return std::clamp(static_cast<Number>(total), lowest(x.result()), highest(x.result()));
          }};
}

}  // namespace hip_cts::exact
