// What a HIP program sees, and is told, on the software GPU.

#include <catch2/generators/catch_generators.hpp>
#include <csignal>

#include "support/shell.hh"

using namespace support;

namespace {

constexpr int kAborted = 128 + SIGABRT;
const auto kFinished = ContainsSubstring("the last cell is 49");

std::string specimen(const std::string& options, const std::string& scenario = "") {
  return program("softgpu") + options + " " + program("SoftgpuSpecimen") + scenario;
}

}  // namespace

TEST_CASE("A program sees the machine that the options describe, and a flag beats its variable") {
  const Outcome outcome =
      Scratch().run("SOFTGPU_DEVICES=5 SOFTGPU_MEMORY=512 " + specimen("--devices 3"));
  CHECK_THAT(outcome.output, ContainsSubstring("3 x hip-cts software GPU, 512 MiB") && kFinished);
  CHECK(outcome.status == 0);
}

TEST_CASE("A kernel may use managed memory, and a peer's once that is enabled") {
  const std::string scenario = GENERATE("managed", "peer-enabled");
  CHECK_THAT(Scratch().run(specimen("--devices 2", scenario)).output, kFinished);
}

TEST_CASE("A bad access names the kernel, address and work-item, and HIP aborts") {
  const auto [scenario, workItem] = GENERATE(table<std::string, std::string>({
      {"overrun", "work-item (49, 0, 0) of workgroup (1, 0, 0)"},
      {"host", "work-item (0, 0, 0)"},
      {"freed", "work-item (0, 0, 0)"},
      {"managed-freed", "work-item (0, 0, 0)"},
      {"peer", "work-item (0, 0, 0)"},
  }));
  const Outcome outcome = Scratch().run(specimen("--devices 2", scenario));
  CHECK_THAT(outcome.output, ContainsSubstring("number(int*)") && ContainsSubstring("at 0x") &&
                                 ContainsSubstring(workItem));
  CHECK(outcome.status == kAborted);
}

TEST_CASE("A trap reaches HIP as an exception") {
  const Outcome outcome = Scratch().run(specimen("", "trap"));
  CHECK_THAT(outcome.output, ContainsSubstring("trap()") && ContainsSubstring("ERROR_EXCEPTION"));
  CHECK(outcome.status == kAborted);
}

TEST_CASE("What the software GPU lacks is named, with a status of its own") {
  const auto [command, name] = GENERATE(table<std::string, std::string>({
      {specimen("", "graphics"), "v_mullit_f32"},
      {"ulimit -f 100000 && " + specimen(""), "ulimit -f"},
      {"cp " + quote(FUTURE_HIP) + " . && LD_PRELOAD=./libamdhip64.so " + specimen(""),
       "not implemented: hsa_amd_not_yet_invented"},
  }));
  const Outcome outcome = Scratch().run(command);
  CHECK_THAT(outcome.output, ContainsSubstring(name));
  CHECK(outcome.status == 70);
}

TEST_CASE("--stats and --trace name each kernel") {
  const Scratch scratch;
  CHECK_THAT(scratch.run(specimen("--stats") + "2>&1 | grep -E '^softgpu: +2 '").output,
             ContainsSubstring("number(int*)"));
  CHECK_THAT(scratch.run(specimen("--trace")).output,
             ContainsSubstring("hsa_queue_create = 0x0") &&
                 ContainsSubstring("number(int*) on 100x1x1 work-items in groups of 50x1x1"));
}

#if HAS_BLIT_CACHE
TEST_CASE("The blit cache spares the compiler, and survives damage") {
  const Scratch scratch;
  const auto run = [&](const std::string& options) {
    const std::string logged = "AMD_COMGR_REDIRECT_LOGS=stderr AMD_COMGR_EMIT_VERBOSE_LOGS=1 ";
    return scratch.run("XDG_CACHE_HOME=\"$PWD/cache\" " + logged + specimen(options)).output;
  };
  const auto compiled = ContainsSubstring("CODEGEN_BC_TO_RELOCATABLE");
  CHECK_THAT(run(""), compiled && kFinished);
  CHECK_THAT(run(""), !compiled && kFinished);
  CHECK_THAT(run("--no-cache"), compiled && kFinished);
  REQUIRE(scratch.run("truncate -s 500 cache/softgpu/*").status == 0);
  CHECK_THAT(run(""), compiled && kFinished);
  REQUIRE(scratch.run("rm -r cache && touch cache").status == 0);
  CHECK_THAT(run(""), compiled && kFinished);
}
#endif
