// The verdicts and figures of hip_test_harness.hh. Verdicts go through Catch2, which adds the
// INFO messages in scope and honours --break.
#include "assertion.hh"

#include <catch2/internal/catch_assertion_handler.hpp>
#include <catch2/internal/catch_test_failure_exception.hpp>

#include "referee.hh"

namespace hip_cts {
namespace {

void announce(Catch::ResultWas::OfType type, std::string text, Place place,
              Catch::ResultDisposition::Flags disposition = Catch::ResultDisposition::Normal) {
  Catch::AssertionHandler handler("", {place.file, static_cast<size_t>(place.line)}, "",
                                  disposition);
  handler.handleMessage(type, std::move(text));
  handler.complete();
}

}  // namespace

void harness::passCheck(const char* text, Place place) {
  announce(Catch::ResultWas::Ok, text, place);
}

void pass(Place place) { passCheck("", place); }

void fail(const Failure& failure, Place place) {
  Referee::current().annotateNextFailure(failure);
  announce(Catch::ResultWas::ExplicitFailure, failure.message, place,
           Catch::ResultDisposition::ContinueOnFailure);
}

void failNow(const std::string& message, Place place) {
  announce(Catch::ResultWas::ExplicitFailure, message, place);
  Catch::throw_test_failure_exception();
}

void unsupported(const std::string& reason, Place place) {
  announce(Catch::ResultWas::ExplicitSkip, reason, place);
  Catch::throw_test_skip_exception();
}

void keepAlive() { Referee::current().restartWatchdog(); }

bool isKnownFailure(const Failure& failure) {
  return Referee::current().caseRun().ledger().wouldExcuse(failure);
}

std::vector<KnownInaccuracy> knownInaccuracies() {
  std::vector<KnownInaccuracy> known;
  for (const Expectation* entry : Referee::current().caseRun().ledger().entriesInScope()) {
    if (entry->accuracy) known.push_back(*entry->accuracy);
  }
  return known;
}

void recordFigure(const std::string& name, double value) {
  Referee::current().handle(Measured{{{}, name, value}});
}

void recordFigure(const std::string& name, const std::string& value) {
  Referee::current().handle(Measured{{{}, name, value}});
}

void recordFigure(const std::string& name, const Points& points) {
  Referee::current().handle(Measured{{{}, name, points}});
}

std::string artifactPath(const std::string& fileName) {
  const std::filesystem::path folder = Referee::current().caseRun().artifactFolder();
  std::filesystem::create_directories(folder);
  Referee::current().handle(Attached{folder / fileName});
  return folder / fileName;
}

}  // namespace hip_cts
