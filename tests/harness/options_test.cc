#include <catch2/generators/catch_generators.hpp>

#include "specimen_runs.hh"

using namespace support;

TEST_CASE("A bad setting is an error that names it") {
  const auto [variables, arguments, name] = GENERATE(table<std::string, std::string, std::string>({
      {"", "--level 5", "--level is \"5\""},
      {"", "--seed twelve", "--seed is \"twelve\""},
      {"", "--timeout-scale 0", "--timeout-scale is \"0\""},
      {"", "--flavour salty", "--flavour is \"salty\"; expected sweet or sour"},
      {"", "--expectations absent.json", "absent.json: No such file"},
      {"", "--nonsense", "--nonsense"},
      {"HIP_TEST_LEVEL=level_9 ", "", "HIP_TEST_LEVEL is \"level_9\""},
      {"HIP_CTS_STRICT=maybe ", "", "HIP_CTS_STRICT is \"maybe\""},
  }));
  const Outcome outcome = Scratch().run(variables + kSpecimens + "Passes " + arguments);
  CHECK_THAT(outcome.output, ContainsSubstring(name));
  CHECK(outcome.status == 1);
}

TEST_CASE("A flag beats its variable, and an empty variable is unset") {
  const Scratch scratch;
  const std::string show = kSpecimens + "ShowsSettings";
  CHECK_THAT(scratch.run("HIP_TEST_LEVEL=level_4 HIP_CTS_SEED= " + show).output,
             ContainsSubstring("level 4 seed 1 "));
  CHECK_THAT(scratch.run("HIP_TEST_LEVEL=level_4 " + show + " --level 1").output,
             ContainsSubstring("level 1 seed 1 "));
}

TEST_CASE("Tags select cases, those of the area and with underscores too") {
  const Scratch scratch;
  CHECK_THAT(scratch.run(program("Specimens") + "--list-tests '[harness][__underscore]'").output,
             ContainsSubstring("Kernel_Writes") && ContainsSubstring("1 matching test case"));
}

TEST_CASE("A record names the device and the settings") {
  const Scratch scratch;
  scratch.run(kSpecimens + "Passes --level 1 --seed 7");
  const hip_cts::Record record = recordOf(scratch, "Passes");
  CHECK(record.verdict == hip_cts::Verdict::Pass);
  CHECK(record.device.name == "hip-cts software GPU");
  CHECK(record.device.architecture == "gfx1030");
  CHECK(record.level == 1);
  CHECK(record.seed == 7);
  CHECK(record.checks == 1);
}
