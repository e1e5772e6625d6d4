#include <catch2/generators/catch_generators.hpp>

#include "support/shell.hh"

using namespace support;

namespace {

const std::string kLauncher = program("softgpu");
const std::string kShowEnvironment = R"(sh -c 'echo "$LD_PRELOAD|$HIP_CTS_LAUNCHER"')";

}  // namespace

TEST_CASE("The launcher's errors name their cause") {
  const auto [variables, arguments, status, message] =
      GENERATE(table<std::string, std::string, int, std::string>({
          {"", "", 64, "no PROGRAM"},
          {"", "--devices 0 true", 64, "--devices must be a whole number from 1 to 16, not '0'"},
          {"", "--threads -1 true", 64, "--threads"},
          {"", "--memory 1G true", 64, "--memory"},
          {"", "--devices", 64, "--devices"},
          {"", "--nonsense true", 64, "--nonsense"},
          {"SOFTGPU_TRACE=yes ", "true", 64, "SOFTGPU_TRACE"},
          {"", "./absent", 127, "cannot run './absent'"},
          {"", "/", 126, "cannot run '/'"},
      }));
  const Outcome outcome = Scratch().run(variables + kLauncher + arguments);
  CHECK_THAT(outcome.output, ContainsSubstring(message));
  CHECK(outcome.status == status);
}

TEST_CASE("The program's arguments and exit status pass through untouched") {
  const Outcome outcome = Scratch().run(
      kLauncher + R"(sh -c 'printf "<%s>" "$@"; exit 9' sh --help --devices '[a],[b]' '' -- ++)");
  CHECK(outcome.output == "<--help><--devices><[a],[b]><><--><++>");
  CHECK(outcome.status == 9);
}

TEST_CASE("A user's preload stays first, and a nested launch changes nothing") {
  const Scratch scratch;
  const std::string outer = "LD_PRELOAD=libm.so.6 " + kLauncher + "--devices 3 --stats ";
  const std::string once = scratch.run(outer + kShowEnvironment).output;
  CHECK(once.starts_with("libm.so.6:"));
  CHECK_THAT(once, ContainsSubstring("|env LD_PRELOAD=libm.so.6 "));
  CHECK(once.ends_with(" --devices 3 --stats\n"));
  CHECK(scratch.run(outer + kLauncher + kShowEnvironment).output == once);
}

TEST_CASE("HIP_CTS_LAUNCHER repeats the launch, even from a moved copy in an awkward folder") {
  const Scratch scratch;
  const fs::path tree = HIP_CTS_BUILD_TREE;
  fs::create_directories(scratch / "it's here/bin");
  fs::create_directories(scratch / "it's here/lib");
  fs::copy(tree / "bin/softgpu", scratch / "it's here/bin");
  fs::copy(tree / "lib/softgpu", scratch / "it's here/lib/softgpu");

  std::string repeat =
      scratch.run("\"it's here/bin/softgpu\" --devices 2 printenv HIP_CTS_LAUNCHER").output;
  repeat.back() = ' ';
  CHECK_THAT(scratch.run("cd / && " + repeat + program("SoftgpuSpecimen")).output,
             ContainsSubstring("2 x hip-cts software GPU"));

  fs::remove_all(scratch / "it's here/lib");
  CHECK_THAT(scratch.run(repeat + "true").output, ContainsSubstring("its library is missing"));
}
