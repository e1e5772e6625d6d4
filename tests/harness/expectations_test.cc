// What an expectation excuses, and what it does not.
#include <catch2/generators/catch_generators.hpp>

#include "formats/json_file.hh"
#include "specimen_runs.hh"

using namespace support;
using hip_cts::Json;

namespace {

// A valid entry for every release, with `changes` laid over it.
Json entry(const std::string& pattern, const std::string& changes) {
  Json json = Json::parse(R"({"kind": "defect", "api": ["hipSpecimen"], "platform": "amd",
      "hip": {"from": "1.0", "to": "99.0"}, "reason": "It is broken.", "evidence": "Seen."})");
  json["cases"] = {pattern};
  json.update(Json::parse("{" + changes + "}"));
  return json;
}

Outcome runExpecting(const std::string& arguments, const std::vector<Json>& entries) {
  const Scratch scratch;
  scratch.write("site.json", Json{{"version", 1}, {"expectations", entries}}.dump());
  return scratch.run(kSpecimens + arguments + " --expectations site.json");
}

const std::string kBadDevice = R"("symptom": "hipErrorInvalidDevice")";

}  // namespace

TEST_CASE("A known failure runs, and is green except under --strict") {
  const Outcome known = runExpecting("BadCall,Passes -a", {entry("BadCall", kBadDevice)});
  CHECK_THAT(known.output, ContainsSubstring("1 passed, 0 failed, 1 known to fail"));
  CHECK(known.status == 0);
  CHECK(runExpecting("BadCall --strict", {entry("BadCall", kBadDevice)}).status == kFailed);
}

TEST_CASE("An entry for another symptom, section or machine excuses nothing") {
  const std::string changes = GENERATE(as<std::string>(), R"("symptom": "hipErrorOutOfMemory")",
                                       R"("cases": ["BadCall/section"])", R"("platform": "nvidia")",
                                       R"("architecture": "gfx90a")", R"("device": "Instinct*")",
                                       R"("hip": {"from": "98.0", "to": "99.0"})");
  Json other = entry("BadCall", kBadDevice);
  other.update(Json::parse("{" + changes + "}"));
  CHECK(runExpecting("BadCall", {other}).status == kFailed);
}

TEST_CASE("A second fault in a known case still shows") {
  const Outcome outcome = runExpecting("TwoFaults", {entry("TwoFaults", R"("symptom": "known")")});
  CHECK_THAT(outcome.output, ContainsSubstring("another fault"));
  CHECK(outcome.status == kFailed);
}

TEST_CASE("Passing unexpectedly fails, in every section that a pattern matches") {
  CHECK(runExpecting("Passes", {entry("Passes", kBadDevice)}).status == kFailed);
  const Json first = entry("Subcases/first", R"("symptom": "first fault")");
  const std::string second = R"("symptom": "second fault")";
  CHECK(runExpecting("Subcases", {first, entry("Subcases/outer/!(good)", second)}).status == 0);
  const Outcome wide = runExpecting("Subcases", {first, entry("Subcases/outer/*", second)});
  CHECK_THAT(wide.output, ContainsSubstring("FAILED Subcases/outer/good") &&
                              ContainsSubstring("passed unexpectedly"));
  CHECK(wide.status == kFailed);
}

TEST_CASE("Past its last release an entry explains but does not excuse") {
  const std::string old = kBadDevice + R"(, "hip": {"from": "1.0", "to": "4.5"})";
  const Outcome outcome = runExpecting("BadCall", {entry("BadCall", old)});
  CHECK_THAT(outcome.output,
             ContainsSubstring("known up to 4.5") && ContainsSubstring("hip-cts-report baseline"));
  CHECK(outcome.status == kFailed);
  CHECK(runExpecting("Passes", {entry("Passes", old)}).status == 0);
}

TEST_CASE("A feature that is refused as a whole is a skip") {
  const Json refused = entry("BadCall", kBadDevice + R"(, "kind": "unsupported")");
  CHECK(runExpecting("BadCall", {refused}).status == kUnsupported);
}

TEST_CASE("An inaccuracy is excused only inside its range and under its ceiling") {
  const auto [changes, status] = GENERATE(table<std::string, int>({
      {R"("accuracy": {"ranges": [["-inf", -1]], "ceiling": 3.5, "witness": ["-0x1p1"]})", 0},
      {R"("accuracy": {"ranges": [["-inf", -1]], "ceiling": 3.4, "witness": [-2]})", kFailed},
      {R"("accuracy": {"ranges": [[-1, 1]], "ceiling": 9, "witness": [0]})", kFailed},
      {R"("symptom": "ulp")", kFailed},
  }));
  CHECK(runExpecting("Inaccurate", {entry("Inaccurate", changes)}).status == status);
}

TEST_CASE("A known crash or hang runs in a child, and the binary carries on") {
  const std::string pattern = GENERATE("Crashes", "Crashes/crash");
  const Json crash = entry(pattern, R"("fatal": "crash")");
  CHECK_THAT(runExpecting("Crashes,Passes", {crash}).output,
             ContainsSubstring("1 passed, 0 failed, 1 known"));
  CHECK_THAT(runExpecting("Crashes,Passes --strict", {crash}).output,
             ContainsSubstring("1 passed, 1 failed"));
}

TEST_CASE("A hang is not a crash") {
  CHECK(runExpecting("Hangs --timeout-scale 0.1", {entry("Hangs/hang", R"("fatal": "hang")")})
            .status == 0);
  CHECK(runExpecting("Crashes", {entry("Crashes/crash", R"("fatal": "hang")")}).status == kFailed);
}

TEST_CASE("An exclusion file skips its cases, whatever the other arguments") {
  const Scratch scratch;
  scratch.write("off.json", R"({"DisabledTests": ["=== heading (", "Bad*", "Asserts", "Pass"]})");
  const std::string command = kSpecimens + "BadCall,Asserts,Passes --seed 2";
  const Outcome outcome = scratch.run("HIP_CATCH_EXCLUDE_FILE=off.json " + command);
  CHECK_THAT(outcome.output, ContainsSubstring("1 passed, 0 failed, 0 known to fail, 2 unsupp"));
  const Outcome missing = scratch.run("HIP_CATCH_EXCLUDE_FILE=absent.json " + command);
  CHECK_THAT(missing.output, ContainsSubstring("absent.json: No such file"));
  CHECK(missing.status == 1);
}
