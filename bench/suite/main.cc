// Times the suite as its users run it, and prints Markdown tables.
#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "tables.hh"

int main(int argc, char** argv) try {
  using namespace hip_cts::bench;
  CLI::App app("Times the suite.", "hip-cts-bench");
  std::vector<int> levels;
  std::vector<std::string> binaries;
  uint64_t samples = 0;
  bool targets = false;
  bool workflow = false;
  bool skipCtest = false;
  app.add_flag("--targets", targets, "The speed targets, which need a GPU");
  app.add_option("--scaling", samples,
                 "Time and memory at this many inputs, and ten times as many");
  app.add_option("--level", levels, "Each area at this level; repeatable")->check(CLI::Range(0, 4));
  app.add_flag("--workflow", workflow, "The smoke cases, and from an edit to its verdict");
  app.add_option("--binary", binaries, "Only this binary; repeatable");
  app.add_flag("--no-ctest", skipCtest, "Time each run as one process only");
  CLI11_PARSE(app, argc, argv);
  if (binaries.empty()) binaries = allBinaries();

  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  printCompileTimes();
  if (targets) printTargets(!skipCtest);
  if (samples != 0) printScaling(samples);
  for (const int level : levels) printAreas(binaries, level, !skipCtest);
  if (workflow) printWorkflow(binaries);
} catch (const std::exception& error) {
  fmt::print(stderr, "hip-cts-bench: {}\n", error.what());
  return 1;
}
