// The installed tree, used after it has been moved.
#include "formats/record.hh"
#include "support/shell.hh"

using namespace support;

namespace {

const Scratch& installation() {
  static const Scratch scratch;
  if (!exists(scratch / "moved")) {
    REQUIRE(scratch
                .run("cmake --install " + quote(HIP_CTS_BUILD_TREE) +
                     " --prefix \"$PWD/first\" && mv first moved")
                .status == 0);
  }
  return scratch;
}

std::string installed(const std::string& path) {
  return quote(installation() / "moved" / path) + " ";
}

const std::string kFewCases = " -L smoke -L '^memory$'";

}  // namespace

TEST_CASE("Nothing installed refers to the build tree") {
  const Outcome paths =
      Scratch().run("grep -rlIF " + quote(HIP_CTS_SOURCE_TREE) + " " + installed(""));
  CHECK(paths.output.empty());
  const Outcome libraries =
      Scratch().run("ldd " + installed("share/hip/catch_tests/bin/MemoryTest"));
  CHECK_THAT(libraries.output,
             ContainsSubstring("moved/") && !ContainsSubstring(HIP_CTS_SOURCE_TREE));
}

TEST_CASE("Shards run from a folder of their own, and a lost one is noticed") {
  const Scratch scratch;
  const std::string summary = installed("bin/hip-cts-report") + "summary out --plan plan.json";
  scratch.run("ctest --show-only=json-v1 --test-dir " + installed("share/hip/catch_tests") +
              kFewCases + " >plan.json");
  REQUIRE(scratch.run(installed("bin/hip-cts-shard") + "1 2 out -j2" + kFewCases).status == 0);
  CHECK_THAT(readWholeFile(scratch / "out/shard-1/junit.xml"),
             ContainsSubstring("<testcase name=\"Unit_"));
  CHECK(scratch.run(summary).status == 1);
  REQUIRE(scratch.run(installed("bin/hip-cts-shard") + "2 2 out -j2" + kFewCases).status == 0);
  CHECK(scratch.run(summary).status == 0);
}

TEST_CASE("Resource groups spread cases over two GPUs") {
  const Scratch scratch;
  scratch.run(installed("bin/softgpu") + "--devices 2 " + installed("bin/hip-cts-resources") +
              ">gpus");
  REQUIRE(scratch
              .run(installed("bin/hip-cts-shard") +
                   "1 1 out -j2 --resource-spec-file \"$PWD/gpus\"" + kFewCases)
              .status == 0);
  CHECK(scratch.run("grep -rq HIP_VISIBLE_DEVICES=0 out").status == 0);
  CHECK(scratch.run("grep -rq HIP_VISIBLE_DEVICES=1 out").status == 0);
}

TEST_CASE("An empty selection and a missing device fail under CTest") {
  const Scratch scratch;
  const std::string shard = installed("bin/hip-cts-shard") + "1 1 out";
  CHECK(scratch.run(shard + " -L nothing").status != 0);
  CHECK(scratch.run("HIP_CTS_LAUNCHER= HIP_VISIBLE_DEVICES=-1 " + shard + kFewCases).status != 0);
}

TEST_CASE("A user's project builds, also for a GPU with no images, and a broken area fails alone") {
  const Scratch scratch;
  REQUIRE(scratch
              .run("cmake -G Ninja -B build -S " +
                   quote(HIP_CTS_SOURCE_TREE "/tests/install/project") + " -DCMAKE_PREFIX_PATH=" +
                   installed("") + "-DCMAKE_CXX_COMPILER=" + quote(HIP_CTS_COMPILER) +
                   " '-DGPU_TARGETS=gfx940;gfx1030'")
              .status == 0);
  CHECK(scratch.run("cmake --build build -- -k 0").status != 0);
  const Outcome outcome = scratch.run("ctest --test-dir build | tr -d .");
  CHECK_THAT(outcome.output, ContainsSubstring("Mine_Launches    Passed") &&
                                 ContainsSubstring("Mine_Skips (Skipped)") &&
                                 ContainsSubstring("BrokenTest_NOT_BUILT (Failed)"));
}
