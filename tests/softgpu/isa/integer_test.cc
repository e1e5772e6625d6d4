#include <fmt/core.h>

#include <algorithm>
#include <catch2/catch_template_test_macros.hpp>
#include <catch2/catch_test_macros.hpp>

#include "test_gpu.hh"

namespace softgpu::isa::test {
namespace {

using Exact = __int128;

template <class T>
std::string typeName() {
  return fmt::format("{}{}", std::is_signed_v<T> ? 'i' : 'u', kWidth<T>);
}

}  // namespace

TEMPLATE_TEST_CASE("Integer arithmetic wraps, or saturates under clamp", "", U16, I16, U32, I32) {
  using T = TestType;
  const auto check = [](const char* pattern, bool canClamp, Exact (*exact)(Exact, Exact, Exact)) {
    for (const bool clamps : {false, canClamp}) {
      const auto instruction =
          fmt::format(fmt::runtime(pattern), typeName<T>()) + (clamps ? " clamp" : "");
      CAPTURE(instruction);
      checkAll(evaluateVector(instruction, randomSamples(2000)), [&](const Sample& sample) {
        const Exact value = exact(T(sample.a), T(sample.b), T(sample.c));
        const Exact bounded =
            std::clamp<Exact>(value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
        return sample.result == Bits<T>(clamps ? bounded : value);
      });
    }
  };
  check("v_add_nc_{} $r, $a, $b", true, [](Exact a, Exact b, Exact) { return a + b; });
  check("v_sub_nc_{} $r, $a, $b", true, [](Exact a, Exact b, Exact) { return a - b; });
  check("v_min_{} $r, $a, $b", false, [](Exact a, Exact b, Exact) { return std::min(a, b); });
  check("v_max3_{} $r, $a, $b, $c", false, [](Exact a, Exact b, Exact c) {
    return std::max({a, b, c});
  });
  check("v_med3_{} $r, $a, $b, $c", false, [](Exact a, Exact b, Exact c) {
    return a + b + c - std::min({a, b, c}) - std::max({a, b, c});
  });
  if constexpr (sizeof(T) == 2) {
    check("v_mad_{} $r, $a, $b, $c", true, [](Exact a, Exact b, Exact c) { return a * b + c; });
  } else {
    check("v_mul_hi_{} $r, $a, $b", false, [](Exact a, Exact b, Exact) { return a * b >> 32; });
  }
}

TEMPLATE_TEST_CASE("Integer comparisons hold for the outcomes that their opcode's bits name", "",
                   U16, I16, U32, I32, U64, I64) {
  using T = TestType;
  constexpr const char* kConditions[] = {"lt", "eq", "le", "gt", "ne", "ge"};
  for (unsigned outcomes = 1; outcomes <= 6; ++outcomes) {
    const auto instruction = fmt::format("v_cmp_{}_{} vcc_lo, {}", kConditions[outcomes - 1],
                                         typeName<T>(), sizeof(T) == 8 ? "$A, $B" : "$a, $b");
    CAPTURE(instruction);
    checkAll(evaluateVector(instruction, randomSamples(500)), [&](const Sample& sample) {
      const T a = sample.a, b = sample.b;
      return sample.flag == isBitSet(outcomes, a < b ? 0 : a == b ? 1 : 2);
    });
  }
}

TEST_CASE("Carries chain into 64-bit sums, differences and products") {
  const auto check = [](const char* instructions, Exact (*exact)(const Sample&)) {
    CAPTURE(instructions);
    checkAll(evaluateVector(instructions, randomSamples(2000)), [&](const Sample& sample) {
      return sample.result == U64(exact(sample)) && sample.flag == (exact(sample) >> 64 & 1);
    });
  };
  check("v_add_co_u32 v8, vcc_lo, v2, v4; v_add_co_ci_u32 v9, vcc_lo, v3, v5, vcc_lo",
        [](const Sample& s) { return Exact{s.a} + s.b; });
  check("v_sub_co_u32 v8, s20, v2, v4; v_sub_co_ci_u32 v9, vcc_lo, v3, v5, s20",
        [](const Sample& s) { return Exact{s.a} - s.b; });
  check("v_subrev_co_u32 v8, vcc_lo, v2, v4; v_subrev_co_ci_u32 v9, vcc_lo, v3, v5, vcc_lo",
        [](const Sample& s) { return Exact{s.b} - s.a; });
  check("v_mad_u64_u32 $R, vcc_lo, $a, $b, $C",
        [](const Sample& s) { return Exact{U32(s.a)} * U32(s.b) + s.c; });
  check("v_mad_i64_i32 $R, vcc_lo, $a, $b, $C",
        [](const Sample& s) { return Exact{I32(s.a)} * I32(s.b) + I64(s.c); });
}

TEST_CASE("Bit and byte instructions match worked examples") {
  checkVectorExamples({
      {"v_xnor_b32 $r, $a, $b", {0b1100, 0b1010}, 0xfffffff9},
      {"v_and_or_b32 $r, $a, $b, $c", {0b1100, 0b1010, 1}, 0b1001},
      {"v_xad_u32 $r, $a, $b, $c", {0b1100, 0b1010, 10}, 16},
      {"v_lshl_add_u32 $r, $a, 36, $b", {1, 16}, 32},
      {"v_lshl_or_b32 $r, $a, 4, $b", {1, 17}, 17},
      {"v_add_lshl_u32 $r, $a, $b, 4", {1, 2}, 48},
      {"v_lshlrev_b16 $r, 20, $a", {0x1234}, 0x2340},
      {"v_ashrrev_i16 $r, 4, $a", {0x8000}, 0xf800},
      {"v_ashrrev_i32 $r, 33, $a", {0x80000000}, 0xc0000000},
      {"v_lshrrev_b64 $R, 36, $A", {0xf000000000000000}, 0xf000000},
      {"v_ashrrev_i64 $R, 36, $A", {0x8000000000000000}, 0xfffffffff8000000},
      {"v_lshlrev_b64 $R, 1, 0x80000000", {}, 0x100000000},
      {"v_lshlrev_b64 $R, 1, -1", {}, 0xfffffffffffffffe},
      {"v_bfe_u32 $r, $a, 8, 12", {0x12f45678}, 0x456},
      {"v_bfe_i32 $r, $a, 12, 12", {0x12f45678}, 0xffffff45},
      {"v_bfe_i32 $r, $a, 28, 8", {0x90000000}, 0xfffffff9},
      {"v_bfe_u32 $r, $a, 0, 32", {0xffff, 0, 0, 1}, 0},
      {"v_bfi_b32 $r, $a, $b, $c", {0xff00, 0x1234, 0x5678}, 0x1278},
      {"v_bfm_b32 $r, 3, 4", {}, 0x70},
      {"v_bfrev_b32 $r, $a", {0x12345678}, 0x1e6a2c48},
      {"v_bcnt_u32_b32 $r, $a, 10", {0xf0f1}, 19},
      {"v_ffbh_u32 $r, $a", {0x10000}, 15},
      {"v_ffbh_u32 $r, $a", {0}, 0xffffffff},
      {"v_ffbh_i32 $r, $a", {0xfff00000}, 12},
      {"v_ffbl_b32 $r, $a", {0x30000}, 16},
      {"v_alignbit_b32 $r, $a, $b, 36", {0x11223344, 0x55667788}, 0x45566778},
      {"v_alignbyte_b32 $r, $a, $b, 1", {0x11223344, 0x55667788}, 0x44556677},
      {"v_perm_b32 $r, $a, $b, $c", {0x11223344, 0x55667788, 0x07000304}, 0x11885544},
      {"v_perm_b32 $r, $a, $b, $c", {0x80000000, 0x00800000, 0x0b090c0d}, 0xff0000ff},
      {"v_lerp_u8 $r, $a, $b, $c", {0xff010100, 0xff020204, 0x00000100}, 0xff010202},
      {"v_sad_u8 $r, $a, $b, 1", {0x01ff0005, 0x0300000a}, 263},
      {"v_sad_hi_u8 $r, $a, $b, 1", {5, 2}, 0x30001},
      {"v_sad_u16 $r, $a, $b, 1", {0x01000005, 0x00000007}, 259},
      {"v_sad_u32 $r, $a, $b, 1", {1, 0xffffffff}, 0xffffffff},
      {"v_msad_u8 $r, $a, $b, 1", {0x01ff0005, 0x0300000a}, 8},
      {"v_qsad_pk_u16_u8 $R, $A, $b, $C", {0x0807060504030201, 0, 1}, 0x00160012000e000b},
      {"v_cvt_pk_i16_i32 $r, $a, $b", {0x12345, 0xfffffffe}, 0xfffe7fff},
      {"v_sat_pk_u8_i16 $r, $a", {0x0100ffff}, 0xff00},
  });
}

TEST_CASE("Narrow multiplies, dot products and packed integers match worked examples") {
  checkVectorExamples({
      {"v_mul_u32_u24 $r, $a, $b", {0x01ffffff, 2}, 0x01fffffe},
      {"v_mul_i32_i24 $r, $a, $b", {0x01ffffff, 2}, 0xfffffffe},
      {"v_mul_hi_u32_u24 $r, $a, $b", {0xffffff, 0xffffff}, 0xffff},
      {"v_mad_i32_i24 $r, $a, $b, $c", {0xfffffd, 2, 10}, 4},
      {"v_mad_i32_i16 $r, $a, $b, $c op_sel:[1,0,0,0]", {0xfffd0000, 2, 0x10000}, 0xfffa},
      {"v_dot2_i32_i16 $r, $a, $b, 1", {0xffff0002, 0x00030004}, 6},
      {"v_dot2_u32_u16 $r, $a, $a, 0 clamp", {0xffffffff}, 0xffffffff},
      {"v_dot4_i32_i8 $r, $a, $b, 1", {0xff020304, 0x05060708}, 61},
      {"v_dot4_u32_u8 $r, $a, $b, 1", {0xff020304, 0x05060708}, 1341},
      {"v_dot4c_i32_i8 $r, $a, $b", {0xff020304, 0x05060708, 0, 2}, 62},
      {"v_dot8_i32_i4 $r, $a, $b, 0", {0xf0000021, 0x70000033}, 2},
      {"v_pk_add_u16 $r, $a, $b", {0x0001ffff, 0x00020001}, 0x00030000},
      {"v_pk_sub_i16 $r, $a, $b clamp", {0x80000005, 0x00010007}, 0x8000fffe},
      // v_pk_add_u16 $r, $a with the literal 0xffff, which must not be taken for the constant -1.
      {".long 0xcc0a4008, 0x1801ff02, 0xffff", {0x00010001}, 0x00010000},
      {"v_pk_lshlrev_b16 $r, 4, $a op_sel_hi:[0,1]", {0x12345678}, 0x23406780},
      {"v_pk_mul_lo_u16 $r, $a, $b", {0xffff0003, 0xffff0005}, 0x0001000f},
      {"v_pk_max_i16 $r, $a, $b", {0xffff0003, 0x00010002}, 0x00010003},
  });
}

TEST_CASE("SDWA selects parts of the sources and of the destination") {
  checkVectorExamples({
      {"v_add_nc_u32_sdwa $r, $a, $b src0_sel:BYTE_1 src1_sel:WORD_1",
       {0x1234ff78, 0x01000005},
       0x1ff},
      {"v_add_nc_u32_sdwa $r, sext($a), 3 src0_sel:BYTE_1", {0x1234ff78}, 2},
      {"v_mov_b32_sdwa $r, $a dst_sel:BYTE_1 dst_unused:UNUSED_PAD",
       {0x1284, 0, 0, 0x11111111},
       0x8400},
      {"v_mov_b32_sdwa $r, $a dst_sel:BYTE_1 dst_unused:UNUSED_SEXT",
       {0x1284, 0, 0, 0x11111111},
       0xffff8400},
      {"v_mov_b32_sdwa $r, $a dst_sel:BYTE_1 dst_unused:UNUSED_PRESERVE",
       {0x1284, 0, 0, 0x11111111},
       0x11118411},
      {"v_cmp_eq_u16_sdwa vcc_lo, $a, $b src0_sel:BYTE_0 src1_sel:BYTE_3",
       {0x1234, 0x34000000},
       0,
       1},
  });
}

}  // namespace softgpu::isa::test
