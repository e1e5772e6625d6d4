#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "test_gpu.hh"

namespace softgpu::isa::test {
namespace {

constexpr U32 kUntouched = 999;

void checkLanes(const std::string& instructions, unsigned waveSize,
                const std::function<U32(U32 lane)>& expectedIn) {
  CAPTURE(instructions, waveSize);
  std::vector<U32> expected;
  for (U32 lane = 0; lane < waveSize; ++lane) expected.push_back(expectedIn(lane));
  CHECK(runWave(instructions, waveSize) == expected);
}

// Turns off the odd lanes.
const std::string kEvenLanes = "v_and_b32 v3, 1, v0; v_cmpx_eq_u32 0, v3;";

}  // namespace

TEST_CASE("Inactive lanes keep their registers and have no mask bits") {
  const unsigned size = GENERATE(32, 64);
  checkLanes(kEvenLanes + "v_mov_b32 v2, v1", size,
             [](U32 i) { return i % 2 ? kUntouched : 100 + i; });
  checkLanes(
      kEvenLanes + "v_cmp_lt_u32 s20, 4, v0; s_mov_b64 exec, s[98:99]; v_cndmask_b32 v2, 0, 1, s20",
      size, [](U32 i) { return i % 2 == 0 && i > 4; });
}

TEST_CASE("A wave of 64 reads a scalar before its own mask overwrites it") {
  checkLanes("s_mov_b32 s20, 40; v_cmp_gt_u32 s20, s20, v0; v_cndmask_b32 v2, 0, 1, s20", 64,
             [](U32 i) { return i < 40; });
}

TEST_CASE("Scalars and lanes exchange values") {
  const unsigned size = GENERATE(32, 64);
  checkLanes("v_readlane_b32 s20, v1, 45; v_mov_b32 v2, s20", size,
             [=](U32) { return 100 + 45 % size; });
  checkLanes("v_writelane_b32 v2, 7, 45", size,
             [=](U32 i) { return i == 45 % size ? 7 : kUntouched; });
  checkLanes(
      "v_cmpx_lt_u32 36, v0; v_readfirstlane_b32 s20, v1; s_mov_b64 exec, s[98:99]; v_mov_b32 v2, "
      "s20",
      size, [=](U32) { return size == 64 ? 137 : 100; });
  checkLanes("v_mbcnt_lo_u32_b32 v2, -1, 0; v_mbcnt_hi_u32_b32 v2, -1, v2", size,
             [](U32 i) { return i; });
  checkLanes("v_swap_b32 v1, v2", size, [](U32 i) { return 100 + i; });
  checkLanes("s_mov_b32 m0, 1; v_movrels_b32 v2, v0", size, [](U32 i) { return 100 + i; });
  checkLanes("s_mov_b32 m0, 2; v_movreld_b32 v0, 5", size, [](U32) { return 5; });
  checkLanes("s_mov_b32 m0, 300; v_movrels_b32 v2, v1", size, [](U32 i) { return i; });
}

TEST_CASE("DPP reads from another lane of the row") {
  const unsigned size = GENERATE(32, 64);
  const auto check = [&](const std::string& control, U32 (*expected)(U32)) {
    checkLanes("v_mov_b32_dpp v2, v1 " + control, size, expected);
  };
  check("quad_perm:[1,0,3,2]", [](U32 i) { return 100 + (i ^ 1); });
  check("row_shl:3", [](U32 i) { return i % 16 < 13 ? 103 + i : kUntouched; });
  check("row_shr:3 bound_ctrl:1", [](U32 i) { return i % 16 >= 3 ? 97 + i : 0; });
  check("row_ror:1", [](U32 i) { return i % 16 == 0 ? 115 + i : 99 + i; });
  check("row_mirror", [](U32 i) { return 100 + i / 16 * 16 + 15 - i % 16; });
  check("row_half_mirror", [](U32 i) { return 100 + i / 8 * 8 + 7 - i % 8; });
  check("row_xmask:5", [](U32 i) { return 100 + (i ^ 5); });
  check("row_share:2 row_mask:0x6 bank_mask:0x1",
        [](U32 i) { return i >= 16 && i < 48 && i % 16 < 4 ? 102 + i / 16 * 16 : kUntouched; });
  check("dpp8:[7,7,7,7,0,0,0,0]", [](U32 i) { return 100 + i / 8 * 8 + (i % 8 < 4 ? 7 : 0); });

  const std::string fromOddLane = kEvenLanes + "v_add_nc_u32_dpp v2, v1, v0 row_xmask:1";
  checkLanes(fromOddLane, size, [](U32) { return kUntouched; });
  checkLanes(fromOddLane + " fi:1", size, [](U32 i) { return i % 2 ? kUntouched : 101 + 2 * i; });
}

TEST_CASE("Permutes and swizzles move values between lanes") {
  const unsigned size = GENERATE(32, 64);
  const std::string address = "v_lshlrev_b32 v3, 2, v0;";
  checkLanes(address + "ds_bpermute_b32 v2, v3, v1 offset:20", size,
             [=](U32 i) { return 100 + (i + 5) % size; });
  checkLanes(address + "ds_permute_b32 v2, v3, v1 offset:20", size,
             [=](U32 i) { return 100 + (i + size - 5) % size; });
  checkLanes(kEvenLanes + "ds_bpermute_b32 v2, v99, v1 offset:4", size,
             [](U32 i) { return i % 2 ? kUntouched : 0; });
  checkLanes("ds_swizzle_b32 v2, v1 offset:swizzle(SWAP,4)", size,
             [](U32 i) { return 100 + (i ^ 4); });
  checkLanes("ds_swizzle_b32 v2, v1 offset:swizzle(BROADCAST,8,3)", size,
             [](U32 i) { return 103 + i / 8 * 8; });
  checkLanes("ds_swizzle_b32 v2, v1 offset:swizzle(QUAD_PERM,3,2,1,0)", size,
             [](U32 i) { return 100 + (i ^ 3); });

  const std::string reversed = "s_mov_b32 s20, 0x89abcdef; s_mov_b32 s21, 0x01234567;";
  checkLanes(reversed + "v_permlane16_b32 v2, v1, s20, s21", size,
             [](U32 i) { return 100 + (i ^ 15); });
  checkLanes(reversed + "v_permlanex16_b32 v2, v1, s20, s21", size,
             [](U32 i) { return 100 + (i ^ 31); });
}

}  // namespace softgpu::isa::test
