#include <catch2/catch_test_macros.hpp>

#include "test_gpu.hh"

namespace softgpu::isa::test {

TEST_CASE("Scalar carries chain into 64-bit sums and differences") {
  checkAll(evaluateScalar("s_add_u32 s16, s10, s12; s_addc_u32 s17, s11, s13", randomSamples(2000)),
           [](const Sample& s) { return s.result == s.a + s.b && s.flag == (s.result < s.a); });
  checkAll(evaluateScalar("s_sub_u32 s16, s10, s12; s_subb_u32 s17, s11, s13", randomSamples(2000)),
           [](const Sample& s) { return s.result == s.a - s.b && s.flag == (s.a < s.b); });
}

TEST_CASE("Scalar instructions match worked examples, SCC included") {
  checkScalarExamples({
      {"s_add_i32 $r, $a, $b", {0x7fffffff, 1}, 0x80000000, 1},
      {"s_add_i32 $r, $a, $b", {0xffffffff, 1, 0, 0, 1}, 0, 0},
      {"s_sub_i32 $r, $a, $b", {0x80000000, 1}, 0x7fffffff, 1},
      {"s_mul_i32 $r, $a, -3", {5, 0, 0, 0, 1}, 0xfffffff1, 1},
      {"s_mul_hi_u32 $r, $a, $b", {0xffffffff, 2}, 1},
      {"s_mul_hi_i32 $r, $a, $b", {0xffffffff, 2}, 0xffffffff},
      {"s_min_i32 $r, $a, $b", {0xffffffff, 2}, 0xffffffff, 1},
      {"s_min_u32 $r, $a, $b", {0xffffffff, 2}, 2, 0},
      {"s_abs_i32 $r, $a", {0x80000000}, 0x80000000, 1},
      {"s_absdiff_i32 $r, $a, $b", {2, 5}, 3, 1},
      {"s_lshl2_add_u32 $r, $a, $b", {0x40000001, 1}, 5, 1},
      {"s_movk_i32 $r, 0x8000", {}, 0xffff8000},
      {"s_addk_i32 $r, 0xffff", {0, 0, 0, 5}, 4},
      {"s_mulk_i32 $r, 0xfffe", {0, 0, 0, 5}, 0xfffffff6},
      {"s_cmpk_lt_u32 $a, 0x8000", {0x9000, 0, 0, 0, 1}, 0, 0},
      {"s_cmpk_gt_i32 $a, 0x8000", {0}, 0, 1},
      {"s_cmp_lt_i32 $a, $b", {0xffffffff, 0}, 0, 1},
      {"s_cmp_eq_u64 $A, $B", {0x100000005, 5, 0, 0, 1}, 0, 0},
      {"s_bitcmp1_b64 $A, 32", {0x100000000}, 0, 1},
      {"s_cselect_b64 $R, $A, -1", {5}, 0xffffffffffffffff},
      {"s_cmov_b32 $r, $a", {5, 0, 0, 7}, 7},
      {"s_mov_b64 $R, 0xffffff00", {}, 0xffffff00},
      {"s_mov_b64 $R, 1.0", {}, 0x3ff0000000000000},
      {"s_mov_b32 null, 5; s_mov_b32 $r, null", {0, 0, 0, 7}, 0},
      {"s_andn2_b32 $r, $a, $b", {0x100000003, 3, 0, 0, 1}, 0, 0},
      {"s_orn2_b32 $r, $a, $b", {1, 3}, 0xfffffffd, 1},
      {"s_xor_b64 $R, $A, $B", {0x100000003, 3}, 0x100000000, 1},
      {"s_lshl_b64 $R, $A, 65", {0x80000000}, 0x100000000, 1},
      {"s_ashr_i32 $r, $a, 4", {0x80000000}, 0xf8000000, 1},
      {"s_bfe_u32 $r, $a, 0xc0008", {0x12f45678}, 0x456, 1},
      {"s_bfe_i64 $R, $A, 0x200000", {0x180000000}, 0xffffffff80000000, 1},
      {"s_bfm_b64 $R, 4, 30", {}, 0x3c0000000},
      {"s_brev_b64 $R, $A", {0x12345678}, 0x1e6a2c4800000000},
      {"s_bcnt1_i32_b64 $r, $A", {0xf0000000f}, 8, 1},
      {"s_ff1_i32_b64 $r, $A", {0x300000000}, 32},
      {"s_ff0_i32_b32 $r, $a", {0xffffffff}, 0xffffffff},
      {"s_flbit_i32_b32 $r, $a", {0x10000}, 15},
      {"s_flbit_i32 $r, $a", {0xfff00000}, 12},
      {"s_bitset1_b32 $r, 35", {0, 0, 0, 1}, 9},
      {"s_sext_i32_i8 $r, $a", {0x1280}, 0xffffff80},
      {"s_pack_lh_b32_b16 $r, $a, $b", {0x11112222, 0x33334444}, 0x33332222},
      {"s_wqm_b32 $r, $a", {0x80000210}, 0xf0000ff0, 1},
      {"s_bitreplicate_b64_b32 $R, $a", {0x80000005}, 0xc000000000000033},
      {"s_mov_b32 m0, 2; s_movrels_b32 $r, $a", {1, 2}, 2},
      {"s_mov_b32 m0, 6; s_movreld_b64 $A, $B", {1, 0x200000003}, 0x200000003},
  });
}

TEST_CASE("The saveexec forms save the old mask and combine it with their source") {
  checkScalarExamples({
      {"s_mov_b32 exec_lo, 12; s_and_saveexec_b32 s16, 10; s_mov_b32 s17, exec_lo",
       {},
       0x80000000c,
       1},
      {"s_mov_b32 exec_lo, 12; s_andn2_saveexec_b32 s16, 10; s_mov_b32 s17, exec_lo",
       {},
       0x20000000c,
       1},
      {"s_mov_b32 exec_lo, 12; s_andn1_saveexec_b32 s16, 10; s_mov_b32 s17, exec_lo",
       {},
       0x40000000c,
       1},
      {"s_mov_b32 exec_lo, 12; s_xor_saveexec_b32 s16, 12; s_mov_b32 s17, exec_lo", {}, 0xc, 0},
  });
}

TEST_CASE("Branches, calls and hardware registers match worked examples") {
  checkScalarExamples({
      {"again: s_add_u32 $r, $r, $a; s_sub_u32 $a, $a, 1; s_cbranch_scc0 again", {4}, 10, 1},
      {"s_mov_b64 vcc, $A; s_cbranch_vccz skip; s_mov_b32 $r, 1; skip:", {0x100000000}, 0},
      {"s_mov_b32 exec_lo, 0; s_cbranch_execnz skip; s_mov_b32 $r, 1; skip:", {}, 1},
      {"s_call_b64 $A, callee; s_branch out; callee: s_mov_b32 $r, 7; s_setpc_b64 $A; out:", {}, 7},
      {"s_getpc_b64 $A; s_getpc_b64 $B; s_sub_u32 $r, $b, $a", {}, 4},
      {"s_getreg_b32 $r, hwreg(HW_REG_MODE, 4, 6)", {}, 0x3f},
      {"s_getreg_b32 $r, hwreg(HW_REG_SH_MEM_BASES, 16, 16)", {}, kSharedAperture >> 48},
      {"s_mov_b64 $R, src_private_base", {}, kPrivateAperture},
      {"s_memtime $A; s_sleep 1; s_memtime $B; s_cmp_lg_u64 $A, $B", {}, 0, 1},
  });
}

}  // namespace softgpu::isa::test
