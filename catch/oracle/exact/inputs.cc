#include "oracle/exact/inputs.hh"

#include <algorithm>
#include <hip_test_random.hh>
#include <numeric>

#include "oracle/math/special_values.hh"

namespace hip_cts::exact {
namespace {

using Patterns = std::vector<uint64_t>;

// The first are those kept when there are many arguments.
Patterns specialIntegers(const Type& type, size_t arity) {
  const uint64_t top = 1ULL << (type.bits - 1);
  Patterns patterns;
  for (const uint64_t value : Patterns{0,
                                       1,
                                       ~0ULL,
                                       top,
                                       top - 1,
                                       31,
                                       32,
                                       63,
                                       0x5555555555555555,
                                       0x0123456789abcdef,
                                       2,
                                       ~1ULL,
                                       top + 1,
                                       33,
                                       64,
                                       0x7fff,
                                       0x8000,
                                       0x7fffff,
                                       0x800000,
                                       0x1000000,
                                       0xffffffff}) {
    const uint64_t pattern = value & lowBits(type.bits);
    if (std::count(patterns.begin(), patterns.end(), pattern) == 0) patterns.push_back(pattern);
  }
  if (arity > 3) patterns.resize(std::min<size_t>(patterns.size(), 10));
  return patterns;
}

Patterns specialFloats(const Format& format, size_t arity) {
  using math::Variety;
  const Variety variety = arity > 3    ? Variety::Classes
                          : arity == 3 ? Variety::Limits
                                       : Variety::Full;
  Patterns patterns;
  for (const double value : math::specialValues(format, variety)) {
    patterns.push_back(math::encode(format, value));
  }
  if (arity > 3) return patterns;
  // A signalling NaN, and two factors whose product is a tie.
  patterns.push_back(math::encode(format, math::kInfinity) + 1);
  patterns.push_back(math::encode(format, 1.5));
  patterns.push_back(math::encode(format, 1) + 1);
  return patterns;
}

Patterns specials(const Type& type, size_t arity) {
  if (type.kind == Kind::Boolean) return {0, 1};
  return type.kind == Kind::Floating ? specialFloats(type.format, arity)
                                     : specialIntegers(type, arity);
}

// Fields of `bits` bits that are halfway at some shorter length, after an even, an odd and the
// largest prefix, with their neighbours.
Patterns ties(int bits) {
  Patterns fields{0};
  for (int place = 0; place < bits; ++place) {
    for (const uint64_t prefix : {1ULL, 3ULL, ~0ULL}) {
      for (const int step : {-1, 0, 1})
        fields.push_back(((prefix << place) + step) & lowBits(bits));
    }
  }
  std::sort(fields.begin(), fields.end());
  fields.erase(std::unique(fields.begin(), fields.end()), fields.end());
  return fields;
}

Patterns hardIntegers(const Type& type) {
  Patterns patterns = specials(type, 1);
  for (int top = 0; top < type.bits; ++top) {
    for (const uint64_t field : ties(top)) {
      const uint64_t value = 1ULL << top | field;
      patterns.insert(patterns.end(), {value, -value & lowBits(type.bits)});
    }
  }
  return patterns;
}

// Where an integer type, half, fp8, float or bfloat16 runs out of precision or range.
bool isCriticalExponent(int exponent) {
  return (exponent >= -26 && exponent <= 65) || (exponent >= -151 && exponent <= -125) ||
         exponent == 127 || exponent == 128;
}

Patterns hardFloats(const Format& format) {
  const int bits = format.fractionBits;
  const Patterns dense = ties(bits);
  const Patterns sparse{0, 1, 1ULL << (bits - 1), lowBits(bits)};
  const uint64_t sign = 1ULL << (format.bits - 1);
  Patterns patterns = specialFloats(format, 1);
  for (uint64_t biased = 0; biased < sign >> bits; ++biased) {
    const bool critical = isCriticalExponent(static_cast<int>(biased) - format.maxExponent);
    for (const uint64_t fraction : critical ? dense : sparse) {
      const uint64_t pattern = biased << bits | fraction;
      patterns.insert(patterns.end(), {pattern, pattern | sign});
    }
  }
  return patterns;
}

Patterns loneArgumentValues(const Type& type) {
  if (type.bits > 16) {
    return type.kind == Kind::Floating ? hardFloats(type.format) : hardIntegers(type);
  }
  Patterns all(1ULL << type.bits);
  std::iota(all.begin(), all.end(), 0);
  return all;
}

// Tuples, one after another.
Patterns combinations(const std::vector<Type>& types) {
  if (types.size() == 1) return loneArgumentValues(types[0]);
  std::vector<Patterns> choices;
  size_t count = 1;
  for (const Type& type : types) {
    choices.push_back(specials(type, types.size()));
    count *= choices.back().size();
  }
  Patterns tuples;
  for (size_t tuple = 0; tuple < count; ++tuple) {
    size_t rest = tuple;
    for (const Patterns& choice : choices) {
      tuples.push_back(choice[rest % choice.size()]);
      rest /= choice.size();
    }
  }
  return tuples;
}

// Each lane goes through all the tuples, from a different start.
Patterns spreadOverLanes(const std::vector<Type>& arguments, const Patterns& tuples) {
  const size_t count = tuples.size() / arguments.size();
  const size_t lead = count * 5 / 13 | 1;
  Patterns operands;
  for (size_t call = 0; call < count; ++call) {
    for (size_t position = 0; position < arguments.size(); ++position) {
      for (int lane = 0; lane < arguments[position].lanes; ++lane) {
        operands.push_back(tuples[(call + lane * lead) % count * arguments.size() + position]);
      }
    }
  }
  return operands;
}

// A short significand makes ties, and an exponent near `scale` makes the operands interact.
uint64_t randomFloat(const Format& format, double scale, uint64_t random) {
  const int bits = format.fractionBits;
  const uint64_t shape = scramble(random);
  const int reach = (shape & 1) != 0 ? 2 : bits + 2;
  const int lastBinade = 2 * format.maxExponent;
  const int offset = static_cast<int>((shape >> 8) % (2 * reach + 1)) - reach;
  const uint64_t biased = std::clamp(static_cast<int>(scale * lastBinade) + offset, 0, lastBinade);
  const int dropped = (shape & 2) != 0 ? static_cast<int>((shape >> 32) % bits) : 0;
  const uint64_t sign = random & 1ULL << (format.bits - 1);
  return sign | biased << bits | (random & lowBits(bits) & ~lowBits(dropped));
}

// Calls take turns: raw bits, special values, moderate magnitudes, and one magnitude of any size.
void addRandomCalls(const std::vector<Type>& types, uint64_t seed, uint64_t calls,
                    Patterns& operands) {
  std::vector<Patterns> special;
  special.reserve(types.size());
  for (const Type& type : types) special.push_back(specials(type, 3));
  for (uint64_t call = 0; call < calls; ++call) {
    const double scale = call % 4 == 2 ? 0.5 : randomUnit(~seed, call);
    for (size_t slot = 0; slot < types.size(); ++slot) {
      const Type& type = types[slot];
      const uint64_t random = randomBits(seed, call * types.size() + slot);
      if (call % 4 == 1 || type.kind == Kind::Boolean) {
        operands.push_back(special[slot][random % special[slot].size()]);
      } else if (call % 4 == 0) {
        operands.push_back(random & lowBits(type.bits));
      } else if (type.kind == Kind::Floating) {
        operands.push_back(randomFloat(type.format, scale, random));
      } else {
        const int64_t shortened =
            static_cast<int64_t>(random) >> (64 - type.bits) >> scramble(random) % type.bits;
        operands.push_back(shortened & lowBits(type.bits));
      }
    }
  }
}

}  // namespace

std::vector<uint64_t> operandsFor(const Signature& signature, const Rule& rule, uint64_t seed,
                                  uint64_t samples) {
  const std::vector<Type> arguments(signature.arguments, signature.arguments + signature.arity);
  std::vector<Type> lanes;
  for (const Type& type : arguments) lanes.insert(lanes.end(), type.lanes, type);

  Patterns operands = spreadOverLanes(arguments, combinations(arguments));
  if (lanes.size() > arguments.size() && lanes.size() <= 4) {
    const Patterns acrossLanes = combinations(lanes);
    operands.insert(operands.end(), acrossLanes.begin(), acrossLanes.end());
  }
  const bool complete = lanes.size() == 1 && lanes[0].bits <= 16;
  if (!complete) addRandomCalls(lanes, seed, samples, operands);
  for (size_t call = 0; rule.confine && call < operands.size(); call += lanes.size()) {
    rule.confine(signature, &operands[call]);
  }
  return operands;
}

}  // namespace hip_cts::exact
