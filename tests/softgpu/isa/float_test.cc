#include <fmt/core.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "exact_float.hh"
#include "test_gpu.hh"

namespace softgpu::isa::test {
namespace {

// In the order of the MODE register's values.
constexpr mpfr_rnd_t kRoundings[] = {MPFR_RNDN, MPFR_RNDU, MPFR_RNDD, MPFR_RNDZ};

// Sets the mode of one width, and a different one for the other, which must have no effect.
U32 modeFor(const BinaryFormat& format, U32 rounding, U32 denormals = 3) {
  const U32 own = rounding | denormals << 4;
  const U32 other = (3 - rounding) | (3 - denormals) << 4;
  return format.width == 32 ? own | other << 2 : other | own << 2;
}

// Fills in the type, and the registers of that width for {r}, {a}, {b} and {c}.
std::string typed(const char* pattern, const BinaryFormat& format) {
  const bool isPair = format.width == 64;
  return fmt::format(fmt::runtime(pattern), fmt::arg("type", format.name),
                     fmt::arg("r", isPair ? "$R" : "$r"), fmt::arg("a", isPair ? "$A" : "$a"),
                     fmt::arg("b", isPair ? "$B" : "$b"), fmt::arg("c", isPair ? "$C" : "$c"));
}

// Every triple of special values, then random ones, half of them close enough to cancel.
std::vector<Sample> floatSamples(const BinaryFormat& format, size_t randomCount = 3000) {
  const U64 normal = U64{1} << format.fractionBits;
  const U64 one = normal * format.bias();
  const U64 infinity = format.infinity();
  std::vector<U64> specials;
  for (const U64 value : {U64{0}, U64{1}, normal, one, infinity - 1, infinity}) {
    specials.insert(specials.end(), {value, value | format.sign()});
  }
  specials.push_back(infinity | normal / 2);

  std::vector<Sample> samples = randomSamples(randomCount);
  for (size_t i = 0; i < samples.size(); i += 2) {
    samples[i].b = (samples[i].a & infinity) | (samples[i].b & ~infinity);
  }
  for (const U64 a : specials) {
    for (const U64 b : specials) {
      for (const U64 c : specials) samples.push_back({a, b, c});
    }
  }
  return samples;
}

using Reference = int (*)(mpfr_ptr result, mpfr_ptr a, mpfr_ptr b, mpfr_ptr c, mpfr_rnd_t);

void checkRounded(const std::string& instructions, const std::vector<Sample>& samples,
                  const BinaryFormat& from, const BinaryFormat& to, U32 rounding,
                  Reference reference) {
  CAPTURE(instructions, rounding);
  const U32 mode = modeFor(to, rounding) | kKeepDenormals;
  checkAll(evaluateVector(instructions, samples, mode), [&](const Sample& sample) {
    Real a(from.decode(sample.a)), b(from.decode(sample.b)), c(from.decode(sample.c));
    const auto operation = [&](mpfr_ptr r, mpfr_rnd_t how) { return reference(r, a, b, c, how); };
    return to.areSame(sample.result, roundTo(to, kRoundings[rounding], operation));
  });
}

// The sequence that LLVM emits for a / b.
std::string divisionSequence(const BinaryFormat& format) {
  const bool isDouble = format.width == 64;
  const auto temporary = [&](int i) {
    return fmt::format("v[{}:{}]", 20 + 2 * i, 20 + 2 * i + isDouble);
  };
  const std::string refine =
      "v_fma_{{type}} {2}, -{0}, {1}, 1.0; v_fma_{{type}} {1}, {2}, {1}, {1};";
  const std::string residual = "v_fma_{{type}} {2}, -{0}, {4}, {3};";
  const std::string steps =
      "v_div_scale_{{type}} {0}, null, {{b}}, {{b}}, {{a}}; v_rcp_{{type}} {1}, {0};" + refine +
      (isDouble ? refine : "") +
      "v_div_scale_{{type}} {3}, vcc_lo, {{a}}, {{b}}, {{a}}; v_mul_{{type}} {4}, {3}, {1};" +
      (isDouble ? "" : residual + "v_fma_{{type}} {4}, {2}, {1}, {4};") + residual +
      "v_div_fmas_{{type}} {4}, {2}, {1}, {4}; v_div_fixup_{{type}} {{r}}, {4}, {{b}}, {{a}}";
  return typed(fmt::format(fmt::runtime(steps), temporary(0), temporary(1), temporary(2),
                           temporary(3), temporary(4))
                   .c_str(),
               format);
}

}  // namespace

TEST_CASE("Float arithmetic is correctly rounded in each mode of each width") {
  const BinaryFormat format = GENERATE(kHalf, kFloat, kDouble);
  const U32 rounding = GENERATE(0, 1, 2, 3);
  const std::vector<Sample> samples = floatSamples(format);
  const auto check = [&](const char* pattern, Reference reference) {
    checkRounded(typed(pattern, format), samples, format, format, rounding, reference);
  };
  check("v_add_{type} {r}, {a}, {b}",
        [](auto r, auto a, auto b, auto, auto how) { return mpfr_add(r, a, b, how); });
  check("v_mul_{type} {r}, {a}, {b}",
        [](auto r, auto a, auto b, auto, auto how) { return mpfr_mul(r, a, b, how); });
  check("v_fma_{type} {r}, {a}, {b}, {c}",
        [](auto r, auto a, auto b, auto c, auto how) { return mpfr_fma(r, a, b, c, how); });
  check("v_floor_{type} {r}, {a}",
        [](auto r, auto a, auto, auto, auto) { return mpfr_floor(r, a); });
  check("v_ceil_{type} {r}, {a}", [](auto r, auto a, auto, auto, auto) { return mpfr_ceil(r, a); });
  check("v_trunc_{type} {r}, {a}",
        [](auto r, auto a, auto, auto, auto) { return mpfr_trunc(r, a); });
  check("v_rndne_{type} {r}, {a}",
        [](auto r, auto a, auto, auto, auto) { return mpfr_roundeven(r, a); });
}

TEST_CASE("Conversions between floats round as the destination's mode says") {
  const U32 rounding = GENERATE(0, 1, 2, 3);
  const Reference copy = [](auto r, auto a, auto, auto, auto how) { return mpfr_set(r, a, how); };
  const Reference truncate = [](auto r, auto a, auto, auto, auto) {
    return mpfr_set(r, a, MPFR_RNDZ);
  };
  std::vector<Sample> floats = floatSamples(kFloat), doubles = floatSamples(kDouble);
  // Half of the inputs get exponents around the narrower format's range.
  for (size_t i = 0; i < 3000; i += 2) {
    floats[i].a = (floats[i].a & ~kFloat.infinity()) | (100 + i / 2 % 46) << 23;
    doubles[i].a = (doubles[i].a & ~kDouble.infinity()) | (870 + i / 2 % 284) << 52;
  }
  checkRounded("v_cvt_f16_f32 $r, $a", floats, kFloat, kHalf, rounding, copy);
  checkRounded("v_cvt_f32_f64 $r, $A", doubles, kDouble, kFloat, rounding, copy);
  checkRounded("v_cvt_f64_f32 $R, $a", floats, kFloat, kDouble, rounding, copy);
  checkRounded("v_cvt_f32_f16 $r, $a", floatSamples(kHalf), kHalf, kFloat, rounding, copy);
  checkRounded(fmt::format("s_round_mode {}; v_cvt_pkrtz_f16_f32 $r, $a, 0", rounding * 5), floats,
               kFloat, kHalf, 3, truncate);
}

TEST_CASE("ldexp rounds once, and frexp is its inverse") {
  const BinaryFormat format = GENERATE(kHalf, kFloat, kDouble);
  const U32 rounding = GENERATE(0, 1, 2, 3);
  std::vector<Sample> samples = floatSamples(format);
  const int reach = 3 * format.bias();
  for (size_t i = 0; i < samples.size(); ++i) samples[i].b = i * 7 % (2 * reach) - reach;
  samples = evaluateVector(typed("v_ldexp_{type} {r}, {a}, $b", format), samples,
                           modeFor(format, rounding));
  checkAll(samples, [&](const Sample& sample) {
    const auto scale = [&](mpfr_ptr r, mpfr_rnd_t how) {
      return mpfr_mul_2si(r, Real(format.decode(sample.a)), static_cast<I64>(sample.b), how);
    };
    return format.areSame(sample.result, roundTo(format, kRoundings[rounding], scale));
  });

  const char* exponent =
      format.width == 16 ? "v_frexp_exp_i16_f16 $r, $a" : "v_frexp_exp_i32_{type} $r, {a}";
  const auto mantissas = evaluateVector(typed("v_frexp_mant_{type} {r}, {a}", format), samples);
  const auto exponents = evaluateVector(typed(exponent, format), samples);
  checkAll(mantissas, [&](const Sample& sample) {
    const double value = format.decode(sample.a);
    int expected = 0;
    const double mantissa = std::frexp(value, &expected);
    return (std::isnan(value) ? format.isNan(sample.result)
                              : format.decode(sample.result) == mantissa) &&
           static_cast<I16>(exponents[&sample - mantissas.data()].result) == expected;
  });
}

TEST_CASE("Denormal inputs and results are flushed as each width's mode says") {
  const BinaryFormat format = GENERATE(kHalf, kFloat, kDouble);
  const U32 denormals = GENERATE(0, 1, 2, 3);
  const auto input = [&](U64 bits) {
    return format.decode(denormals % 2 == 0 ? format.flush(bits) : bits);
  };
  const auto samples = evaluateVector(typed("v_mul_{type} {r}, {a}, {b}", format),
                                      floatSamples(format), modeFor(format, 0, denormals));
  checkAll(samples, [&](const Sample& sample) {
    const U64 product = roundTo(format, MPFR_RNDN, [&](mpfr_ptr r, mpfr_rnd_t how) {
      return mpfr_mul(r, Real(input(sample.a)), Real(input(sample.b)), how);
    });
    return format.areSame(sample.result, denormals < 2 ? format.flush(product) : product);
  });
}

TEST_CASE("The division steps give the correctly rounded quotient") {
  const BinaryFormat format = GENERATE(kFloat, kDouble);
  checkRounded(divisionSequence(format), floatSamples(format, 100000), format, format, 0,
               [](auto r, auto a, auto b, auto, auto how) { return mpfr_div(r, a, b, how); });
}

TEST_CASE("Float comparisons hold for the outcomes that their opcode's bits name") {
  const BinaryFormat format = GENERATE(kHalf, kFloat, kDouble);
  // The position has a bit for each of less, equal, greater and unordered.
  constexpr const char* kConditions[] = {"f", "lt",  "eq",  "le",  "gt",  "lg",  "ge",  "o",
                                         "u", "nge", "nlg", "ngt", "nle", "neq", "nlt", "tru"};
  for (unsigned outcomes = 0; outcomes < 16; ++outcomes) {
    const auto pattern =
        fmt::format("v_cmp_{}_{{type}} vcc_lo, {{a}}, {{b}}", kConditions[outcomes]);
    CAPTURE(pattern, format.name);
    checkAll(evaluateVector(typed(pattern.c_str(), format), floatSamples(format, 200)),
             [&](const Sample& s) {
               const double a = format.decode(s.a), b = format.decode(s.b);
               return s.flag == isBitSet(outcomes, a < b ? 0 : a == b ? 1 : a > b ? 2 : 3);
             });
  }
}

TEST_CASE("v_cmp_class puts each value in exactly one class") {
  const U64 members[] = {0x7f800001, 0xffc00000, 0xff800000, 0x80800000, 0x807fffff,
                         0x80000000, 0,          1,          0x7f7fffff, 0x7f800000};
  std::vector<Sample> samples;
  for (U64 own = 0; own < 10; ++own) {
    for (U64 asked = 0; asked < 10; ++asked)
      samples.push_back({members[own], U64{1} << asked, own});
  }
  const U32 mode = GENERATE(kKeepDenormals, 0U);
  checkAll(evaluateVector("v_cmp_class_f32 vcc_lo, $a, $b", samples, mode),
           [](const Sample& sample) { return sample.flag == isBitSet(sample.b, sample.c); });
}

TEST_CASE("Float instructions match worked examples") {
  constexpr U64 kOne = 0x3f800000, kTwo = 0x40000000, kThree = 0x40400000, kMinus = 0x80000000;
  constexpr U64 kQuietNan = 0x7fc00000;
  checkVectorExamples({
      {"v_subrev_f32 $r, $a, $b", {kOne, kThree}, kTwo},
      {"v_fmac_f32 $r, $a, $b", {kOne, kTwo, 0, kOne}, kThree},
      {"v_fmamk_f32 $r, $a, 0x40400000, $b", {kOne, kMinus | kOne}, kTwo},
      {"v_fmaak_f32 $r, $a, $b, 0xbf800000", {kOne, kThree}, kTwo},
      {"v_min_f32 $r, $a, $b", {0, kMinus}, kMinus},
      {"v_max_f32 $r, $a, $b", {kMinus, 0}, 0},
      {"v_min_f32 $r, $a, $b", {kQuietNan, kTwo}, kTwo},
      {"v_max_f32 $r, $a, $b", {kTwo, 0x7f800001}, 0x7fc00001},
      {"v_max_f16 $r, $a, $b", {0xc000, 0xbc00}, 0xbc00},
      {"v_min_f64 $R, $A, $B", {0xbff0000000000000, 0xc000000000000000}, 0xc000000000000000},
      {"v_med3_f32 $r, $a, $b, $c", {kThree, kOne, kTwo}, kTwo},
      {"v_med3_f32 $r, $a, $b, $c", {kThree, kQuietNan, kTwo}, kTwo},
      {"v_fract_f32 $r, $a", {0xbfa00000}, 0x3f400000},
      {"v_fract_f32 $r, $a", {kMinus | 1}, 0x3f7fffff},
      {"v_mul_legacy_f32 $r, $a, $b", {0, kQuietNan}, 0},
      {"v_cubeid_f32 $r, $a, $b, $c", {kOne, kMinus | kThree, kTwo}, kThree},
      {"v_cubesc_f32 $r, $a, $b, $c", {kThree, kOne, kTwo}, kMinus | kTwo},
      {"v_cubetc_f32 $r, $a, $b, $c", {kOne, kTwo, kThree}, kMinus | kTwo},
      {"v_cubema_f32 $r, $a, $b, $c", {0, 0, kMinus | kOne}, kMinus | kTwo},
      {"v_cvt_i32_f32 $r, $a", {0xbfe00000}, 0xffffffff},
      {"v_cvt_i32_f32 $r, $a", {0x4f000000}, 0x7fffffff},
      {"v_cvt_i32_f32 $r, $a", {kQuietNan, 0, 0, 5}, 0},
      {"v_cvt_u32_f32 $r, $a", {kMinus | kTwo, 0, 0, 5}, 0},
      {"v_cvt_u32_f64 $r, $A", {0x41efffffffc00000}, 0xfffffffe},
      {"v_cvt_i16_f16 $r, $a", {0xfbff}, 0x8000},
      {"v_cvt_flr_i32_f32 $r, $a", {0xbfa00000}, 0xfffffffe},
      {"v_cvt_rpi_i32_f32 $r, $a", {0xbfc00000}, 0xffffffff},
      {"v_cvt_f32_u32 $r, $a", {0xffffffff}, 0x4f800000},
      {"s_round_mode 3; v_cvt_f32_u32 $r, $a", {0xffffffff}, 0x4f7fffff},
      {"s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 2), 1; v_cvt_f32_i32 $r, $a",
       {0x1000001},
       0x4b800001},
      {"s_denorm_mode 12; v_add_f32 $r, $a, $b", {1, 1}, 0},
      {"v_cvt_f16_i16 $r, $a", {0xfffe}, 0xc000},
      {"v_cvt_f32_ubyte2 $r, $a", {0x01030507}, kThree},
      {"v_cvt_pk_u8_f32 $r, $a, 1, $b", {kThree, 0xaabbccdd}, 0xaabb03dd},
      {"v_cvt_pknorm_i16_f32 $r, $a, $b", {kMinus | kTwo, 0x3e800000}, 0x20008001},
  });
}

TEST_CASE("Constants and modifiers take the width of their operand") {
  checkVectorExamples({
      {"v_add_f32 $r, -|$a|, 0.5", {0x3f800000}, 0xbf000000},
      {"v_add_f32 $r, neg(1.0), |$a|", {0xc0400000}, 0x40000000},
      {"v_add_f32 $r, $a, $a clamp", {0x3f800000}, 0x3f800000},
      {"v_add_f32 $r, $a, $a clamp", {0x7fc00000, 0, 0, 5}, 0},
      {"v_mul_f64 $R, -$A, 4.0", {0x3ff0000000000001}, 0xc010000000000001},
      {"v_mul_f64 $R, 1.0, 0x40123400", {}, 0x4012340000000000},
      {"v_mul_f64 $R, 1.0, 0.15915494309189532", {}, 0x3fc45f306dc9c882},
      {"v_mul_f32 $r, 1.0, 0.15915494", {}, 0x3e22f983},
      {"v_mul_f16 $r, 1.0, 0.15915494", {}, 0x3118},
      {"v_add_f16 $r, -$a, 2.0", {0x3c00, 0, 0, 0xabcd0000}, 0xabcd3c00},
      {"v_cndmask_b32 $r, $a, -$b, vcc_lo", {1, 2, 0, 0, 1}, 0x80000002, 1},
      {"v_fma_f16 $r, $a, $b, $c op_sel:[1,0,0,1]",
       {0x40000000, 0x4000, 0x3c00, 0x1234},
       0x45001234},
      {"v_pack_b32_f16 $r, $a, -$b op_sel:[1,0,0]", {0x40003c00, 0x4200}, 0xc2004000},
      {"v_pk_add_f16 $r, $a, $b", {0x40003c00, 0x42004000}, 0x45004200},
      {"v_pk_mul_f16 $r, $a, 2.0 op_sel_hi:[1,0]", {0x40003c00}, 0x44004000},
      {"v_pk_add_f16 $r, $a, $b op_sel:[1,0] op_sel_hi:[0,1] neg_hi:[0,1]",
       {0x40003c00, 0x42004000},
       0xc0004400},
      {"v_pk_fmac_f16 $r, $a, $b", {0x40003c00, 0x42004000, 0, 0x3c003c00}, 0x47004200},
      {"v_fma_mix_f32 $r, -$a, $b, 1.0 op_sel:[1,0,0] op_sel_hi:[1,0,1]",
       {0x40003c00, 0x40400000},
       0xc0a00000},
      {"v_fma_mixhi_f16 $r, $a, $b, $c op_sel_hi:[1,1,0]",
       {0x4000, 0x4000, 0x3f800000, 0x1234},
       0x45001234},
      {"v_dot2_f32_f16 $r, $a, $b, 1.0 neg_hi:[1,0,0]", {0x40003c00, 0x42004000}, 0xc0400000},
      {"v_dot2c_f32_f16 $r, $a, $b", {0x40003c00, 0x42004000, 0, 0x3f800000}, 0x41100000},
      {"v_add_f16_sdwa $r, $a, -$b dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:WORD_1",
       {0x42000000, 0x3c00, 0, 7},
       0x40000000},
  });
}

}  // namespace softgpu::isa::test
