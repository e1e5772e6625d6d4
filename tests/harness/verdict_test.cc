// Each verdict rule, seen going red.
#include <catch2/generators/catch_generators.hpp>

#include "specimen_runs.hh"

using namespace support;
using hip_cts::Verdict;

namespace {

std::string lastReproduceLine(const std::string& output) {
  const size_t start = output.rfind("\nReproduce: ");
  REQUIRE(start != std::string::npos);
  return output.substr(start + 12, output.find('\n', start + 1) - start - 12);
}

}  // namespace

TEST_CASE("Sound cases pass, whatever error an earlier one left") {
  const Scratch scratch;
  const Outcome outcome = scratch.run(
      kSpecimens +
      "Passes,OnlyCallsHip,LeavesAnError,LooksForAnError,PartlySkips,Children,Spawns,Kernel_Writes,"
      "Kernel_InCodeObject");
  CHECK_THAT(outcome.output, ContainsSubstring("9 passed, 0 failed"));
  CHECK_THAT(outcome.output, !ContainsSubstring("HIP_SKIP_THIS_TEST"));
  CHECK(outcome.status == 0);
}

TEST_CASE("A failure says why, and its Reproduce line fails the same way") {
  const auto [arguments, message] = GENERATE(table<std::string, std::string>({
      {"ChecksNothing", "the case checked nothing"},
      {"BlankSubcase", "the subcase checked nothing"},
      {"Subcases -c nonsense", "no section is named \"nonsense\""},
      {"BadCall", "hipSetDevice(999) returned hipErrorInvalidDevice"},
      {"WrongError", "returned hipSuccess, expected hipErrorInvalidDevice"},
      {"NotRefused", "returned hipSuccess, expected an error"},
      {"Asserts", "level() < 0"},
      {"Throws", "unexpected exception: out of the blue"},
      {"ThrowsInsideCheck", "unexpected exception: stoi"},
      {"FailsThenSkips", "level() < 0"},
      {"Subcases", "second fault"},
      {"Sections", "FAILED Sections/two"},
      {"Arrays", "1000 of 1000 elements differ"},
      {"Inaccurate", "3.5 ulp"},
      {"Threads", "returned hipErrorInvalidDevice on another thread"},
      {"ThreadsUnfinalized", "is false on another thread"},
      {"ChildFails", "2 == 1"},
      {"ChildExits", "the child exited early"},
      {"Kernel_WritesNothing", "4 of 4 elements differ"},
      {"Probe -c uncompilable", "does not compile"},
      {"Probe -c unlinkable", "does not link"},
      {"'Typed*'", "FAILED Typed - unsigned char"},
      {"'Odd*'", "FAILED Odd, [name] 'quoted' $(text)"},
      {"ShowsSettings --level 3 --seed 9 --flavour sour", "level 3 seed 9 flavour sour"},
  }));
  const Outcome first = Scratch().run(kSpecimens + arguments);
  REQUIRE_THAT(first.output, ContainsSubstring(message) && !ContainsSubstring("HIP_SKIP_THIS"));
  CHECK(first.status == kFailed);

  const Outcome again = Scratch().run(lastReproduceLine(first.output));
  REQUIRE_THAT(again.output, ContainsSubstring(message));
  CHECK(again.status == kFailed);
}

TEST_CASE("Reproduce runs one subcase, and spares the record of the whole case") {
  const Scratch scratch;
  const Outcome whole = scratch.run(kSpecimens + "Subcases");
  CHECK_THAT(scratch.run(lastReproduceLine(whole.output)).output, !ContainsSubstring("first"));
  const auto failures = recordOf(scratch, "Subcases").failures;
  REQUIRE(failures.size() == 2);
  CHECK(failures[0].message == "first fault\nabout the first");
  CHECK(failures[1].message == "second fault");
}

TEST_CASE("A skip ends the case, and is not a pass") {
  const Scratch scratch;
  const Outcome outcome = scratch.run(kSpecimens + "Skips");
  CHECK_THAT(outcome.output,
             ContainsSubstring("needs 99 devices") && ContainsSubstring("HIP_SKIP_THIS_TEST"));
  CHECK(outcome.status == kUnsupported);
  CHECK(recordOf(scratch, "Skips").verdict == Verdict::Unsupported);
  CHECK(scratch.run(kSpecimens + "SkipsInsideCheck").status == kUnsupported);
}

TEST_CASE("No device and an empty selection fail") {
  const Scratch scratch;
  const Outcome bare = scratch.run("HIP_VISIBLE_DEVICES=-1 " + program("Specimens") + "Passes");
  CHECK_THAT(bare.output, ContainsSubstring("no HIP device") && ContainsSubstring("softgpu"));
  CHECK(bare.status == 1);
  CHECK(scratch.run(kSpecimens + "[nothing]").status == 2);
  CHECK(scratch.run(kSpecimens + "Passes,Misspelt").status == 2);
  CHECK(scratch.run(kSpecimens + "Passes --shard-count 2 --shard-index 1").status == 2);
}

TEST_CASE("A crash, a kill and a hang each leave a record") {
  const Scratch scratch;
  const Outcome crash = scratch.run(kSpecimens + "Crashes");
  CHECK_THAT(lastReproduceLine(crash.output), ContainsSubstring("Crashes -c crash"));
  CHECK(recordOf(scratch, "Crashes").verdict == Verdict::Crashed);

  CHECK_THAT(scratch.run(kSpecimens + "Aborts").output, ContainsSubstring("hipSetDevice(999)"));
  CHECK(recordOf(scratch, "Aborts").verdict == Verdict::Crashed);

  scratch.run(kSpecimens + "Killed");
  CHECK(recordOf(scratch, "Killed").verdict == Verdict::Running);

  const Outcome hang = scratch.run(kSpecimens + "Hangs --timeout-scale 0.02");
  CHECK_THAT(hang.output, ContainsSubstring("FAILED Hangs/hang") && ContainsSubstring("hung"));
  CHECK(hang.status == kFailed);
  CHECK(recordOf(scratch, "Hangs").verdict == Verdict::TimedOut);
}

TEST_CASE("keepAlive counts as progress, and passing checks do not") {
  const Outcome outcome = Scratch().run(kSpecimens + "Slow --timeout-scale 0.02");
  CHECK_THAT(outcome.output, !ContainsSubstring("FAILED Slow/advancing"));
  CHECK_THAT(outcome.output, ContainsSubstring("FAILED Slow/polling") && ContainsSubstring("hung"));
}

TEST_CASE("A thousand failures print a few and a count") {
  const Outcome outcome = Scratch().run(kSpecimens + "Floods");
  CHECK_THAT(outcome.output, ContainsSubstring("995 more failures"));
  CHECK(std::ranges::count(outcome.output, '\n') < 50);
}

TEST_CASE("Catch2's own reporters see our verdicts") {
  const Scratch scratch;
  scratch.run(kSpecimens + "ChecksNothing,Passes -r junit -o out.xml");
  CHECK_THAT(readWholeFile(scratch / "out.xml"),
             ContainsSubstring("failures=\"1\"") && ContainsSubstring("checked nothing"));
}
