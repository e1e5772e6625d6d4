#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "accuracy.hh"
#include "commands.hh"

namespace {

using namespace hip_cts;
using namespace hip_cts::report;

constexpr int kExitBadNews = 1;
constexpr int kExitError = 2;

struct Arguments {
  std::vector<std::string> folders;
  std::string output;
  std::string plan;
  bool partial = false;
  bool force = false;
  bool listAll = false;
  std::string functions;
  std::string calls;
  std::string untested;

  std::vector<fs::path> shards() const { return {folders.begin(), folders.end()}; }
};

Run loadWhatIsThere(const std::vector<fs::path>& shards) {
  return loadRun(shards, {.plan = {}, .partial = true});
}

Answer runSummary(const Arguments& arguments) {
  const Run run = loadRun(arguments.shards(), {arguments.plan, arguments.partial});
  Answer answer = summary(run);
  if (!arguments.output.empty()) {
    replaceFile(arguments.output, htmlPage(run));
    answer.text += "Report: " + fs::absolute(arguments.output).string() + "\n";
  }
  return answer;
}

Answer runBaseline(const Arguments& arguments) {
  if (fs::exists(arguments.output) && !arguments.force) {
    throw std::runtime_error(arguments.output + " exists; name another file, or pass --force");
  }
  const Baseline result = baseline(loadWhatIsThere(arguments.shards()));
  replaceFile(arguments.output, result.json);
  std::string text;
  for (const std::string& failure : result.leftOut) text += "left out: " + failure + "\n";
  text += fmt::format(
      "Wrote {} entries to {}. Review them, then run with --expectations or "
      "HIP_CTS_EXPECTATIONS.\n",
      result.entries, arguments.output);
  return {text, result.leftOut.empty()};
}

Answer runAccuracy(const Arguments& arguments) {
  std::vector<Run> runs;
  for (const std::string& folder : arguments.folders) {
    runs.push_back(loadWhatIsThere({folder}));
    if (!runs.back().problems.empty()) throw std::runtime_error(runs.back().problems.front());
  }
  return {accuracyTable(runs)};
}

}  // namespace

int main(int argc, char** argv) try {
  CLI::App app("Reads the result records of hip-cts runs.", "hip-cts-report");
  app.require_subcommand(1);
  Arguments arguments;
  Answer answer;
  const auto addCommand = [&](const char* name, const char* help, const char* folders,
                              const std::function<Answer(const Arguments&)>& action) {
    CLI::App* command = app.add_subcommand(name, help);
    command->add_option("folders", arguments.folders, folders)->required();
    return command->callback([&, action] { answer = action(arguments); });
  };
  constexpr const char* kShards = "The results folder of each shard, or one that holds them all";

  CLI::App* command =
      addCommand("summary", "Counts by area, new failures first", kShards, runSummary);
  command->add_option("--html", arguments.output, "Also write the report page to this file");
  CLI::Option* plan = command->add_option(
      "--plan", arguments.plan, "The cases that should have run, from ctest --show-only=json-v1");
  command->add_flag("--partial", arguments.partial, "Accept that cases have no record")
      ->excludes(plan);

  addCommand("compare", "What changed between two runs", "The results before, and after",
             [](const Arguments& a) {
               return compare(loadWhatIsThere({a.folders[0]}), loadWhatIsThere({a.folders[1]}));
             })
      ->get_option("folders")
      ->expected(2);

  command = addCommand("baseline", "Write expectations for a run's failures", kShards, runBaseline);
  command->add_option("-o,--output", arguments.output, "The file to write")->required();
  command->add_flag("--force", arguments.force, "Replace the file if it exists");

  addCommand("accuracy", "Measured error against bound, as Markdown", "One folder for each run",
             runAccuracy);

  addCommand("defects", "The defects that expectations list, as Markdown", "An expectations folder",
             [](const Arguments& a) { return Answer{defectList(a.folders[0])}; })
      ->get_option("folders")
      ->expected(1);

  command = addCommand(
      "coverage", "Which functions a traced run tested", kShards, [](const Arguments& a) {
        return coverage(loadWhatIsThere(a.shards()), {a.functions, a.calls, a.untested}, a.listAll);
      });
  command->add_option("--functions", arguments.functions, "The public functions")->required();
  command->add_option("--calls", arguments.calls, "The tracer's log")->required();
  command->add_option("--untested", arguments.untested, "Reasons for having no test")->required();
  command->add_flag("--all", arguments.listAll, "List every function, not just the gaps");

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : kExitError;
  }
  fmt::print("{}", printable(answer.text));
  return answer.ok ? 0 : kExitBadNews;
} catch (const std::exception& error) {
  fmt::print(stderr, "hip-cts-report: {}\n", hip_cts::report::printable(error.what()));
  return kExitError;
}
