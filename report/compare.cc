#include <fmt/ranges.h>

#include <algorithm>

#include "accuracy.hh"
#include "commands.hh"

namespace hip_cts::report {
namespace {

int severity(Verdict verdict) {
  return isFailure(verdict) ? 3 : verdict == Verdict::KnownFailure ? 2 : verdict == Verdict::Pass;
}

// Of several records for one case, the worst speaks for it.
std::map<std::string, const Record*> byName(const Run& run) {
  std::map<std::string, const Record*> cases;
  for (const Result& result : run.results) {
    const Record*& kept = cases[result.record.name];
    if (kept == nullptr || severity(kept->verdict) < severity(result.record.verdict)) {
      kept = &result.record;
    }
  }
  return cases;
}

bool skipsAnew(const Record& before, const Record& after) {
  const auto skips = [](const Record& record) {
    uint64_t count = 0;
    for (const Finding& skip : record.unsupported) count += skip.count;
    return count;
  };
  return skips(after) > skips(before);
}

std::vector<std::string> errorChanges(const Run& before, const Run& after) {
  std::map<std::string, Measurement> old;
  for (Measurement& measurement : measurementsOf(before)) old[measurement.name] = measurement;
  std::vector<std::string> changes;
  for (const Measurement& now : measurementsOf(after)) {
    const auto then = old.find(now.name);
    if (then == old.end() || then->second.maxError == now.maxError) continue;
    changes.push_back(fmt::format("{}: {} {} -> {} {}", now.name, then->second.maxError,
                                  then->second.unit, now.maxError, now.unit));
  }
  return changes;
}

std::string group(const char* title, const std::vector<std::string>& lines) {
  if (lines.empty()) return "";
  return fmt::format("\n{} ({})\n  {}\n", title, lines.size(), fmt::join(lines, "\n  "));
}

}  // namespace

Answer compare(const Run& before, const Run& after) {
  std::vector<std::string> regressions;
  std::vector<std::string> lost;
  std::vector<std::string> fixes;
  std::vector<std::string> added;
  auto old = byName(before);
  for (const auto& [name, now] : byName(after)) {
    auto node = old.extract(name);
    if (node.empty()) {
      (isFailure(now->verdict) ? regressions : added)
          .push_back(fmt::format("{}: new, {}", name, describe(now->verdict)));
      continue;
    }
    const Record& then = *node.mapped();
    const std::string change =
        fmt::format("{}: {} -> {}", name, describe(then.verdict), describe(now->verdict));
    const int was = severity(then.verdict);
    const int is = severity(now->verdict);
    if (is > was && now->verdict != Verdict::Pass) {
      regressions.push_back(change);
    } else if (is < was && now->verdict == Verdict::Unsupported) {
      lost.push_back(change);
    } else if (is != was) {
      (now->verdict == Verdict::Pass && was != 0 ? fixes : added).push_back(change);
    } else if (is != 0 && skipsAnew(then, *now)) {
      lost.push_back(name + ": more of its sections are unsupported");
    }
  }
  std::vector<std::string> missing = before.problems;
  missing.insert(missing.end(), after.problems.begin(), after.problems.end());
  for (const auto& item : old) missing.push_back(item.first);

  const std::string changes = group("Regressions", regressions) + group("Now unsupported", lost) +
                              group("Missing", missing) + group("Fixes", fixes) +
                              group("Changes in error", errorChanges(before, after)) +
                              group("Other changes", added);
  return {
      fmt::format("Before: {}\nAfter:  {}\n{}", fmt::join(setupsOf(before), "; "),
                  fmt::join(setupsOf(after), "; "), changes.empty() ? "No changes.\n" : changes),
      regressions.empty() && lost.empty() && missing.empty()};
}

}  // namespace hip_cts::report
