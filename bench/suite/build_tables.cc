// How long the sources take to compile.
#include <algorithm>
#include <fstream>
#include <iomanip>
#include <regex>
#include <sstream>

#include "tables.hh"
#include "timed_run.hh"

namespace hip_cts::bench {
namespace {

namespace fs = std::filesystem;

// From Ninja's log, whose lines are: start, end, time stamp, output.
Ranking outputsByTime() {
  std::ifstream log(HIP_CTS_BUILD_TREE "/.ninja_log");
  std::map<std::string, double> latest;
  for (std::string line; std::getline(log, line);) {
    double start = 0;
    double end = 0;
    std::string stamp;
    std::string output;
    // An absolute path is listed under its relative name as well.
    if (std::istringstream(line) >> start >> end >> stamp >> output && !output.starts_with('/')) {
      latest[output] = (end - start) / 1000;
    }
  }
  Ranking outputs;
  for (const auto& [output, seconds] : latest) {
    if (exists(fs::path(HIP_CTS_BUILD_TREE) / output)) outputs.emplace(seconds, output);
  }
  return outputs;
}

// An object's source, or the first of its batch.
std::string sourcesOf(const std::string& object) {
  std::vector<std::string> batch;
  std::ifstream unity((fs::path(HIP_CTS_BUILD_TREE) / object).replace_extension());
  for (std::string word, file; unity >> word;) {
    if (word == "#include" && unity >> std::quoted(file)) batch.push_back(file);
  }
  if (batch.empty()) {
    return "`" + std::regex_replace(object, std::regex(R"(CMakeFiles/[^/]+/|\.o$)"), "") + "`";
  }
  const std::string first = fs::relative(batch[0], HIP_CTS_SOURCE_TREE);
  if (batch.size() == 1) return "`" + first + "`";
  return fmt::format("`{}` and {} more", first, batch.size() - 1);
}

}  // namespace

void printCompileTimes() {
  Ranking sources;
  double texture = 0;
  for (const auto& [seconds, output] : outputsByTime()) {
    sources.emplace(seconds, sourcesOf(output));
    if (output.find("/texture/") != std::string::npos) texture += seconds;
  }
  printSlowest("Slowest to compile", sources);
  fmt::print("\nThe texture area and its judge compiled in {:.0f} s, summed over files.\n",
             texture);
}

void printWorkflow(const Binaries& binaries) {
  fmt::print("\n`ctest -L smoke` took {:.1f} s.\n",
             timedRun("ctest --no-tests=error -L smoke").seconds);
  fmt::print("\n| The slowest edit in each area | To the smoke cases' verdict |\n|---|---|\n");
  const Ranking outputs = outputsByTime();
  for (const std::string& binary : binaries) {
    const auto slowest = std::ranges::find_if(outputs, [&](const auto& output) {
      return output.second.find("/" + binary + "_") != std::string::npos;
    });
    if (slowest == outputs.end()) throw std::runtime_error("Ninja has not built " + binary);
    fs::remove(fs::path(HIP_CTS_BUILD_TREE) / slowest->second);
    const double build = timedRun("cmake --build . --target " + binary).seconds;
    fmt::print("| {} | {:.1f} s |\n", sourcesOf(slowest->second),
               build + timedBinary(binary + " '[smoke]'").seconds);
  }
}

}  // namespace hip_cts::bench
