#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "oracle/math/inputs.hh"
#include "oracle/math/real.hh"

namespace hip_cts::math {

TEST_CASE("Every pattern of a narrow format survives decoding and encoding") {
  const Format format = GENERATE(kHalf, kBfloat16, kE4m3, kE5m2, kE4m3Fnuz, kE5m2Fnuz);
  int changed = 0;
  for (uint64_t bits = 0; bits < uint64_t{1} << format.bits; ++bits) {
    const double value = decode(format, bits);
    changed += !isNan(value) && encode(format, value) != bits;
  }
  CAPTURE(format.name);
  CHECK(changed == 0);
  CHECK(isNan(decode(format, encode(format, kNan))));
}

TEST_CASE("Patterns have the values of their specifications") {
  CHECK(decode(kHalf, 0x3c01) == 1 + 0x1p-10);
  CHECK(decode(kHalf, 0x0001) == 0x1p-24);
  CHECK(decode(kHalf, 0xfc00) == -kInfinity);
  CHECK(decode(kBfloat16, 0x4049) == 3.140625);
  CHECK(decode(kE4m3, 0x7e) == 448);
  CHECK(decode(kE5m2, 0x7b) == 57344);
  CHECK(decode(kE4m3Fnuz, 0x7f) == 240);
  CHECK(isNan(decode(kE5m2Fnuz, 0x80)));
}

TEST_CASE("Rounding to float agrees with MPFR in every mode") {
  const auto [rounding, mode] =
      GENERATE(std::pair(Rounding::NearestEven, MPFR_RNDN), std::pair(Rounding::Up, MPFR_RNDU),
               std::pair(Rounding::Down, MPFR_RNDD), std::pair(Rounding::TowardZero, MPFR_RNDZ));
  int wrong = 0;
  for (uint64_t i = 0; i < 20000; ++i) {
    // 26 bits make many ties, and the exponents pass both ends of the range.
    const uint64_t bits = randomBits(1, i);
    const double value = std::ldexp(static_cast<int32_t>(bits) >> 5, int(bits >> 32) % 150 - 30);
    const double expected = mpfr_get_flt(Real(value).get(), mode);
    wrong += !identical(rounded(kFloat, value, rounding), expected);
    wrong += !identical(rounded(kFloat, Real(value), rounding), expected);
  }
  CHECK(wrong == 0);
}

TEST_CASE("One operation is rounded once, however far apart its operands are") {
  CHECK(rounded(kDouble, Real(1) + 0x1p-900, Rounding::Up) == 1 + 0x1p-52);
  CHECK(rounded(kDouble, Real(1) - 0x1p-900, Rounding::TowardZero) == 1 - 0x1p-53);
  CHECK(rounded(kFloat, Real(1 + 0x1p-24) + 0x1p-900) == 1 + 0x1p-23);
  CHECK(rounded(kFloat, exp(Real(-1e300)), Rounding::Up) == 0x1p-149);
}

TEST_CASE("The sweep of every float reaches each run of patterns once") {
  std::vector<bool> seen(1 << 22);
  size_t repeats = 0;
  for (uint32_t run = 0; run < seen.size(); ++run) {
    const double value = floatAt(run << 10 | 5);
    if (isNan(value)) continue;
    const uint32_t bits = bitCast<uint32_t>(static_cast<float>(value));
    repeats += seen[bits >> 10] || (bits & 1023) != 5;
    seen[bits >> 10] = true;
  }
  CHECK(repeats == 0);
  CHECK(std::count(seen.begin(), seen.end(), false) == 2 << 13);  // The runs of NaNs.
}

}  // namespace hip_cts::math
