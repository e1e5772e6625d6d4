#include "relay.hh"

namespace hip_cts::inline harness {

void Relay::startCase(const Catch::TestCaseInfo& info) {
  case_ = &info;
  beforeCase_ = totals_;
  reporter_->testCaseStarting(info);
}

void Relay::endCase(Verdict verdict, std::string out, std::string err) {
  Catch::Counts& cases = totals_.testCases;
  ++(verdict == Verdict::Pass           ? cases.passed
     : verdict == Verdict::KnownFailure ? cases.failedButOk
     : verdict == Verdict::Unsupported  ? cases.skipped
                                        : cases.failed);
  reporter_->testCaseEnded({*case_, totals_ - beforeCase_, std::move(out), std::move(err), false});
}

void Relay::endRun(const Catch::TestRunStats& stats) {
  reporter_->testRunEnded({stats.runInfo, totals_, stats.aborting});
}

void Relay::enter(const std::string& section, const Location& location) {
  sections_.push_back({Catch::SectionInfo(lineInfo(location), section), totals_.assertions, {}});
  sections_.back().timer.start();
  reporter_->sectionStarting(sections_.back().info);
}

void Relay::leave() {
  OpenSection& section = sections_.back();
  reporter_->sectionEnded({std::move(section.info), totals_.assertions - section.before,
                           section.timer.getElapsedSeconds(), false});
  sections_.pop_back();
}

void Relay::failed(const std::string& text, const Location& location) {
  ++totals_.assertions.failed;
  report(Catch::ResultWas::ExplicitFailure, text, location);
}

void Relay::failedAsKnown(const std::string& text, const Location& location) {
  ++totals_.assertions.failedButOk;
  report(Catch::ResultWas::Warning, text, location);
}

void Relay::skipped(const std::string& reason, const Location& location) {
  ++totals_.assertions.skipped;
  report(Catch::ResultWas::ExplicitSkip, reason, location);
}

Catch::SourceLineInfo Relay::lineInfo(const Location& location) {
  return {fileNames_.insert(location.file).first->c_str(), location.line};
}

// Empty text is counted but not shown.
void Relay::report(Catch::ResultWas::OfType type, const std::string& text,
                   const Location& location) {
  if (text.empty()) return;
  Catch::AssertionResultData data(type, Catch::LazyExpression(false));
  data.message = text;
  const Catch::AssertionInfo info{"", lineInfo(location), "", Catch::ResultDisposition::Normal};
  reporter_->assertionEnded({Catch::AssertionResult(info, std::move(data)), {}, totals_});
}

}  // namespace hip_cts::inline harness
