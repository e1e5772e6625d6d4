#include <fmt/core.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <numeric>

#include "test_gpu.hh"

namespace softgpu::isa::test {
namespace {

using Catch::Matchers::ContainsSubstring;

// The message of the memory fault that a kernel with a buffer of 128 bytes must end in.
std::string memoryFaultOf(const Kernel& kernel) {
  CAPTURE(kernel.source);
  std::vector<U32> buffer(32);
  const auto fault = TestGpu().tryRun(kernel, buffer).fault;
  REQUIRE(fault);
  CHECK(fault->kind() == FaultKind::kMemoryAccess);
  CHECK(buffer == std::vector<U32>(32));
  return fault->what();
}

struct AtomicExample {
  const char* globalName;
  const char* sharedName;
  U32 before, operand, after;
};

}  // namespace

// In these examples, v0 is the offset of the lane's own sample: a at 0, b at 8 and c at 16.
TEST_CASE("Loads and stores of every size extend or keep the right bits") {
  constexpr U64 kBytes = 0x8877665544332281, kOld = 0x11111111;
  checkVectorExamples({
      {"global_load_ubyte $r, v0, s[4:5]", {kBytes, 0, 0, kOld}, 0x81},
      {"global_load_sbyte $r, v0, s[4:5]", {kBytes}, 0xffffff81},
      {"global_load_ushort $r, v0, s[4:5] offset:1", {kBytes}, 0x3322},
      {"global_load_sshort $r, v0, s[4:5] offset:6", {kBytes}, 0xffff8877},
      {"global_load_sbyte_d16 $r, v0, s[4:5]", {kBytes, 0, 0, kOld}, 0x1111ff81},
      {"global_load_ubyte_d16_hi $r, v0, s[4:5]", {kBytes, 0, 0, kOld}, 0x00811111},
      {"global_load_short_d16_hi $r, v0, s[4:5]", {kBytes, 0, 0, kOld}, 0x22811111},
      {"global_load_dwordx3 v[7:9], v0, s[4:5]", {kBytes, 5}, 0x588776655},
      {"v_add_nc_u32 v1, 8, v0; global_load_dwordx2 $R, v1, s[4:5] offset:-8", {kBytes}, kBytes},
      {"global_store_byte v0, $b, s[4:5] offset:1; global_load_dword $r, v0, s[4:5]",
       {kOld, kBytes},
       0x11118111},
      {"global_store_short_d16_hi v0, $b, s[4:5]; global_load_dword $r, v0, s[4:5]",
       {kOld, kBytes},
       0x11114433},
      {"s_load_dwordx2 s[20:21], s[4:5], 8; v_lshlrev_b64 $R, 0, s[20:21]", {0, kBytes}, kBytes},
      {"s_mov_b32 s20, 4; s_load_dword s20, s[4:5], s20 offset:8; v_mov_b32 $r, s20",
       {0, kBytes},
       0x88776655},
  });
}

TEST_CASE("Adjacent and scattered lanes copy the same bytes") {
  const unsigned words = GENERATE(1, 2, 3, 4);
  const unsigned reversal = GENERATE(0, 31);
  std::vector<U32> buffer(64 * words);
  std::iota(buffer.begin(), buffer.begin() + 32 * words, 1);
  const std::string size = words == 1 ? "" : fmt::format("x{}", words);
  TestGpu().run({fmt::format(R"(
      v_xor_b32 v1, {0}, v0; v_mul_lo_u32 v1, {1}, v1; v_mul_lo_u32 v0, {1}, v0
      global_load_dword{2} v[10:{3}], v1, s[4:5]
      global_store_dword{2} v0, v[10:{3}], s[4:5] offset:{4})",
                             reversal, 4 * words, size, 9 + words, 128 * words)},
                buffer);
  for (U32 i = 0; i < 32 * words; ++i) {
    REQUIRE(buffer[32 * words + i] == (i / words ^ reversal) * words + i % words + 1);
  }
}

TEST_CASE("Every way of addressing LDS and scratch reaches the same bytes") {
  const unsigned size = GENERATE(32, 64);
  const std::string flatPrivate =
      "s_mov_b64 s[20:21], src_private_base; v_mov_b32 v4, 12; v_mov_b32 v5, s21;";
  const std::string flatShared =
      "s_mov_b64 s[20:21], src_shared_base; v_mov_b32 v4, v99; v_mov_b32 v5, s21;";
  // A buffer's scalar offset counts the bytes of the whole wave.
  const std::string frame = fmt::format("s_mov_b32 s33, {};", 8 * size);
  const std::string source = GENERATE_COPY(
      frame + "buffer_store_dword v1, off, s[0:3], s33 offset:4;" + flatPrivate +
          "flat_load_dword v2, v[4:5]",
      flatPrivate +
          "flat_store_dword v[4:5], v1 offset:4; buffer_load_dword v2, v4, s[0:3], 0 offen "
          "offset:4",
      flatPrivate + "scratch_store_dword v4, v1, off; flat_load_dword v2, v[4:5]",
      flatShared + "ds_write_b32 v99, v1 offset:256; flat_load_dword v2, v[4:5] offset:256",
      std::string("ds_write2st64_b32 v99, v0, v1 offset0:1 offset1:2; ds_read2_b32 v[1:2], v99 "
                  "offset0:64 offset1:128"));
  CAPTURE(source);
  std::vector<U32> expected(size);
  std::iota(expected.begin(), expected.end(), 100);
  CHECK(runWave(source, size) == expected);
}

TEST_CASE("One flat access may reach LDS in some lanes and scratch in others") {
  const auto results = runWave(R"(
      ds_write_b32 v99, v0; buffer_store_dword v1, off, s[0:3], 0
      s_mov_b64 s[20:21], src_shared_base; s_mov_b64 s[22:23], src_private_base
      v_cmp_gt_u32 vcc_lo, 16, v0; v_mov_b32 v5, s21
      v_cndmask_b32 v4, 0, v99, vcc_lo; v_cndmask_b32 v5, s23, v5, vcc_lo
      flat_load_dword v2, v[4:5])");
  for (U32 lane = 0; lane < 32; ++lane) CHECK(results[lane] == (lane < 16 ? lane : 100 + lane));
}

TEST_CASE("Atomics store the combined value and return the old one") {
  constexpr U32 kOne = 0x3f800000, kMinusTwo = 0xc0000000;
  constexpr AtomicExample kExamples[] = {{"swap", "wrxchg_rtn_b32", 5, 7, 7},
                                         {"add", "add_rtn_u32", 5, 7, 12},
                                         {"sub", "sub_rtn_u32", 5, 7, ~1U},
                                         {"and", "and_rtn_b32", 12, 10, 8},
                                         {"or", "or_rtn_b32", 12, 10, 14},
                                         {"xor", "xor_rtn_b32", 12, 10, 6},
                                         {"umin", "min_rtn_u32", 5, ~0U, 5},
                                         {"smin", "min_rtn_i32", 5, ~0U, ~0U},
                                         {"umax", "max_rtn_u32", 5, ~0U, ~0U},
                                         {"smax", "max_rtn_i32", 5, ~0U, 5},
                                         {"inc", "inc_rtn_u32", 6, 7, 7},
                                         {"inc", "inc_rtn_u32", 7, 7, 0},
                                         {"dec", "dec_rtn_u32", 0, 7, 7},
                                         {"dec", "dec_rtn_u32", 8, 7, 7},
                                         {"dec", "dec_rtn_u32", 7, 7, 6},
                                         {"fmin", "min_rtn_f32", kOne, kMinusTwo, kMinusTwo},
                                         {"fmax", "max_rtn_f32", kOne, 0x7fc00000, kOne}};
  for (const AtomicExample& example : kExamples) {
    CAPTURE(example.globalName, example.before);
    const Sample global =
        evaluateVector(fmt::format("global_atomic_{} $r, v0, $b, s[4:5] glc", example.globalName),
                       {{example.before, example.operand}})[0];
    CHECK(global.result == example.before);
    CHECK(global.a == example.after);
    // Lane 0 keeps what was returned, and lane 1 what was stored.
    const auto shared = runWave(fmt::format(R"(
        v_mov_b32 v3, {}; v_mov_b32 v4, {}; ds_write_b32 v99, v3; ds_{} v2, v99, v4
        s_mov_b32 exec_lo, 2; ds_read_b32 v2, v99)",
                                            example.before, example.operand, example.sharedName));
    CHECK(shared[0] == example.before);
    CHECK(shared[1] == example.after);
  }
}

TEST_CASE("The two compare-and-swaps take their operands in opposite orders") {
  const auto global = evaluateVector("global_atomic_cmpswap_x2 $R, v0, v[4:7], s[4:5] glc",
                                     {{5, U64{7} << 32, 5}, {5, 7, 5 + (U64{1} << 32)}});
  CHECK(global[0].a == U64{7} << 32);
  CHECK(global[1].a == 5);
  const auto shared = runWave(
      "v_mov_b32 v3, 3; ds_write_b32 v99, v3; ds_cmpst_b32 v99, v0, v1; ds_read_b32 v2, v99");
  CHECK(shared[3] == 103);
  CHECK(shared[4] == 3);
}

TEST_CASE("No atomic update is lost between threads") {
  std::vector<U64> sum{0};
  TestGpu().run({.source = "v_mov_b32 v1, 0; v_mov_b32 v2, -1; v_mov_b32 v3, 0; "
                           "global_atomic_add_x2 v1, v[2:3], s[4:5]",
                 .grid = {1 << 20, 1, 1},
                 .threads = 4},
                sum);
  CHECK(sum[0] == U64{0xffffffff} << 20);
}

TEST_CASE(
    "A stray access names the kernel, the work-item and the instruction, and writes nothing") {
  const std::string message =
      memoryFaultOf({.source = "s_cmp_eq_u32 s7, 2; s_cbranch_scc0 out; v_lshl_add_u32 v0, v1, 4, "
                               "v0; v_mul_lo_u32 v0, v0, 5"
                               "; global_store_dword v0, v0, s[4:5]; out:",
                     .grid = {16, 6, 1},
                     .workgroup = {16, 2, 1}});
  CHECK_THAT(message, ContainsSubstring("kernel specimen: write of 4 bytes at 0x"));
  CHECK_THAT(message, ContainsSubstring("runs past the end of its allocation"));
  CHECK_THAT(message, ContainsSubstring("work-item (9, 1, 0) of workgroup (0, 2, 0)"));
  CHECK_THAT(message, ContainsSubstring("global_store_dword v0, v0, s[4:5]"));
}

TEST_CASE("Memory is reached at its host address when the kernel sees it at another") {
  std::vector<U32> buffer{7, 8, 0};
  TestGpu().run({.source = R"(
      s_load_dword s20, s[4:5], 0; v_mov_b32 v0, 0; global_load_dword v1, v0, s[4:5] offset:4
      v_add_nc_u32 v1, s20, v1; global_atomic_add v0, v1, s[4:5] offset:8)",
                 .hostOffset = U64{1} << 40},
                buffer);
  CHECK(buffer[2] == 32 * 15);
}

TEST_CASE("Every kind of stray access is a fault") {
  const auto check = [](const Kernel& kernel, const char* expected) {
    CHECK_THAT(memoryFaultOf(kernel), ContainsSubstring(expected));
  };
  check({"global_load_ubyte v1, v0, s[4:5] offset:-1"}, "outside every allocation");
  check({"v_mov_b32 v1, 0; flat_load_dword v1, v[0:1]"}, "read of 4 bytes at 0x0,");
  check({"s_load_dword s20, s[4:5], 128"}, "outside every allocation");
  check({"v_mov_b32 v0, 2; global_atomic_add v0, v0, s[4:5]"}, "misaligned");
  check({.source = "global_store_byte v0, v0, s[4:5]", .isBufferWritable = false}, "read-only");
  check({.source = "ds_write_b16 v0, v0", .sharedSize = 32},
        "at 0x1f, which is outside the 32 bytes of LDS");
  check({.source = "buffer_load_dword v0, off, s[0:3], 0 offset:16", .scratchSize = 16},
        "outside the 16 bytes of scratch");
  check({.source = "global_load_dword v1, v0, s[4:5] offset:88",
         .grid = {64, 1, 1},
         .workgroup = {64, 1, 1},
         .waveSize = 64},
        "work-item (37, 0, 0)");
  check({"s_setpc_b64 s[4:5]"}, "not in the kernel's code object");
}

TEST_CASE("Inactive lanes and the tail of a widened scalar load are not faults") {
  std::vector<U32> buffer{7, 8};
  TestGpu().run({R"(
      s_load_dwordx4 s[20:23], s[4:5], 4; s_add_u32 s20, s20, s23; v_mov_b32 v1, s20
      s_mov_b32 exec_lo, 1; global_store_dword v0, v1, s[4:5])"},
                buffer);
  CHECK(buffer == std::vector<U32>{8, 8});
}

}  // namespace softgpu::isa::test
