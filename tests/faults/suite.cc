#include "suite.hh"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "formats/expectation.hh"

namespace faults {
namespace {

using hip_cts::Record;
using hip_cts::Verdict;

// The arguments of a line of ctest/*.cases: the name, its escaped form, then the tags.
std::vector<std::string> bracketedWords(const std::string& line) {
  constexpr std::string_view kOpen = "[=[", kClose = "]=]";
  std::vector<std::string> words;
  for (size_t at = line.find(kOpen); at != std::string::npos; at = line.find(kOpen, at)) {
    at += kOpen.size();
    words.push_back(line.substr(at, line.find(kClose, at) - at));
  }
  return words;
}

void execute(std::vector<std::string> command, const fs::path& log) {
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  posix_spawn_file_actions_t redirections;
  posix_spawn_file_actions_init(&redirections);
  posix_spawn_file_actions_addopen(&redirections, STDOUT_FILENO, log.c_str(),
                                   O_WRONLY | O_CREAT | O_APPEND, 0666);
  posix_spawn_file_actions_adddup2(&redirections, STDOUT_FILENO, STDERR_FILENO);
  pid_t child = 0;
  const int error =
      posix_spawnp(&child, arguments[0], &redirections, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&redirections);
  if (error != 0) throw std::system_error(error, std::generic_category(), command[0]);
  waitpid(child, nullptr, 0);
}

bool isGreen(const Record& record) {
  return record.verdict == Verdict::Pass || record.verdict == Verdict::KnownFailure;
}

// A process that died without a verdict has caught nothing, and neither has a case that merely
// misses a known failure.
bool isRed(const Record& record) {
  return std::ranges::any_of(record.failures, [](const hip_cts::Finding& failure) {
    return !failure.message.starts_with(hip_cts::kPassedUnexpectedly);
  });
}

}  // namespace

Suite::Suite(fs::path tree, fs::path work) : tree_(std::move(tree)), work_(std::move(work)) {
  const std::set<fs::path> files(fs::directory_iterator(tree_ / "ctest"), {});
  for (const fs::path& file : files) {
    if (file.extension() != ".cases") continue;
    std::ifstream lines(file);
    for (std::string line; std::getline(lines, line);) {
      const auto words = bracketedWords(line);
      if (words.size() > 2)
        cases_.push_back({file.stem(), words[0], {words.begin() + 2, words.end()}});
    }
  }
  fs::remove_all(work_);
  fs::create_directories(work_);
}

// One process, which stops at the first failure.
Suite::Records Suite::run(const std::vector<Case>& batch, const Machine& machine) const {
  const std::string binary = machine.binary.empty() ? batch[0].binary : machine.binary;
  const fs::path results = work_ / "results";
  std::string filter;
  for (const Case& test : batch) filter += (filter.empty() ? "" : ",") + test.name;

  std::vector<std::string> command{"env"};
  command.insert(command.end(), machine.variables.begin(), machine.variables.end());
  command.insert(command.end(), {machine.launcher, "--devices", "2", tree_ / "bin" / binary, filter,
                                 "--level", "0", "--abort", "--results", results});
  std::ofstream(work_ / "log", std::ios::app) << "\n== " << command[1] << "\n";
  fs::remove_all(results);
  execute(command, work_ / "log");

  Records records;
  for (const Case& test : batch) {
    const fs::path file = results / binary / (test.name + ".json");
    if (exists(file)) records[test.name] = hip_cts::readRecord(file);
  }
  if (records.empty()) {
    throw std::runtime_error(binary + " ran no case; see " + (work_ / "log").string());
  }
  return records;
}

std::optional<Catch> Suite::findCatch(std::vector<Case> candidates, const Machine& sound,
                                      const Machine& faulty) const {
  while (!candidates.empty()) {
    std::vector<Case> batch;
    std::ranges::copy_if(candidates, back_inserter(batch),
                         [&](const Case& test) { return test.binary == candidates[0].binary; });
    const Records records = run(batch, faulty);
    for (const Case& test : batch) {
      const auto found = records.find(test.name);
      if (found == records.end() || !isRed(found->second)) continue;
      const Record after = records.size() == 1 ? found->second : run({test}, faulty)[test.name];
      if (!isRed(after)) continue;
      const Record before = run({test}, sound)[test.name];
      if (isGreen(before)) return Catch{test.name, before.verdict, after.verdict};
    }
    std::erase_if(candidates, [&](const Case& test) { return records.contains(test.name); });
  }
  return std::nullopt;
}

}  // namespace faults
