#include <fmt/core.h>

#include "commands.hh"

namespace hip_cts::report {
namespace {

constexpr size_t kFailuresShown = 20;
constexpr size_t kMissingShown = 5;

std::string describeFailure(const Record& record) {
  if (record.failures.empty()) {
    return fmt::format("{}: {}\nReproduce: {}\n", describe(record.verdict), record.name,
                       record.reproduce);
  }
  const Finding& first =
      record.verdict == Verdict::Fail ? record.failures.front() : record.failures.back();
  const size_t others = record.failures.size() - 1;
  return fmt::format("{}: {}{}\n  {}\n{}Reproduce: {}\n", describe(record.verdict),
                     fullName(record.name, first.section),
                     others == 0 ? "" : fmt::format(" (and {} more)", others),
                     first.message.substr(0, first.message.find('\n')),
                     first.reason.empty() ? "" : "  " + first.reason + "\n", first.reproduce);
}

std::string listFailures(const Run& run) {
  std::string text;
  size_t count = 0;
  for (const Result& result : run.results) {
    if (isFailure(result.record.verdict) && ++count <= kFailuresShown) {
      text += describeFailure(result.record) + "\n";
    }
  }
  if (count > kFailuresShown) text += fmt::format("... and {} more.\n\n", count - kFailuresShown);
  return text;
}

std::string listMissing(const Run& run) {
  std::string text;
  for (size_t i = 0; i < std::min(run.problems.size(), kFailuresShown); ++i) {
    text += run.problems[i] + "\n";
  }
  for (size_t i = 0; i < std::min(run.missingCases.size(), kMissingShown); ++i) {
    text += "missing: " + run.missingCases[i] + "\n";
  }
  if (run.missingCases.size() > kMissingShown) {
    text += fmt::format(
        "... and {} more with no record. If part of the suite was left out on "
        "purpose, pass --plan or --partial.\n",
        run.missingCases.size() - kMissingShown);
  }
  return text.empty() ? text : text + "\n";
}

std::string areaTable(const Run& run) {
  constexpr const char* kRow = "{:<14}{:>8}{:>8}{:>8}{:>13}{}\n";
  std::string text = fmt::format(kRow, "area", "passed", "failed", "known", "unsupported", "");
  for (const auto& [area, n] : tallyByArea(run)) {
    text += fmt::format(kRow, area, n.passed, n.failed, n.known, n.unsupported,
                        n.passed + n.failed + n.known == 0 ? "  (wholly unsupported)" : "");
  }
  return text;
}

}  // namespace

Answer summary(const Run& run) {
  std::string text = listFailures(run) + listMissing(run);
  for (const std::string& setup : setupsOf(run)) text += setup + "\n";
  text += areaTable(run) + conclusion(run) + "\n";
  return {text, !hasNewFailures(run)};
}

}  // namespace hip_cts::report
