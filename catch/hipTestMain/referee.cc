#include "referee.hh"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <catch2/interfaces/catch_interfaces_config.hpp>
#include <iostream>

#include "settings.hh"

namespace hip_cts::inline harness {
namespace {

constexpr double kSectionSeconds = 120;
constexpr double kKnownHangSeconds = 5;

Referee* theReferee = nullptr;

void writeJournalLine(std::string_view line) {
  dprintf(kJournalDescriptor, "%.*s\n", static_cast<int>(line.size()), line.data());
}

// The runtime may be stuck or broken, so its exit handlers must not run.
[[noreturn]] void exitAtOnce(int status) {
  std::cout.flush();
  std::fflush(nullptr);
  _exit(status);
}

}  // namespace

Referee::Referee(const Catch::IConfig* config, Catch::IEventListenerPtr reporter)
    : EventListenerBase(config),
      relay_(std::move(reporter)),
      watchdog_([this](double seconds) { reportHang(seconds); }) {
  m_preferences = relay_.reporter().getPreferences();
  m_preferences.shouldReportAllAssertions = true;
  theReferee = this;
  restartWatchdog();
}

Referee::~Referee() { theReferee = nullptr; }

Referee& Referee::current() {
  if (theReferee == nullptr || !theReferee->case_) throw std::logic_error("no case is running");
  return *theReferee;
}

void Referee::prepare(Device device, const std::vector<Expectation>& expectations) {
  device_ = std::move(device);
  std::ranges::copy_if(expectations, back_inserter(expectations_),
                       [&](const Expectation& entry) { return entry.concerns(device_); });
}

void Referee::handle(const CaseEvent& event) {
  const std::lock_guard lock(mutex_);
  const bool moves = std::holds_alternative<Entered>(event) || std::holds_alternative<Left>(event);
  if (journaling_) writeJournalLine(encode(event));
  if (!journaling_ || moves || std::holds_alternative<Passed>(event)) {
    case_->handle(event);
  } else {
    case_->handle(Passed{});  // The parent judges; here it only matters that something happened.
  }
  if (moves) restartWatchdog();
  if (settings().log && std::holds_alternative<Entered>(event)) {
    std::cerr << "Running " << fullName(case_->name(), case_->ledger().path()) << '\n';
  }
}

void Referee::leaveTo(size_t depth) {
  while (case_->ledger().path().size() > depth) handle(Left{});
}

void Referee::restartWatchdog() {
  const bool hangIsKnown = journaling_ && settings().child->expectHang;
  watchdog_.restart((hangIsKnown ? kKnownHangSeconds : kSectionSeconds) * settings().timeoutScale);
}

void Referee::startJournal() {
  journaling_ = true;
  writeJournalLine(kJournalStart);
  restartWatchdog();
}

void Referee::finishJournal() {
  writeJournalLine(kJournalEnd);
  exitAtOnce(0);
}

void Referee::reportHang(double seconds) {
  const std::lock_guard lock(mutex_);
  const std::string message = fmt::format("{}: no progress for {:.4g} s", kHung, seconds);
  if (!case_) {
    std::cerr << "The HIP runtime " << message << ", outside any case\n";
  } else if (journaling_) {
    handle(Failed{{message}, lastLocation_, true});
  } else {
    case_->abandon(Verdict::TimedOut, message, lastLocation_);
    case_->finish("", "");
    relay_.endRun({Catch::TestRunInfo(m_config->name()), {}, true});
  }
  exitAtOnce(kExitFailed);
}

void Referee::testRunStarting(const Catch::TestRunInfo& info) {
  relay_.reporter().testRunStarting(info);
}

void Referee::testCaseStarting(const Catch::TestCaseInfo& info) {
  const std::lock_guard lock(mutex_);
  case_.emplace(info, device_, expectations_, relay_);
  lastLocation_ = {info.lineInfo.file, info.lineInfo.line};
  forgotten_.clear();
  occurrences_.clear();
  if (settings().log) std::cerr << "Running " << info.name << '\n';
  if (settings().child && settings().child->depth == 0) startJournal();
}

void Referee::sectionStarting(const Catch::SectionInfo& info) {
  const std::lock_guard lock(mutex_);
  if (openCatchSections_++ == 0) {
    case_->startPass();
    restartWatchdog();
  } else {
    handle(Entered{info.name, {info.lineInfo.file, info.lineInfo.line}});
  }
}

// A section of Catch2's stays current until the end of the pass: checks that follow it depend on
// it, and only its name selects them again.
void Referee::sectionEnded(const Catch::SectionStats&) {
  const std::lock_guard lock(mutex_);
  if (--openCatchSections_ != 0 || crashed_) return;
  leaveTo(0);
  case_->endPass();
}

std::string Referee::describe(const Catch::AssertionStats& stats) const {
  const Catch::AssertionResult& result = stats.assertionResult;
  std::string text;
  const auto addLine = [&](const std::string& line) { text += (text.empty() ? "" : "\n") + line; };
  if (result.getResultType() == Catch::ResultWas::ThrewException) {
    addLine("unexpected exception: " + std::string(result.getMessage()));
  } else if (result.hasMessage()) {
    addLine(std::string(result.getMessage()));
  } else if (result.hasExpression()) {
    addLine(result.getExpressionInMacro());
    if (result.hasExpandedExpression()) addLine("  is " + result.getExpandedExpression());
  }
  for (const Catch::MessageInfo& info : stats.infoMessages) {
    const auto isForgotten = [&](const auto& range) {
      return range.first < info.sequence && info.sequence < range.second;
    };
    if (info.type == Catch::ResultWas::Info && std::ranges::none_of(forgotten_, isForgotten)) {
      addLine(info.message);
    }
  }
  return text.empty() ? std::string(result.getTestMacroName()) : text;
}

void Referee::assertionEnded(const Catch::AssertionStats& stats) {
  const std::lock_guard lock(mutex_);
  const Catch::AssertionResult& result = stats.assertionResult;
  const auto type = result.getResultType();
  // A check that ends the section from inside CHECK(...) makes Catch2 complain a second time.
  const bool isEcho = type == Catch::ResultWas::ThrewException && std::uncaught_exceptions() > 0;
  if (isEcho) return;
  lastLocation_.file = result.getSourceInfo().file;
  lastLocation_.line = result.getSourceInfo().line;

  if (type == Catch::ResultWas::FatalErrorCondition) {
    crashed_ = true;
    const std::string message = fmt::format("{}: {}", kCrashed, describe(stats));
    if (!journaling_) case_->abandon(Verdict::Crashed, message, lastLocation_);
  } else if (type == Catch::ResultWas::ExplicitSkip) {
    handle(Skipped{result.hasMessage() ? std::string(result.getMessage()) : "no reason given",
                   lastLocation_});
  } else if (!result.isOk()) {
    Failure failure = std::exchange(annotation_, {});
    failure.message = describe(stats);
    const bool carriesOn =
        (result.m_info.resultDisposition & Catch::ResultDisposition::ContinueOnFailure) != 0;
    handle(Failed{failure, lastLocation_, !carriesOn});
  } else {
    if (type == Catch::ResultWas::Ok) handle(Passed{});
    if (type == Catch::ResultWas::Warning || m_config->includeSuccessfulResults()) {
      relay_.reporter().assertionEnded(stats);
    }
  }
}

void Referee::testCaseEnded(const Catch::TestCaseStats& stats) {
  const std::lock_guard lock(mutex_);
  if (journaling_ && crashed_) return;
  if (journaling_) finishJournal();
  case_->finish(stats.stdOut, stats.stdErr);
  case_.reset();
  restartWatchdog();
}

void Referee::testRunEnded(const Catch::TestRunStats& stats) {
  if (!settings().child) relay_.endRun(stats);
  std::cout.flush();
}

}  // namespace hip_cts::inline harness
