// How long the cases take.
#include <algorithm>
#include <thread>

#include "tables.hh"
#include "timed_run.hh"

namespace hip_cts::bench {
namespace {

const unsigned kJobs = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);

// The same cases, as a binary and as CTest select them.
struct Selection {
  std::string name;
  std::string command;
  std::string ctestFilter;
  int level;

  static Selection ofTag(const std::string& binary, const std::string& tag, int level) {
    return {"`[" + tag + "]`", binary + " '[" + tag + "]'", "-L '^" + tag + "$'", level};
  }
  static Selection ofFunction(const std::string& function, int level) {
    const std::string test = "Unit_" + function + "_Accuracy";
    return {"`" + function + "`", "MathsTest " + test, "-R '^" + test + "$'", level};
  }

  Timing inOneProcess() const { return timedBinary(fmt::format("{} --level {}", command, level)); }
  std::string timeUnderCtest() const {
    const std::string ctest = fmt::format("env HIP_TEST_LEVEL={} ctest --no-tests=error -j{} {}",
                                          level, kJobs, ctestFilter);
    return fmt::format("{:.2f} s", timedRun(ctest).seconds);
  }
};

void printHeadings(bool withCtest) {
  fmt::print("\n| One process | Judged | Time | Per second | Memory |{}\n|---|---|---|---|---|{}\n",
             withCtest ? fmt::format(" `ctest -j{}` |", kJobs) : "", withCtest ? "---|" : "");
}

std::string rowOf(const std::string& work, const Timing& timing) {
  const double millions = (timing.total("inputs") + timing.total("samples")) / 1e6;
  return fmt::format("| {} | {:.6g} million | {:.2f} s | {:.6g} million | {} MiB |", work, millions,
                     timing.seconds, millions / timing.seconds, timing.peakMebibytes);
}

// Without the cases of the host API, as hip-tests' rate was taken.
Timing ofSamplingCases(Timing timing) {
  timing.seconds = 0;
  for (const Record& record : timing.records) {
    if (std::ranges::count(record.figures, "samples", &Figure::name) != 0) {
      timing.seconds += record.seconds;
    }
  }
  return timing;
}

}  // namespace

Binaries allBinaries() {
  Binaries binaries;
  for (const auto& item : std::filesystem::directory_iterator(HIP_CTS_BUILD_TREE "/ctest")) {
    if (item.path().extension() == ".names") binaries.push_back(item.path().stem());
  }
  std::ranges::sort(binaries);
  return binaries;
}

void printTargets(bool withCtest) {
  printHeadings(withCtest);
  const auto printRow = [&](const Selection& selection) {
    Timing timing = selection.inOneProcess();
    fmt::print("{}{}\n", rowOf(selection.name, timing),
               withCtest ? " " + selection.timeUnderCtest() + " |" : "");
    return timing;
  };
  printRow(Selection::ofFunction("sinf", 2));
  printRow(Selection::ofTag("MathsTest", "every_float", 2));
  // Level 3 gives these 2^32 inputs.
  for (const char* name :
       {"atan2f", "powf", "sin", "exp", "log", "pow", "atan2", "asinh", "cbrt"}) {
    printRow(Selection::ofFunction(name, 3));
  }
  const Timing textures = printRow(Selection::ofTag("TextureTest", "texture", 2));
  fmt::print("{}\n", rowOf("Its cases that judge samples", ofSamplingCases(textures)));
}

void printScaling(uint64_t samples) {
  printHeadings(false);
  // `erf` is screened on the host, which is far slower.
  for (const auto& [name, base] : {std::pair{"sin", samples}, {"erf", samples / 128}}) {
    for (const uint64_t count : {base, 10 * base}) {
      const std::string command = fmt::format("MathsTest Unit_{}_Accuracy -A {}", name, count);
      fmt::print("{}\n", rowOf(fmt::format("`{}`", name), timedBinary(command)));
    }
  }
  for (const int level : {2, 3, 4}) {
    const std::string command = fmt::format("TextureTest Unit_tex1D_Samplers --level {}", level);
    fmt::print("{}\n", rowOf(fmt::format("`tex1D`, level {}", level), timedBinary(command)));
  }
}

void printAreas(const Binaries& binaries, int level, bool withCtest) {
  fmt::print("\n| Area, level {} | Cases | One process | `ctest -j{}` |\n|---|---|---|---|\n",
             level, kJobs);
  Ranking cases;
  for (const std::string& binary : binaries) {
    const Timing alone = timedBinary(fmt::format("{} --level {}", binary, level));
    for (const Record& record : alone.records)
      cases.emplace(record.seconds, "`" + record.name + "`");
    const std::string& area = alone.records.at(0).area;
    fmt::print("| {} | {} | {:.2f} s | {} |\n", area, alone.records.size(), alone.seconds,
               withCtest ? Selection::ofTag(binary, area, level).timeUnderCtest() : "");
  }
  printSlowest("Slowest cases", cases);
}

}  // namespace hip_cts::bench
