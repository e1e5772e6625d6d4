// The result record of one case. docs/results.md describes the file.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace hip_cts::inline harness {

inline constexpr int kRecordVersion = 1;

using SectionPath = std::vector<std::string>;

// "case/section/subsection", as expectations and messages spell it.
std::string fullName(const std::string& caseName, const SectionPath& path);

// A record says Running from the start of its case, so that is what a killed process leaves.
enum class Verdict { Running, Pass, Fail, Unsupported, KnownFailure, Crashed, TimedOut };

struct Device {
  std::string platform;  // amd or nvidia
  std::string name;
  std::string architecture;  // gfx1030, sm_90
  std::string hipVersion;    // major.minor.patch
};

// A failure, or all the known failures or skips that share a reason.
struct Finding {
  SectionPath section{};
  std::string place{};
  std::string message{};
  std::string reason{};
  std::string reproduce{};
  uint64_t count = 1;
  // Of a result outside its accuracy bound. Hex floats, since JSON has no infinity.
  std::vector<std::string> arguments{};
  std::string error{};
};

using Points = std::vector<std::pair<double, double>>;

struct Figure {
  SectionPath section;
  std::string name;
  std::variant<double, std::string, Points> value;
};

struct Artifact {
  SectionPath section;
  std::string path;  // Relative to the record's folder.
};

struct Record {
  std::string name;
  std::string binary;
  std::string area;
  std::vector<std::string> tags;
  Device device;
  uint64_t seed = 0;
  int level = 0;
  bool strict = false;
  double started = 0;  // Seconds since 1970.
  double seconds = 0;
  std::string reproduce;
  Verdict verdict = Verdict::Running;
  uint64_t checks = 0;
  std::vector<Finding> failures;
  std::vector<Finding> knownFailures;
  std::vector<Finding> unsupported;
  std::vector<Figure> figures;
  std::vector<Artifact> artifacts;
};

// Beside the records, this file names every case of the suite, so that absent ones are noticed.
inline constexpr const char* kSuiteListFile = "suite.list";
// The records of runs that were narrowed to a section or an input go in this subfolder.
inline constexpr const char* kPartialFolder = "partial";
inline constexpr std::string_view kExcludedBy = "excluded by ";

// Each replaces the file in one step, so that no reader sees half of it.
void replaceFile(const std::filesystem::path& file, const std::string& text);
void writeRecord(const Record& record, const std::filesystem::path& file);

// Throws std::runtime_error, naming the file, if it is not a record that this release can read.
Record readRecord(const std::filesystem::path& file);

}  // namespace hip_cts::inline harness
