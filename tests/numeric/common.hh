#pragma once

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "oracle/exact/inputs.hh"
#include "oracle/exact/judge.hh"
#include "oracle/exact/rules.hh"

namespace hip_cts::exact {

using Catch::Matchers::ContainsSubstring;
using Words = std::vector<uint64_t>;

inline constexpr Type kFloat = floating("float", math::kFloat);
inline constexpr Type kDouble = floating("double", math::kDouble);
inline constexpr Type kHalf = floating("half", math::kHalf);
inline constexpr Type kHalf2 = vectorOf("half2", 2, kHalf);
inline constexpr Type kInt = integer<int>("int");
inline constexpr Type kUnsigned = integer<unsigned>("unsigned");
inline constexpr Type kLongLong = integer<long long>("long long");

inline float asFloat(uint64_t bits) { return math::bitCast<float>(static_cast<uint32_t>(bits)); }
inline uint64_t bitsOf(float value) { return math::bitCast<uint32_t>(value); }

inline Judge judgeOfUsualInputs(const Signature& signature, const Rule& rule) {
  return {"f", signature, rule, operandsFor(signature, rule, 7, 2000)};
}

inline bool acceptsCall(const Signature& signature, const Rule& rule, Words operands,
                        const Words& results) {
  return Judge("f", signature, rule, std::move(operands)).judge(results).findings.empty();
}

}  // namespace hip_cts::exact
