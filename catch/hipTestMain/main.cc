#include <fcntl.h>
#include <fmt/core.h>
#include <sys/prctl.h>
#include <sys/resource.h>

#include <catch2/catch_session.hpp>
#include <csignal>

#include "console_reporter.hh"
#include "referee.hh"
#include "registry.hh"
#include "runner.hh"
#include "settings.hh"

namespace {

// A child often crashes on purpose, and must not outlive its parent.
void behaveAsChild() {
  const rlimit noCoreDump{0, 0};
  setrlimit(RLIMIT_CORE, &noCoreDump);
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  fcntl(hip_cts::kJournalDescriptor, F_SETFD, FD_CLOEXEC);
}

bool onlyAsksForInformation(const Catch::ConfigData& data) {
  return data.showHelp || data.libIdentify || data.listTests || data.listTags ||
         data.listReporters || data.listListeners;
}

}  // namespace

int main(int argc, char** argv) try {
  using namespace hip_cts;
  registerConsoleReporter();
  tagCasesWithArea();
  Catch::Session session;
  if (!readSettings(session, argc, argv)) return kExitBadUsage;

  Catch::ConfigData& data = session.configData();
  if (onlyAsksForInformation(data)) return session.run();
  if (!settings().ctestListFile.empty()) {
    writeCtestList(settings().ctestListFile);
    return 0;
  }
  if (settings().child) behaveAsChild();
  if (data.reporterSpecifications.empty()) {
    data.reporterSpecifications.push_back(*Catch::parseReporterSpec(kConsoleReporter));
  }
  return runSelectedCases(data);
} catch (const std::exception& error) {
  fmt::print(stderr, "{}: {}\n", program_invocation_short_name, error.what());
  return hip_cts::kExitBadUsage;
}
