#include "console_reporter.hh"

#include <fmt/core.h>

#include <catch2/catch_test_case_info.hpp>
#include <catch2/interfaces/catch_interfaces_config.hpp>
#include <catch2/internal/catch_console_colour.hpp>
#include <catch2/reporters/catch_reporter_helpers.hpp>
#include <catch2/reporters/catch_reporter_registrars.hpp>
#include <catch2/reporters/catch_reporter_streaming_base.hpp>
#include <sstream>

#include "formats/expectation.hh"

namespace hip_cts::inline harness {
namespace {

constexpr uint64_t kFailuresShownPerCase = 5;

class ConsoleReporter final : public Catch::StreamingReporterBase {
 public:
  using StreamingReporterBase::StreamingReporterBase;

  static std::string getDescription() {
    return "Verdicts, each failure with a command to rerun it";
  }

  void testCaseStarting(const Catch::TestCaseInfo& info) override {
    StreamingReporterBase::testCaseStarting(info);
    failuresShown_ = 0;
  }

  void assertionEnded(const Catch::AssertionStats& stats) override {
    const Catch::AssertionResult& result = stats.assertionResult;
    const std::string message(result.getMessage());
    if (!result.isOk()) {
      const bool isLastWord = message.starts_with(kCrashed) || message.starts_with(kHung);
      if (failuresShown_ >= kFailuresShownPerCase && !isLastWord) return;
      ++failuresShown_;
      m_stream << '\n';
      printHeading("FAILED", Catch::Colour::Error);
      m_stream << "  " << result.getSourceInfo() << '\n';
      printIndented(message);
      m_stream << '\n';
    } else if (result.getResultType() == Catch::ResultWas::ExplicitSkip) {
      printHeading("unsupported", Catch::Colour::Skip);
      printIndented(message);
    } else if (result.getResultType() == Catch::ResultWas::Warning) {
      printHeading("note", Catch::Colour::Warning);
      printIndented(message);
    } else {
      m_stream << result.getSourceInfo() << ": passed " << result.getExpandedExpression() << message
               << '\n';
    }
    m_stream.flush();
  }

  void sectionEnded(const Catch::SectionStats& stats) override {
    if (Catch::shouldShowDuration(*m_config, stats.durationInSeconds)) {
      m_stream << fmt::format("{:8.3f} s  {}\n", stats.durationInSeconds, path());
    }
    StreamingReporterBase::sectionEnded(stats);
  }

  void testCaseEnded(const Catch::TestCaseStats& stats) override {
    if (const uint64_t hidden = stats.totals.assertions.failed - failuresShown_; hidden != 0) {
      m_stream << fmt::format("{} has {} more failures; see its record.\n", stats.testInfo->name,
                              hidden);
    }
    if (stats.totals.testCases.skipped != 0) m_stream << "HIP_SKIP_THIS_TEST\n";
    StreamingReporterBase::testCaseEnded(stats);
  }

  void testRunEnded(const Catch::TestRunStats& stats) override {
    const Catch::Counts& cases = stats.totals.testCases;
    m_stream << fmt::format(
                    "Cases: {} passed, {} failed, {} known to fail, {} unsupported ({} checks)",
                    cases.passed, cases.failed, cases.failedButOk, cases.skipped,
                    stats.totals.assertions.total())
             << std::endl;
    StreamingReporterBase::testRunEnded(stats);
  }

 private:
  std::string path() const {
    std::string path;
    for (const auto& section : m_sectionStack) path += (path.empty() ? "" : "/") + section.name;
    return path;
  }

  void printHeading(const char* verdict, Catch::Colour::Code colour) {
    m_stream << m_colour->guardColour(colour) << verdict;
    m_stream << ' ' << path() << '\n';
  }

  void printIndented(const std::string& text) {
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
      m_stream << (line.starts_with("Reproduce: ") ? "" : "  ") << line << '\n';
    }
  }

  uint64_t failuresShown_ = 0;
};

}  // namespace

void registerConsoleReporter() { Catch::ReporterRegistrar<ConsoleReporter>{kConsoleReporter}; }

}  // namespace hip_cts::inline harness
