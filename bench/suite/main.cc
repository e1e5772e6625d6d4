// Times the suite as its users run it, and prints Markdown tables.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <fstream>
#include <map>
#include <set>
#include <thread>

#include "timed_run.hh"

namespace {

using namespace hip_cts::bench;
namespace fs = std::filesystem;

using Ranking = std::multimap<double, std::string, std::greater<>>;

Timing runBinary(const std::string& arguments) {
  return timedRun(HIP_CTS_LAUNCHER " " + arguments);
}

void printRow(const std::string& work, const Timing& timing, const char* figure) {
  const double count = timing.total(figure);
  fmt::print("| {} | {:.4g} million | {:.2f} s | {:.4g} million | {} MiB |\n", work, count / 1e6,
             timing.seconds, count / timing.seconds / 1e6, timing.peakMebibytes);
}

void printHeadings() {
  fmt::print("\n| Whole process | Judged | Time | Per second | Memory |\n|---|---|---|---|---|\n");
}

void printTargets() {
  printHeadings();
  printRow("`sinf`, all inputs", runBinary("MathsTest Unit_sinf_Accuracy --level 2"), "inputs");
  printRow("Every one-argument float function", runBinary("MathsTest '[every_float]' --level 2"),
           "inputs");
  for (const char* name :
       {"atan2f", "powf", "sin", "exp", "log", "pow", "atan2", "asinh", "cbrt"}) {
    const std::string command = fmt::format("MathsTest Unit_{}_Accuracy -A 4294967296", name);
    printRow(fmt::format("`{}`", name), runBinary(command), "inputs");
  }
  printRow("The texture area", runBinary("TextureTest --level 2"), "samples");
}

// `erf` is screened on the host, which is far slower.
void printScaling(uint64_t samples) {
  printHeadings();
  for (const auto& [name, base] : {std::pair{"sin", samples}, {"erf", samples / 128}}) {
    for (const uint64_t count : {base, 10 * base}) {
      const std::string command = fmt::format("MathsTest Unit_{}_Accuracy -A {}", name, count);
      printRow(fmt::format("`{}`", name), runBinary(command), "inputs");
    }
  }
}

void printSlowest(const char* what, const Ranking& ranking) {
  fmt::print("\n| {} | Time |\n|---|---|\n", what);
  int shown = 0;
  for (auto item = ranking.begin(); item != ranking.end() && shown++ < 10; ++item) {
    fmt::print("| `{}` | {:.1f} s |\n", item->second, item->first);
  }
}

void printAreas(int level, bool withCtest, const std::vector<std::string>& chosen) {
  std::set<std::string> binaries(chosen.begin(), chosen.end());
  for (const auto& item : fs::directory_iterator(fs::path(HIP_CTS_BUILD_TREE) / "ctest")) {
    if (chosen.empty() && item.path().extension() == ".names") binaries.insert(item.path().stem());
  }
  const unsigned jobs = std::clamp(std::thread::hardware_concurrency(), 1U, 8U);
  fmt::print("\n| Area, level {} | Cases | One process | `ctest -j{}` |\n|---|---|---|---|\n",
             level, jobs);
  Ranking cases;
  for (const std::string& binary : binaries) {
    const Timing alone = runBinary(fmt::format("{} --level {}", binary, level));
    for (const auto& record : alone.records) cases.emplace(record.seconds, record.name);
    const std::string& area = alone.records.at(0).area;
    const std::string ctest = fmt::format(
        "env HIP_TEST_LEVEL={} ctest --no-tests=error -j{} -L '^{}$'", level, jobs, area);
    fmt::print("| {} | {} | {:.1f} s | {} |\n", area, alone.records.size(), alone.seconds,
               withCtest ? fmt::format("{:.1f} s", timedRun(ctest).seconds) : "");
  }
  printSlowest("Slowest cases", cases);
}

// From Ninja's log, whose lines are: start, end, time stamp, output.
void printCompileTimes() {
  std::ifstream log(fs::path(HIP_CTS_BUILD_TREE) / ".ninja_log");
  std::map<std::string, double> outputs;
  for (std::string line; std::getline(log, line);) {
    double start = 0;
    double end = 0;
    std::string stamp;
    std::string output;
    if (std::istringstream(line) >> start >> end >> stamp >> output)
      outputs[output] = (end - start) / 1000;
  }
  Ranking files;
  double texture = 0;
  for (const auto& [output, seconds] : outputs) {
    if (output.starts_with('/')) continue;  // Listed under its relative name as well.
    files.emplace(seconds, output);
    if (output.find("/texture/") != std::string::npos) texture += seconds;
  }
  printSlowest("Slowest to compile", files);
  fmt::print("\nThe texture area and its judge compiled in {:.0f} s, summed over files.\n",
             texture);
}

}  // namespace

int main(int argc, char** argv) try {
  CLI::App app("Times the suite.", "hip-cts-bench");
  std::vector<int> levels;
  std::vector<std::string> binaries;
  uint64_t samples = 0;
  bool targets = false;
  bool skipCtest = false;
  app.add_flag("--targets", targets, "The speed targets, which need a GPU");
  app.add_option("--scaling", samples,
                 "Time and memory at this many inputs, and ten times as many");
  app.add_option("--level", levels, "Each area at this level; repeatable")->check(CLI::Range(0, 4));
  app.add_option("--binary", binaries, "Only this binary; repeatable");
  app.add_flag("--no-ctest", skipCtest, "Time each area as one process only");
  CLI11_PARSE(app, argc, argv);

  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  if (targets) printTargets();
  if (samples != 0) printScaling(samples);
  for (const int level : levels) printAreas(level, !skipCtest, binaries);
  printCompileTimes();
} catch (const std::exception& error) {
  fmt::print(stderr, "hip-cts-bench: {}\n", error.what());
  return 1;
}
