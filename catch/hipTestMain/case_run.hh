#pragma once

#include <catch2/catch_test_case_info.hpp>

#include "ledger.hh"
#include "relay.hh"

namespace hip_cts::inline harness {

// One case from start to end: puts each event to the ledger, and the outcome in the record and
// before the reporters.
class CaseRun {
 public:
  CaseRun(const Catch::TestCaseInfo& info, const Device& device,
          const std::vector<Expectation>& expectations, Relay& relay);

  const std::string& name() const { return record_.name; }
  const Ledger& ledger() const { return ledger_; }

  // Catch2 passes through a case once for each of its own sections.
  void startPass();
  void endPass();
  void leaveTo(size_t depth);

  void handle(const CaseEvent& event);

  // The process is about to end, so no expectation can excuse this.
  void abandon(Verdict verdict, const std::string& message, const Location& location);

  // Applies the rules that need the whole case, and writes the record.
  void finish(std::string out, std::string err);

  std::filesystem::path artifactFolder() const;

 private:
  void on(const Entered& event);
  void on(const Left& event);
  void on(const Passed& event);
  void on(const Failed& event);
  void on(const Skipped& event);
  void on(const Measured& event);
  void on(const Attached& event);

  Finding describe(const Failed& event, bool strict) const;
  void reportFailure(const Finding& finding, const Location& location);
  void breakRule(const SectionPath& section, const std::string& message);
  void applyClosingRules();
  void save();

  Location location_;
  Relay& relay_;
  Ledger ledger_;
  Record record_;
  std::filesystem::path recordFile_;
  std::map<SectionPath, size_t> failuresBySection_;
  Catch::Timer timer_;
  bool inPass_ = false;
};

}  // namespace hip_cts::inline harness
