#pragma once

#include <catch2/reporters/catch_reporter_event_listener.hpp>
#include <mutex>

#include "case_run.hh"
#include "watchdog.hh"

namespace hip_cts::inline harness {

// Stands between Catch2's runner and its reporters. It turns what Catch2 sees into case events,
// and in a child process sends them to the parent.
class Referee final : public Catch::EventListenerBase {
 public:
  Referee(const Catch::IConfig* config, Catch::IEventListenerPtr reporter);
  ~Referee() override;

  static Referee& current();

  // Before the first case.
  void prepare(Device device, const std::vector<Expectation>& expectations);

  const CaseRun& caseRun() const { return *case_; }
  const Catch::Totals& totals() const { return relay_.totals(); }

  void handle(const CaseEvent& event);
  void leaveTo(size_t depth);

  // Adds to the failure that Catch2 is about to announce.
  void annotateNextFailure(const Failure& failure) { annotation_ = failure; }
  // Catch2 keeps the INFO messages of a scope that an exception has left.
  void forgetMessages(unsigned after, unsigned before) { forgotten_.emplace_back(after, before); }

  // How often the current section has been reached before.
  uint64_t countOccurrence() { return occurrences_[case_->ledger().path()]++; }

  void restartWatchdog();
  void pauseWatchdog() { watchdog_.pause(); }

  // In a child process, around the subcase that it was started for.
  void startJournal();
  [[noreturn]] void finishJournal();

  void testRunStarting(const Catch::TestRunInfo& info) override;
  void testCaseStarting(const Catch::TestCaseInfo& info) override;
  void sectionStarting(const Catch::SectionInfo& info) override;
  void assertionEnded(const Catch::AssertionStats& stats) override;
  void sectionEnded(const Catch::SectionStats& stats) override;
  void testCaseEnded(const Catch::TestCaseStats& stats) override;
  void testRunEnded(const Catch::TestRunStats& stats) override;

 private:
  std::string describe(const Catch::AssertionStats& stats) const;
  [[noreturn]] void reportHang(double seconds);

  std::recursive_mutex mutex_;  // Against the watchdog's thread.
  Relay relay_;
  Device device_;
  std::vector<Expectation> expectations_;
  std::optional<CaseRun> case_;
  size_t openCatchSections_ = 0;
  Location lastLocation_;
  Failure annotation_;
  std::vector<std::pair<unsigned, unsigned>> forgotten_;
  std::map<SectionPath, uint64_t> occurrences_;
  bool journaling_ = false;
  bool crashed_ = false;
  Watchdog watchdog_;
};

// A child writes its events to this descriptor, between these two lines.
inline constexpr int kJournalDescriptor = 3;
inline constexpr std::string_view kJournalStart = "start";
inline constexpr std::string_view kJournalEnd = "end";

}  // namespace hip_cts::inline harness
