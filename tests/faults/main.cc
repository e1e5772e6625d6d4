// Switches on each fault in turn and names a case that catches it. scripts/faults describes the
// arguments.
#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <set>

#include "fault.hh"
#include "suite.hh"

namespace faults {
namespace {

enum class Layer { kRuntime, kDevice, kMath };
constexpr const char* kLayerNames[] = {"runtime", "device", "math"};

// How far from the fault's API the search goes. Its negative cases come second, because an invalid
// launch that a fault makes valid can run for minutes.
enum class Reach { kApi, kApiNegative, kArea, kSuite };

struct Trial {
  Layer layer;
  Fault fault;

  std::string title() const { return fmt::format("{}: {}", kLayerNames[int(layer)], fault.name()); }
};

std::vector<Trial> selectTrials(const std::vector<std::string>& patterns) {
  std::vector<Trial> all;
  for (const Fault& fault : runtimeFaults()) all.push_back({Layer::kRuntime, fault});
  for (const Alteration& row : kDeviceFaults) all.push_back({Layer::kDevice, row.fault});
  for (const Alteration& row : kMathFaults) all.push_back({Layer::kMath, row.fault});
  if (patterns.empty()) return all;

  std::vector<Trial> selected;
  for (const std::string& pattern : patterns) {
    const size_t before = selected.size();
    std::ranges::copy_if(all, back_inserter(selected), [&](const Trial& trial) {
      return trial.title().find(pattern) != std::string::npos;
    });
    if (selected.size() == before) throw std::runtime_error("no fault matches \"" + pattern + "\"");
  }
  return selected;
}

// The sound machine has the same libraries as the faulty one, so that only the fault differs.
Machine machineFor(const Trial& trial, const fs::path& tree, bool isFaulty) {
  Machine machine{{fmt::format("{}={}", kVariable, isFaulty ? trial.fault.name() : "")},
                  tree / "bin/softgpu"};
  if (trial.layer == Layer::kRuntime) {
    // By its bare name, because LD_PRELOAD cannot hold a path with a space.
    const char* searchPath = std::getenv("LD_LIBRARY_PATH");
    machine.variables.push_back("LD_LIBRARY_PATH=" + (tree / "faults").string() +
                                (searchPath ? std::string(":") + searchPath : ""));
    machine.variables.emplace_back("LD_PRELOAD=libfaulty_hip.so");
  } else if (trial.layer == Layer::kDevice) {
    machine.launcher = tree / "faults/bin/softgpu";
  } else if (isFaulty) {
    machine.binary = "FaultyMathsTest";
    if (!exists(tree / "bin" / machine.binary)) {
      throw std::runtime_error("the math faults need the target `faults`, built with HIP 5.2");
    }
  }
  return machine;
}

// The cases at exactly that distance. An area is every binary with a case for the API.
std::vector<Case> casesAt(Reach reach, const Suite& suite, const std::string& api) {
  const auto isTagged = [&](const Case& test) { return std::ranges::count(test.tags, api) > 0; };
  std::set<std::string> area;
  for (const Case& test : suite.cases()) {
    if (isTagged(test)) area.insert(test.binary);
  }
  std::vector<Case> cases = suite.cases();
  std::erase_if(cases, [&](const Case& test) {
    const bool isNegative = std::ranges::count(test.tags, "negative") > 0;
    if (isTagged(test)) return reach != (isNegative ? Reach::kApiNegative : Reach::kApi);
    return reach != (area.contains(test.binary) ? Reach::kArea : Reach::kSuite);
  });
  return cases;
}

std::optional<Catch> hunt(const Trial& trial, const Suite& suite, const fs::path& tree,
                          Reach farthest) {
  const Machine sound = machineFor(trial, tree, false);
  const Machine faulty = machineFor(trial, tree, true);
  // All the math faults are on at once, so only a function's own case shows its fault.
  if (trial.layer == Layer::kMath) {
    const Case own{"MathsTest", fmt::format("Unit_{}_Accuracy", trial.fault.api), {}};
    return suite.findCatch({own}, sound, faulty);
  }
  for (const Reach reach : {Reach::kApi, Reach::kApiNegative, Reach::kArea, Reach::kSuite}) {
    if (reach > farthest) break;
    auto caught = suite.findCatch(casesAt(reach, suite, trial.fault.api), sound, faulty);
    if (caught) return caught;
  }
  return std::nullopt;
}

std::string describe(const Catch& caught) {
  using hip_cts::Verdict;
  return caught.caseName + (caught.before == Verdict::KnownFailure ? " *" : "") +
         (caught.after == Verdict::Crashed    ? " (crash)"
          : caught.after == Verdict::TimedOut ? " (hang)"
                                              : "");
}

int runTrials(std::vector<std::string> arguments) {
  const Reach farthest = std::erase(arguments, "--near") > 0 ? Reach::kApiNegative : Reach::kSuite;
  const std::vector<Trial> trials = selectTrials(arguments);
  const fs::path tree = fs::read_symlink("/proc/self/exe").parent_path().parent_path();
  const Suite suite(tree, tree / "faults/run");
  constexpr rlimit kNoCoreFiles{};
  setrlimit(RLIMIT_CORE, &kNoCoreFiles);

  size_t caughtCount = 0;
  fmt::print("{:<84}{}\n", "Fault", "Caught by (* a case with a known failure)");
  for (const Trial& trial : trials) {
    const std::optional<Catch> caught = hunt(trial, suite, tree, farthest);
    caughtCount += caught.has_value();
    fmt::print("{:<83} {}\n", trial.title(), caught ? describe(*caught) : "SURVIVED");
    std::fflush(stdout);
  }
  fmt::print("\n{} of {} faults caught\n", caughtCount, trials.size());
  return caughtCount == trials.size() ? 0 : 1;
}

}  // namespace
}  // namespace faults

int main(int argc, char** argv) try {
  return faults::runTrials({argv + 1, argv + argc});
} catch (const std::exception& error) {
  fmt::print(stderr, "hip-cts-faults: {}\n", error.what());
  return 2;
}
