// Our command-line options and environment variables.
#pragma once

#include <filesystem>

#include "hip_test_harness.hh"

namespace Catch {
class Session;
}

// The inner namespace keeps a test's own Device or Settings from linking to ours.
namespace hip_cts::inline harness {

inline constexpr int kExitBadUsage = 1;
inline constexpr int kExitNothingSelected = 2;
inline constexpr int kExitAllUnsupported = 4;
inline constexpr int kExitFailed = 42;

// Where a child process finds the subcase that it was started for.
struct ChildTask {
  size_t depth = 0;
  uint64_t occurrence = 0;  // A generator can reach one subcase several times.
  bool expectHang = false;
};

struct Settings {
  std::filesystem::path binary;
  int level = 0;
  uint32_t seed = 0;
  bool strict = false;
  bool log = false;
  double timeoutScale = 1;
  std::optional<std::string> input;
  std::vector<std::string> sectionFilters;
  std::vector<std::filesystem::path> expectationFiles;
  std::filesystem::path excludeFile;
  std::filesystem::path results;
  std::string launcher;
  std::string reproducePrefix;
  std::string ctestListFile;
  std::optional<ChildTask> child;

  // The folder that holds bin/, assets/ and expectations/.
  std::filesystem::path tree() const { return binary.parent_path().parent_path(); }
  // Whether only part of each case runs.
  bool narrowed() const { return input.has_value() || !sectionFilters.empty(); }
};

const Settings& settings();
const std::vector<Option*>& areaOptions();

// Returns false after Catch2 has reported a bad argument; throws for one of ours.
bool readSettings(Catch::Session& session, int argc, char** argv);

}  // namespace hip_cts::inline harness
