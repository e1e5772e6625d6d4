#include "formats/record.hh"
#include "support/shell.hh"

using namespace support;
using hip_cts::Record;
using hip_cts::Verdict;

namespace {

const std::string kReport = program("hip-cts-report");

Record sample(const std::string& name, Verdict verdict) {
  Record record;
  record.name = name;
  record.area = "memory";
  record.tags = {"memory", "hip" + name};
  record.device = {"amd", "A GPU", "gfx90a", "6.4.1"};
  record.verdict = verdict;
  if (verdict == Verdict::Fail) record.failures = {{.message = "wrong", .reproduce = "again"}};
  if (verdict == Verdict::KnownFailure) record.knownFailures = {{.reason = "It is broken."}};
  return record;
}

void save(const Scratch& scratch, const std::string& shard, const std::vector<Record>& records) {
  for (const Record& record : records) {
    writeRecord(record, scratch / shard / "MemoryTest" / (record.name + ".json"));
  }
}

}  // namespace

TEST_CASE("The summary keeps \"no new failures\" apart from \"conformant\"") {
  const Scratch scratch;
  save(scratch, "one", {sample("A", Verdict::Pass)});
  save(scratch, "two", {sample("B", Verdict::KnownFailure)});
  CHECK_THAT(scratch.run(kReport + "summary one").output, ContainsSubstring("and conformant"));
  const Outcome both = scratch.run(kReport + "summary one two");
  CHECK_THAT(both.output, ContainsSubstring("No new failures. Not conformant"));
  CHECK(both.status == 0);
}

TEST_CASE("A wholly unsupported area is green, and says so") {
  const Scratch scratch;
  save(scratch, "one", {sample("A", Verdict::Unsupported)});
  const Outcome outcome = scratch.run(kReport + "summary one");
  CHECK_THAT(outcome.output,
             ContainsSubstring("wholly unsupported") && !ContainsSubstring("and conformant"));
  CHECK(outcome.status == 0);
}

TEST_CASE("Every way of not passing is named, and fails the summary") {
  for (const auto& [verdict, text] : {std::pair{Verdict::Fail, "failed: A"},
                                      {Verdict::Crashed, "crashed: A"},
                                      {Verdict::TimedOut, "timed out: A"},
                                      {Verdict::Running, "did not finish: A"}}) {
    const Scratch scratch;
    save(scratch, "one", {sample("A", verdict), sample("B", Verdict::Pass)});
    const Outcome outcome = scratch.run(kReport + "summary one");
    CHECK(outcome.output.starts_with(text));
    CHECK(outcome.status == 1);
  }
}

TEST_CASE("A missing case, a missing shard and a broken record each fail the summary") {
  const Scratch scratch;
  save(scratch, "one", {sample("A", Verdict::Pass)});
  scratch.write("one/suite.list", "A\nB\n");
  scratch.write("plan", R"({"kind": "ctestInfo", "tests": [{"name": "A"}]})");
  const Outcome whole = scratch.run(kReport + "summary one");
  CHECK_THAT(whole.output, ContainsSubstring("missing: B"));
  CHECK(whole.status == 1);
  CHECK(scratch.run(kReport + "summary one --plan plan").status == 0);

  const Outcome shard = scratch.run(kReport + "summary --partial one two");
  CHECK_THAT(shard.output, ContainsSubstring("missing shard two"));
  CHECK(shard.status == 1);

  scratch.write("one/MemoryTest/B.json", "{\"format\":");
  const Outcome broken = scratch.run(kReport + "summary --partial one");
  CHECK_THAT(broken.output, ContainsSubstring("unreadable record one/MemoryTest/B.json"));
  CHECK(broken.status == 1);
}

TEST_CASE("In the page, text stays text and only a record's own images are embedded") {
  const Scratch scratch;
  const std::string markup = "<img src=x>\"</pre>\x1b[2J";
  Record record = sample("A", Verdict::Fail);
  record.device.name = record.area = record.tags[1] = markup;
  record.failures = {{{markup}, markup, markup, markup, markup}};
  record.figures = {{{}, "max_error", markup}, {{}, "error_by_binade", hip_cts::Points{{0, 1}}}};
  record.artifacts = {{{markup}, "own.png"}, {{markup}, "../../other.png"}};
  save(scratch, "one", {record});
  scratch.write("one/MemoryTest/own.png", "mine");
  scratch.write("other.png", "secret");

  CHECK_THAT(scratch.run(kReport + "summary one --html page.html").output,
             !ContainsSubstring("\x1b"));
  const std::string page = readWholeFile(scratch / "page.html");
  CHECK_THAT(page,
             ContainsSubstring("&lt;img src=x&gt;&quot;") && !ContainsSubstring("<img src=x"));
  CHECK_THAT(page, ContainsSubstring("base64,bWluZQ==\"") && !ContainsSubstring("c2VjcmV0"));
}

TEST_CASE("compare sorts changes into their kinds") {
  const Scratch scratch;
  Record measured = sample("M", Verdict::Pass);
  measured.figures = {{{}, "max_error", 1.5}, {{}, "unit", "ulp"}};
  save(scratch, "old",
       {sample("A", Verdict::Pass), sample("B", Verdict::KnownFailure), sample("C", Verdict::Pass),
        sample("D", Verdict::Pass), measured});
  measured.figures[0].value = 1.75;
  save(scratch, "new",
       {sample("A", Verdict::Fail), sample("B", Verdict::Pass), sample("C", Verdict::Unsupported),
        measured});
  const Outcome outcome = scratch.run(kReport + "compare old new");
  for (const char* text : {"Regressions (1)\n  A: passed -> failed",
                           "Fixes (1)\n  B:", "Now unsupported (1)\n  C:", "Missing (1)\n  D",
                           "M: 1.5 ulp -> 1.75 ulp"}) {
    CHECK_THAT(outcome.output, ContainsSubstring(text));
  }
  CHECK(outcome.status == 1);
  CHECK(scratch.run(kReport + "compare old old").status == 0);
}

TEST_CASE("baseline takes a red run to green in one step, and overwrites nothing") {
  const Scratch scratch;
  scratch.write("stale.json", R"({"version": 1, "expectations": [{"cases": ["Passes"],
      "kind": "defect", "api": ["x"], "platform": "amd", "hip": {"from": "1.0", "to": "99.0"},
      "symptom": "x", "reason": "Fixed since.", "evidence": "x"}]})");
  const std::string run = launch("Specimens") + "--expectations stale.json ";
  const std::string cases = "Passes,BadCall,Subcases,Sections,Inaccurate,TwoFaults,Odd*";
  scratch.run(run + cases + "; " + run + "Crashes");
  REQUIRE(scratch.run(kReport + "baseline results -o site.json").status == 0);

  const Outcome green = scratch.run(run + cases + ",Crashes --expectations site.json");
  CHECK_THAT(green.output, ContainsSubstring("1 passed, 0 failed, 7 known"));
  CHECK(scratch.run(kReport + "baseline results -o site.json").status == 2);
}

TEST_CASE("A function is covered only by a call from a case that is about it") {
  const Scratch scratch;
  save(scratch, "one", {sample("A", Verdict::Pass), sample("B", Verdict::Pass)});
  scratch.write("functions", "hipA\nhipB\nhipC\nhipD\n");
  scratch.write("calls", "hipA\tA\nhipC\tA\n");
  scratch.write("untested", "# Why not.\nhipD\tIt needs a display.\n");
  const Outcome outcome = scratch.run(
      kReport + "coverage one --functions functions --calls calls --untested untested --all");
  for (const char* text : {"tested     hipA", "not called hipB: NO TEST",
                           "called     hipC: NO TEST", "hipD: It needs a display.", "1 of 4"}) {
    CHECK_THAT(outcome.output, ContainsSubstring(text));
  }
  CHECK(outcome.status == 1);
}
