// The first pass over a sweep. Each input gets a score from an estimate of its exact value, and
// competes for a slot; only the winners are given to MPFR. Slots are kept apart by binade, by
// piece of the bound, by known inaccuracy and by fault, so that none can hide another.
#pragma once

#include "oracle/math/bound.hh"
#include "oracle/math/inputs.hh"

namespace hip_cts::math {

// The inputs of a known inaccuracy: a range for each of the first `count` arguments.
struct Box {
  Interval ranges[kMaxArity];
  int count = 0;

  HIP_CTS_PORTABLE bool contains(const Arguments& arguments) const {
    for (int k = 0; k < count; ++k) {
      if (!ranges[k].contains(arguments[k])) return false;
    }
    return true;
  }
};

struct Plan {
  Inputs inputs;
  Format result;
  Bound bound;
  int key = 0;  // The argument that the bound and the binades go by.
  bool integerResult = false;
  const Box* known = nullptr;
  int knownCount = 0;
};

// Binades of floats stand alone, and the outer ones of doubles in groups.
inline constexpr int kSingleBinades = 128;
inline constexpr int kBinadesPerGroup = 64;
inline constexpr int kBinsAboveOne = kSingleBinades + (1024 - kSingleBinades) / kBinadesPerGroup;
inline constexpr int kBinsPerSign = 2 * kBinsAboveOne + 2;  // With zero, and infinity or NaN.
inline constexpr int kBins = 2 * kBinsPerSign;
inline constexpr int kFaults = static_cast<int>(Fault::ZeroSign);  // Those of judge().

HIP_CTS_PORTABLE int magnitudeBin(double value) {
  if (value == 0) return 0;
  if (!isFinite(value)) return kBinsPerSign - 1;
  const int exponent = exponentOf(value);
  const int inner = clamped(exponent, -kSingleBinades, kSingleBinades);
  return 1 + kBinsAboveOne + inner + (exponent - inner) / kBinadesPerGroup;
}

// Inputs that share a known inaccuracy, or the lack of one, and a fault or a piece of the bound.
HIP_CTS_PORTABLE int regionOf(const Plan& plan, const Arguments& arguments, int piece,
                              Fault fault = Fault::None) {
  int box = 0;
  while (box < plan.knownCount && !plan.known[box].contains(arguments)) ++box;
  const int kind = fault == Fault::None ? kFaults + piece : static_cast<int>(fault) - 1;
  return box * (kFaults + plan.bound.count) + kind;
}

inline int slotCount(const Plan& plan) {
  return (plan.knownCount + 1) * (kFaults + plan.bound.count) * kBins;
}

struct Mark {
  int slot;
  float score;
  bool accepted;
};

HIP_CTS_PORTABLE Mark mark(const Plan& plan, const Arguments& arguments, double result,
                           Exact estimate) {
  const double key = arguments[plan.key];
  const int piece = plan.bound.pieceAt(key);
  const Tolerance tolerance = toleranceAt(plan.bound.pieces[piece], key);
  const Verdict verdict = judge(plan.result, result, estimate, tolerance);

  double score = verdict.error;
  if (tolerance.unit == Unit::Steps && score != 0) {
    // Among results that are as many steps away, the furthest in ULPs wins.
    score = clamped(ulpError(plan.result, result, estimate), score - 0.499, score + 0.5);
  }
  if (plan.bound.pieces[piece].growth != 0) score /= tolerance.limit + 0.5;

  const int region = regionOf(plan, arguments, piece, verdict.fault);
  const int bin = magnitudeBin(key) + (isNegative(key) ? kBinsPerSign : 0);
  return {region * kBins + bin, static_cast<float>(score), verdict.accepted};
}

// What a slot holds: 0 while it is empty. The higher score is greater, then the lower index.
HIP_CTS_PORTABLE uint64_t entryOf(float score, uint32_t index) {
  return static_cast<uint64_t>(bitCast<uint32_t>(score) + 1) << 32 | ~index;
}
inline uint32_t indexOf(uint64_t entry) { return ~static_cast<uint32_t>(entry); }
inline float scoreOf(uint64_t entry) {
  return entry == 0 ? -1 : bitCast<float>(static_cast<uint32_t>(entry >> 32) - 1);
}

}  // namespace hip_cts::math
