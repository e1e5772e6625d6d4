#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <set>

#include "commands.hh"

namespace hip_cts::report {
namespace {

// The first column of each line, and the rest.
std::multimap<std::string, std::string> readColumns(const fs::path& file) {
  std::ifstream in(file);
  if (!in) throw std::runtime_error("cannot read " + file.string());
  std::multimap<std::string, std::string> rows;
  for (std::string name, rest; in >> name && std::getline(in, rest);) {
    if (name.starts_with('#')) continue;
    rest.erase(0, rest.find_first_not_of("\t \r"));
    // From HIP 6, macros give some functions a versioned symbol.
    if (name.ends_with("R0600")) name.resize(name.size() - 5);
    rows.emplace(name, rest.substr(0, rest.find('\r')));
  }
  return rows;
}

}  // namespace

Answer coverage(const Run& run, const CoverageFiles& files, bool listAll) {
  // A call tests a function only in a case that is about it and that reached a verdict on it.
  std::set<std::pair<std::string, std::string>> claims;
  for (const Result& result : run.results) {
    if (result.record.verdict == Verdict::Unsupported) continue;
    for (const std::string& api : result.record.tags) claims.emplace(api, result.record.name);
  }
  const auto calls = readColumns(files.calls);
  const auto reasons = readColumns(files.untested);
  const auto functions = readColumns(files.functions);
  if (functions.empty()) throw std::runtime_error(files.functions.string() + " lists no function");

  std::string text;
  size_t tested = 0;
  size_t unexplained = 0;
  for (const auto& function : functions) {
    const std::string& name = function.first;
    const auto [first, last] = calls.equal_range(name);
    const auto test =
        std::find_if(first, last, [&](const auto& call) { return claims.contains(call); });
    const auto reason = reasons.find(name);
    const char* state = first == last ? "not called" : "called";
    if (test != last) {
      ++tested;
      if (listAll) text += fmt::format("{:<11}{}: {}\n", "tested", name, test->second);
    } else if (reason != reasons.end() && !reason->second.empty()) {
      if (listAll) text += fmt::format("{:<11}{}: {}\n", state, name, reason->second);
    } else {
      ++unexplained;
      text += fmt::format("{:<11}{}: NO TEST AND NO REASON\n", state, name);
    }
  }
  text += fmt::format(
      "API coverage: {} of {} functions are tested ({:.1f}%), {} have a stated "
      "reason, {} have neither.\n",
      tested, functions.size(), 100.0 * tested / functions.size(),
      functions.size() - tested - unexplained, unexplained);
  return {text, unexplained == 0};
}

}  // namespace hip_cts::report
