#include <fmt/core.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cfenv>
#include <future>

#include "test_gpu.hh"

namespace softgpu::isa::test {
namespace {

// Spins until the buffer's first word reaches `count`.
std::string spinUntil(unsigned count, const char* load = "global_load_dword v11, v10, s[4:5] glc") {
  return fmt::format(
      "v_mov_b32 v10, 0; spin: {}; v_cmp_gt_u32 vcc_lo, {}, v11; s_cbranch_vccnz spin;", load,
      count);
}

const std::string kCountWorkItem =
    "v_mov_b32 v10, 0; v_mov_b32 v11, 1; global_atomic_add v10, v11, s[4:5];";

}  // namespace

TEST_CASE("Each work-item of a ragged grid runs once, with its own ids") {
  const unsigned waveSize = GENERATE(32, 64);
  std::vector<U32> visits(23 * 11 * 7);
  TestGpu().run({.source = R"(
      v_mad_u32_u24 v0, s6, 5, v0; v_mad_u32_u24 v1, s7, 4, v1; v_mad_u32_u24 v2, s8, 6, v2
      v_mad_u32_u24 v1, v2, 11, v1; v_mad_u32_u24 v0, v1, 23, v0; v_lshlrev_b32 v0, 2, v0
      v_mov_b32 v1, 1; global_atomic_add v0, v1, s[4:5])",
                 .grid = {23, 11, 7},
                 .workgroup = {5, 4, 6},
                 .waveSize = waveSize},
                visits);
  CHECK(visits == std::vector<U32>(visits.size(), 1));
}

TEST_CASE("A barrier waits for every wave that has not ended") {
  const unsigned waveSize = GENERATE(32, 64);
  std::vector<U32> mirrored(512);
  TestGpu().run({.source = R"(
      v_cmpx_gt_u32 512, v0; s_cbranch_execz out
      v_lshlrev_b32 v1, 2, v0; ds_write_b32 v1, v0; s_barrier
      v_sub_nc_u32 v2, 2044, v1; ds_read_b32 v0, v2; global_store_dword v1, v0, s[4:5]; out:)",
                 .grid = {1024, 1, 1},
                 .workgroup = {1024, 1, 1},
                 .waveSize = waveSize,
                 .sharedSize = 2048},
                mirrored);
  for (U32 i = 0; i < 512; ++i) REQUIRE(mirrored[i] == 511 - i);
}

TEST_CASE("Waves and workgroups that spin on each other all make progress on one thread") {
  // The second kind of load gives no hint that it is polling.
  const char* load =
      GENERATE("global_load_dword v11, v10, s[4:5] glc", "global_load_dword v11, v10, s[4:5]");
  std::vector<U32> count{0};
  TestGpu().run({.source = kCountWorkItem + spinUntil(256, load),
                 .grid = {256, 1, 1},
                 .workgroup = {64, 1, 1},
                 .threads = 1},
                count);
  CHECK(count[0] == 256);
}

TEST_CASE("A global barrier holds every workgroup of a cooperative launch, each time") {
  constexpr U32 kWorkgroups = 300;
  const unsigned threads = GENERATE(1, 3);
  const std::string others = fmt::format("s_mov_b32 m0, 0; v_mov_b32 v20, {};", kWorkgroups - 1);
  const std::string round = kCountWorkItem + R"(
      ds_gws_barrier v20 gds; global_load_dword v12, v10, s[4:5] glc; ds_gws_barrier v20 gds
      v_add_nc_u32 v21, v21, v12;)";
  std::vector<U32> buffer(1 + kWorkgroups);
  TestGpu gpu;
  gpu.run({others + "ds_gws_init v20 gds"}, buffer);
  gpu.run({.source = others + "v_mov_b32 v21, 0;" + round + round +
                     "v_lshlrev_b32 v0, 2, s6; global_store_dword v0, v21, s[4:5] offset:4",
           .grid = {kWorkgroups, 1, 1},
           .workgroup = {1, 1, 1},
           .cooperative = true,
           .threads = threads},
          buffer);
  for (U32 i = 1; i <= kWorkgroups; ++i) REQUIRE(buffer[i] == 3 * kWorkgroups);
}

TEST_CASE("A kernel that waits does not hold up the kernel that will release it") {
  std::vector<U32> count{0};
  TestGpu waiter;
  auto waiting = std::async(std::launch::async, [&] {
    waiter.run({.source = "s_sendmsg sendmsg(MSG_INTERRUPT);" + spinUntil(1 << 20),
                .grid = {1 << 14, 1, 1}},
               count);
  });
  while (waiter.interrupts < 100) std::this_thread::yield();
  TestGpu().run({.source = kCountWorkItem, .grid = {1 << 20, 1, 1}}, count);
  waiting.get();
  CHECK(waiter.interrupts == 512);
}

TEST_CASE("An endless kernel can be cancelled") {
  std::vector<U32> unused;
  TestGpu gpu;
  auto running = std::async(std::launch::async, [&] {
    return gpu.tryRun({"s_sendmsg sendmsg(MSG_INTERRUPT); forever: s_branch forever"}, unused);
  });
  while (gpu.interrupts == 0) std::this_thread::yield();
  gpu.cancelled = true;
  CHECK(!running.get().fault);
}

TEST_CASE("A trap in one workgroup stops those that would wait for ever") {
  std::vector<U32> never{0};
  const auto fault =
      TestGpu()
          .tryRun(
              {.source = "s_cmp_eq_u32 s6, 5; s_cbranch_scc0 wait; s_trap 2; wait:" + spinUntil(1),
               .grid = {1024, 1, 1}},
              never)
          .fault;
  REQUIRE(fault);
  CHECK(fault->kind() == FaultKind::kTrap);
}

TEST_CASE("A kernel neither sees nor changes the host thread's rounding mode") {
  std::fesetround(FE_UPWARD);
  const U64 sum = evaluateVector("v_add_f32 $r, 1.0, $a", {{1}})[0].result;
  const int modeAfterwards = std::fegetround();
  std::fesetround(FE_TONEAREST);
  CHECK(sum == 0x3f800000);
  CHECK(modeAfterwards == FE_UPWARD);
}

TEST_CASE("Lane-instructions count only the active lanes") {
  std::vector<U32> unused;
  const DispatchResult result =
      TestGpu().tryRun({"s_mov_b32 exec_lo, 7; v_nop", {40, 1, 1}}, unused);
  CHECK(result.waveInstructions == 6);
  CHECK(result.laneInstructions == 40 + 4 * 3);
}

}  // namespace softgpu::isa::test
