#pragma once

#include <catch2/catch_timer.hpp>
#include <catch2/interfaces/catch_interfaces_reporter.hpp>
#include <set>

#include "formats/events.hh"

namespace hip_cts::inline harness {

// Tells Catch2's reporters about our verdicts in their own terms, with totals to match: a known
// failure is "failed but ok", and a subcase is a section.
class Relay {
 public:
  explicit Relay(Catch::IEventListenerPtr reporter) : reporter_(std::move(reporter)) {}

  Catch::IEventListener& reporter() { return *reporter_; }
  const Catch::Totals& totals() const { return totals_; }

  void startCase(const Catch::TestCaseInfo& info);
  void endCase(Verdict verdict, std::string out, std::string err);
  void endRun(const Catch::TestRunStats& stats);

  // The outermost section stands for the case itself.
  void enter(const std::string& section, const Location& location);
  void leave();

  void passed(uint64_t count) { totals_.assertions.passed += count; }
  void failed(const std::string& text, const Location& location);
  void failedAsKnown(const std::string& text, const Location& location);
  void skipped(const std::string& reason, const Location& location);

 private:
  struct OpenSection {
    Catch::SectionInfo info;
    Catch::Counts before;
    Catch::Timer timer;
  };

  Catch::SourceLineInfo lineInfo(const Location& location);
  void report(Catch::ResultWas::OfType type, const std::string& text, const Location& location);

  Catch::IEventListenerPtr reporter_;
  Catch::Totals totals_;
  Catch::Totals beforeCase_;
  const Catch::TestCaseInfo* case_ = nullptr;
  std::vector<OpenSection> sections_;
  std::set<std::string> fileNames_;  // Reporters keep pointers to them.
};

}  // namespace hip_cts::inline harness
