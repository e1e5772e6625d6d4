#include "case_run.hh"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>

#include "command_line.hh"
#include "registry.hh"
#include "settings.hh"

namespace hip_cts::inline harness {
namespace {

constexpr size_t kFailuresKeptPerSection = 10;

// Distinct names give distinct file names: a name that had to change gains a hash.
std::string fileNameFor(const std::string& name) {
  std::string safe = name.substr(0, 120);
  std::ranges::replace_if(
      safe, [](unsigned char c) { return std::isalnum(c) == 0 && c != '_' && c != '-'; }, '_');
  if (safe == name) return safe;
  return fmt::format("{}-{:08x}", safe, static_cast<uint32_t>(std::hash<std::string>{}(name)));
}

std::string placeOf(const Location& location) {
  return fmt::format("{}:{}", location.file, location.line);
}

// Returns whether the finding is the first with its reason.
bool tally(std::vector<Finding>& findings, const Finding& finding) {
  const auto same = std::ranges::find(findings, finding.reason, &Finding::reason);
  if (same != findings.end()) {
    ++same->count;
    return false;
  }
  findings.push_back(finding);
  return true;
}

}  // namespace

CaseRun::CaseRun(const Catch::TestCaseInfo& info, const Device& device,
                 const std::vector<Expectation>& expectations, Relay& relay)
    : location_{info.lineInfo.file, info.lineInfo.line},
      relay_(relay),
      ledger_(info.name, expectations, Release::parse(device.hipVersion).value(),
              settings().strict) {
  const Settings& s = settings();
  record_.name = info.name;
  record_.binary = s.binary.filename();
  record_.area = kArea;
  for (const Catch::Tag& tag : info.tags) record_.tags.emplace_back(tag.original);
  record_.device = device;
  record_.seed = s.seed;
  record_.level = s.level;
  record_.strict = s.strict;
  record_.started =
      std::chrono::duration<double>(std::chrono::system_clock::now().time_since_epoch()).count();
  record_.reproduce = reproduceCommand(info.name, s.sectionFilters, s.input.value_or(""), s.strict);
  recordFile_ = s.results / record_.binary / (fileNameFor(info.name) + ".json");
  timer_.start();
  save();
  relay_.startCase(info);
}

void CaseRun::startPass() {
  relay_.enter(name(), location_);
  inPass_ = true;
}

void CaseRun::endPass() {
  if (!std::exchange(inPass_, false)) return;
  leaveTo(0);
  relay_.leave();
}

void CaseRun::leaveTo(size_t depth) {
  while (ledger_.path().size() > depth) on(Left{});
}

void CaseRun::handle(const CaseEvent& event) {
  std::visit([this](const auto& alternative) { on(alternative); }, event);
}

void CaseRun::on(const Entered& event) {
  ledger_.enter(event.section);
  relay_.enter(event.section, event.location);
}

void CaseRun::on(const Left&) {
  ledger_.leave();
  relay_.leave();
}

void CaseRun::on(const Passed& event) {
  ledger_.passed(event.count);
  relay_.passed(event.count);
}

void CaseRun::on(const Failed& event) {
  const auto [excuse, outdated] =
      ledger_.failed(event.failure.message, event.failure.inaccuracy, event.endsSection);
  Finding finding = describe(event, settings().strict || excuse != nullptr);
  if (excuse == nullptr) {
    if (outdated != nullptr) {
      finding.reason = fmt::format(
          "known up to {}: {} To accept it on this version, run hip-cts-report baseline.",
          outdated->to.text(), outdated->reason);
    }
    reportFailure(finding, event.location);
    return;
  }
  finding.reason = excuse->reason;
  if (excuse->kind == Expectation::Kind::Unsupported) {
    relay_.skipped(tally(record_.unsupported, finding) ? finding.reason : "", event.location);
  } else {
    const bool isFirst = tally(record_.knownFailures, finding);
    relay_.failedAsKnown(isFirst ? "Known failure: " + finding.reason : "", event.location);
  }
}

void CaseRun::on(const Skipped& event) {
  ledger_.skipped();
  const Finding finding{
      .section = ledger_.path(), .place = placeOf(event.location), .reason = event.reason};
  relay_.skipped(tally(record_.unsupported, finding) ? event.reason : "", event.location);
}

void CaseRun::on(const Measured& event) {
  record_.figures.push_back(event.figure);
  record_.figures.back().section = ledger_.path();
}

void CaseRun::on(const Attached& event) {
  const auto path = std::filesystem::path(event.path).lexically_relative(recordFile_.parent_path());
  record_.artifacts.push_back({ledger_.path(), path});
}

std::filesystem::path CaseRun::artifactFolder() const {
  return recordFile_.parent_path() / "artifacts" / fileNameFor(fullName(name(), ledger_.path()));
}

Finding CaseRun::describe(const Failed& event, bool strict) const {
  const Failure& failure = event.failure;
  const std::string input = failure.input.empty() ? settings().input.value_or("") : failure.input;
  Finding finding{.section = ledger_.path(),
                  .place = placeOf(event.location),
                  .message = failure.message,
                  .reproduce = reproduceCommand(name(), ledger_.path(), input, strict)};
  if (failure.inaccuracy) {
    for (const double x : failure.inaccuracy->arguments) {
      finding.arguments.push_back(fmt::format("{:a}", x));
    }
    finding.error = fmt::format("{:a}", failure.inaccuracy->error);
  }
  return finding;
}

void CaseRun::reportFailure(const Finding& finding, const Location& location) {
  if (++failuresBySection_[finding.section] > kFailuresKeptPerSection) {
    ++record_.failures.back().count;
    relay_.failed("", location);
    return;
  }
  record_.failures.push_back(finding);
  const std::string note = finding.reason.empty() ? "" : "\n" + finding.reason;
  relay_.failed(finding.message + note + "\nReproduce: " + finding.reproduce, location);
}

void CaseRun::abandon(Verdict verdict, const std::string& message, const Location& location) {
  record_.verdict = verdict;
  if (!inPass_) startPass();
  ledger_.failedWithoutExcuse();
  failuresBySection_.clear();
  reportFailure(describe({{message}, location}, settings().strict), location);
  save();
}

void CaseRun::breakRule(const SectionPath& section, const std::string& message) {
  startPass();
  for (const std::string& name : section) on(Entered{name, location_});
  ledger_.failedWithoutExcuse();
  Finding finding = describe({{message}, location_}, settings().strict);
  if (section.empty()) finding.reproduce = record_.reproduce;
  reportFailure(finding, location_);
  endPass();
}

void CaseRun::applyClosingRules() {
  const Settings& s = settings();
  // One input of a sweep says nothing about a defect at another.
  if (!s.input) {
    for (const auto& [section, entry] : ledger_.unexpectedPasses(s.sectionFilters.size())) {
      breakRule(section, fmt::format("{}: {} expects a failure here: {}", kPassedUnexpectedly,
                                     entry->origin, entry->reason));
    }
  }
  if (ledger_.verdict() == Verdict::Fail || ledger_.verdict() == Verdict::Unsupported) return;
  for (const std::string& filter : s.sectionFilters) {
    if (!ledger_.hasEntered(filter)) return breakRule({}, "no section is named \"" + filter + "\"");
  }
  if (ledger_.sectionIsBlank()) breakRule({}, std::string("the case ") + kCheckedNothing);
}

void CaseRun::finish(std::string out, std::string err) {
  endPass();
  if (record_.verdict == Verdict::Running) {
    applyClosingRules();
    record_.verdict = ledger_.verdict();
  }
  save();
  relay_.endCase(record_.verdict, std::move(out), std::move(err));
}

void CaseRun::save() {
  if (settings().child) return;
  record_.checks = ledger_.checks();
  record_.seconds = timer_.getElapsedSeconds();
  writeRecord(record_, recordFile_);
}

}  // namespace hip_cts::inline harness
