#include "runner.hh"

#include <fmt/core.h>

#include <catch2/catch_config.hpp>
#include <catch2/interfaces/catch_interfaces_registry_hub.hpp>
#include <catch2/interfaces/catch_interfaces_reporter_factory.hpp>
#include <catch2/internal/catch_context.hpp>
#include <catch2/internal/catch_istream.hpp>
#include <catch2/internal/catch_reporter_registry.hpp>
#include <catch2/internal/catch_run_context.hpp>
#include <catch2/internal/catch_sharding.hpp>
#include <catch2/internal/catch_test_case_registry_impl.hpp>
#include <catch2/reporters/catch_reporter_multi.hpp>

#include "device.hh"
#include "formats/exclusions.hh"
#include "referee.hh"
#include "registry.hh"
#include "settings.hh"
#include "subcase.hh"
#include "thread_checks.hh"

namespace hip_cts::inline harness {
namespace {

// What the harness does around each pass through a case.
class HarnessedCase final : public Catch::ITestInvoker {
 public:
  HarnessedCase(const Catch::TestCaseHandle& test, bool excluded)
      : test_(test), excluded_(excluded) {}

  void prepareTestCase() override { test_.prepareTestCase(); }
  void tearDownTestCase() override { test_.tearDownTestCase(); }

  void invoke() const override {
    const Catch::SourceLineInfo& line = test_.getTestCaseInfo().lineInfo;
    const Place place{line.file, static_cast<int>(line.line)};
    if (excluded_) unsupported(std::string(kExcludedBy) + settings().excludeFile.string(), place);
    if (isolateIfFatal(place)) return;
    prepareDevice();
    try {
      test_.invoke();
    } catch (...) {
      reportThreadChecks();
      throw;
    }
    reportThreadChecks();
    drainDevice();
  }

 private:
  const Catch::TestCaseHandle& test_;
  bool excluded_;
};

Catch::IEventListenerPtr makeReporters(const Catch::Config& config) {
  const Catch::ReporterRegistry& registry = Catch::getRegistryHub().getReporterRegistry();
  auto all = Catch::Detail::make_unique<Catch::MultiReporter>(&config);
  for (const auto& listener : registry.getListeners()) all->addListener(listener->create(&config));
  for (const auto& spec : config.getProcessedReporterSpecs()) {
    all->addReporter(registry.create(spec.name, {&config, Catch::makeStream(spec.outputFilename),
                                                 spec.colourMode, spec.customOptions}));
  }
  return all;
}

std::vector<Expectation> readAllExpectations() {
  const std::filesystem::path shipped = settings().tree() / "expectations";
  std::vector<Expectation> entries;
  if (is_directory(shipped)) entries = readExpectationFolder(shipped);
  for (const auto& file : settings().expectationFiles) {
    std::ranges::move(readExpectations(file), back_inserter(entries));
  }
  return entries;
}

// Empty, after saying why, if a filter is malformed or matches nothing.
std::vector<Catch::TestCaseHandle> selectCases(const Catch::Config& config) {
  const auto& all = Catch::getAllTestCasesSorted(config);
  std::vector<std::string> unmatched = config.testSpec().getInvalidSpecs();
  for (const auto& match : config.testSpec().matchesByFilter(all, config)) {
    if (match.tests.empty()) unmatched.push_back(match.name);
  }
  for (const std::string& filter : unmatched) fmt::print(stderr, "No case matches {}\n", filter);
  if (!unmatched.empty()) return {};
  auto selected = Catch::filterTests(all, config.testSpec(), config);
  if (selected.empty()) fmt::print(stderr, "No case is selected\n");
  return selected;
}

bool needsSeveralQueues(const Catch::TestCaseHandle& test) {
  const std::vector<Catch::Tag>& tags = test.getTestCaseInfo().tags;
  return !kAreaNeedsOneQueue || std::ranges::count(tags, Catch::Tag("streams")) != 0;
}

}  // namespace

int runSelectedCases(Catch::ConfigData data) {
  const Settings& s = settings();
  if (data.shardIndex >= data.shardCount) {
    throw std::runtime_error("--shard-index must be less than --shard-count");
  }
  // Catch2 would count known failures towards --abort.
  const auto abortAfter = static_cast<uint64_t>(std::exchange(data.abortAfter, -1));
  const Catch::Config config(data);
  Catch::getCurrentMutableContext().setConfig(&config);

  const std::vector<Expectation> expectations = readAllExpectations();
  const Exclusions exclusions = s.excludeFile.empty() ? Exclusions() : Exclusions(s.excludeFile);
  const auto cases = Catch::createShard(selectCases(config), data.shardCount, data.shardIndex);
  if (cases.empty()) {
    if (data.shardCount > 1) fmt::print(stderr, "This shard has no case\n");
    return kExitNothingSelected;
  }

  if (!s.narrowed() && !s.child) writeSuiteList();

  auto owned = Catch::Detail::make_unique<Referee>(&config, makeReporters(config));
  Referee& referee = *owned;
  if (std::ranges::none_of(cases, needsSeveralQueues)) askForOneQueue();
  const Device device = identifyDevice();
  referee.prepare(device, expectations);
  if (!s.child) {
    fmt::print(stderr, "{} ({}), HIP {}, level {}, seed {}\n", device.name, device.architecture,
               device.hipVersion, s.level, s.seed);
  }

  Catch::RunContext context(&config, std::move(owned));
  for (const Catch::TestCaseHandle& test : cases) {
    if (referee.totals().assertions.failed >= abortAfter) break;
    auto& info = const_cast<Catch::TestCaseInfo&>(test.getTestCaseInfo());
    HarnessedCase harnessed(test, !s.strict && exclusions.contains(info.name));
    context.runTest({&info, &harnessed});
  }
  const Catch::Counts& verdicts = referee.totals().testCases;
  if (verdicts.failed != 0) return kExitFailed;
  return verdicts.skipped == verdicts.total() && !data.allowZeroTests ? kExitAllUnsupported : 0;
}

}  // namespace hip_cts::inline harness
