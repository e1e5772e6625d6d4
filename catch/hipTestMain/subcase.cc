#include "subcase.hh"

#include <fmt/core.h>
#include <unistd.h>

#include <catch2/interfaces/catch_interfaces_registry_hub.hpp>
#include <catch2/internal/catch_test_failure_exception.hpp>
#include <cstring>
#include <sstream>

#include "command_line.hh"
#include "device.hh"
#include "referee.hh"
#include "settings.hh"
#include "spawn.hh"
#include "thread_checks.hh"

namespace hip_cts {
namespace {

constexpr size_t kChildOutputShown = 2000;

const Ledger& currentLedger() { return Referee::current().caseRun().ledger(); }

void failHere(const std::string& message, Place place) {
  Referee::current().handle(Failed{{message}, {place.file, static_cast<size_t>(place.line)}, true});
}

unsigned nextMessageNumber() {
  return Catch::MessageInfo("", CATCH_INTERNAL_LINEINFO, Catch::ResultWas::Info).sequence;
}

// Whatever ends the body ends only the body.
void runContained(Body body, Place place) {
  const unsigned firstMessage = nextMessageNumber();
  try {
    body();
    return;
  } catch (const Catch::TestFailureException&) {  // Both have been reported already.
  } catch (const Catch::TestSkipException&) {
  } catch (...) {
    failHere("unexpected exception: " + Catch::translateActiveException(), place);
  }
  Referee::current().forgetMessages(firstMessage, nextMessageNumber());
  clearLastError();
}

struct Replay {
  bool started = false;
  bool finished = false;
  bool hung = false;
};

// The child's last section stays open, so that a crash is laid at its door.
Replay replay(const std::string& journal) {
  Replay seen;
  std::istringstream lines(journal);
  // A last line with no newline was cut off.
  for (std::string line; std::getline(lines, line) && !lines.eof();) {
    if (line == kJournalStart) {
      seen.started = true;
    } else if (line == kJournalEnd) {
      seen.finished = true;
    } else {
      const CaseEvent event = decode(line);
      const auto* failed = std::get_if<Failed>(&event);
      seen.hung = failed != nullptr && failed->failure.message.starts_with(kHung);
      Referee::current().handle(event);
    }
  }
  return seen;
}

std::string withOutput(const std::string& message, const std::string& output) {
  if (output.empty()) return message;
  const size_t start = output.size() - std::min(output.size(), kChildOutputShown);
  return message + "\nThe child's last output:\n" + output.substr(start);
}

void runInChild(const ChildSpec& spec, uint64_t occurrence, bool expectHang, Place place) {
  Referee& referee = Referee::current();
  const Settings& s = settings();
  const size_t depth = currentLedger().path().size();
  const SectionPath filters =
      s.sectionFilters.size() > depth ? s.sectionFilters : currentLedger().path();
  std::vector<std::string> arguments =
      rerunArguments(referee.caseRun().name(), filters, s.input.value_or(""));
  arguments.insert(arguments.end(), {"--strict", "--results", s.results, "--child",
                                     fmt::format("{} {} {:d}", depth, occurrence, expectHang)});

  const Capture output;
  const Capture journal;
  referee.pauseWatchdog();  // The child has its own.
  ChildResult result = spawnAndWait(
      arguments, spec.environment,
      {{STDOUT_FILENO, &output}, {STDERR_FILENO, &output}, {kJournalDescriptor, &journal}});
  referee.restartWatchdog();
  result.output = output.text();
  const Replay seen = replay(journal.text());
  result.finished = seen.finished;

  if (!seen.started) {
    failHere(withOutput("the child ended before it reached this section", result.output), place);
  } else if (seen.hung || (seen.finished && !spec.inspect)) {
    return;
  } else if (spec.inspect) {
    if (!currentLedger().sectionWasSkipped()) runContained([&] { spec.inspect(result); }, place);
  } else if (result.signal != 0) {
    const std::string message = fmt::format("{}: {}", kCrashed, strsignal(result.signal));
    failHere(withOutput(message, result.output), place);
  } else {
    const std::string message = fmt::format("the child exited early, with {}", result.exitCode);
    failHere(withOutput(message, result.output), place);
  }
}

Expectation::Fatal expectedFatality() {
  for (const Expectation* entry : currentLedger().entriesHere()) {
    if (entry->fatal != Expectation::Fatal::No) return entry->fatal;
  }
  return Expectation::Fatal::No;
}

// In a child, every section down to the one it was started for runs in line.
bool isOnChildsWay() {
  return settings().child && currentLedger().path().size() <= settings().child->depth;
}

void runSubcase(const std::string& name, Body body, const ChildSpec* spec, Place place) {
  Referee& referee = Referee::current();
  const Settings& s = settings();
  const size_t depth = currentLedger().path().size();
  if (depth < s.sectionFilters.size() && s.sectionFilters[depth] != name) return;

  referee.handle(Entered{name, {place.file, static_cast<size_t>(place.line)}});
  const Expectation::Fatal fatal = expectedFatality();
  const bool needsChild = spec != nullptr || fatal != Expectation::Fatal::No;
  const uint64_t occurrence = needsChild ? referee.countOccurrence() : 0;
  if (s.child && s.child->depth == depth + 1) {
    if (occurrence != s.child->occurrence) return referee.leaveTo(depth);
    referee.startJournal();
    runContained(body, place);
    reportThreadChecks();
    referee.finishJournal();
  }
  if (needsChild && !isOnChildsWay()) {
    runInChild(spec != nullptr ? *spec : ChildSpec{}, occurrence, fatal == Expectation::Fatal::Hang,
               place);
  } else {
    runContained(body, place);
    reportThreadChecks();
  }
  referee.leaveTo(depth + 1);
  // With a filter, a subcase that matches no deeper name is the closing rules' business.
  const bool ranWhole = depth + 1 >= s.sectionFilters.size() && !s.input;
  if (ranWhole && currentLedger().sectionIsBlank()) {
    failHere(std::string("the subcase ") + kCheckedNothing, place);
  }
  referee.leaveTo(depth);
}

}  // namespace

void subcase(const std::string& name, Body body, Place place) {
  runSubcase(name, body, nullptr, place);
}

void childSubcase(const std::string& name, Body body, const ChildSpec& spec, Place place) {
  runSubcase(name, body, &spec, place);
}

bool harness::isolateIfFatal(Place place) {
  const Expectation::Fatal fatal = expectedFatality();
  if (fatal == Expectation::Fatal::No || isOnChildsWay()) return false;
  runInChild({}, 0, fatal == Expectation::Fatal::Hang, place);
  return true;
}

}  // namespace hip_cts
