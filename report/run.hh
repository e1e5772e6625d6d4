// The records of one run, gathered from its shards.
#pragma once

#include <map>

#include "formats/record.hh"

namespace hip_cts::report {

namespace fs = std::filesystem;

struct Result {
  Record record;
  fs::path folder;  // What the record's artifact paths are relative to.
};

// Which cases must have a record. By default, the whole suite.
struct Scope {
  fs::path plan;         // The output of ctest --show-only=json-v1.
  bool partial = false;  // Only those that have one.
};

struct Run {
  std::vector<Result> results;  // In the order of area and name.
  std::vector<std::string> missingCases;
  std::vector<std::string> problems;  // Missing shards and unreadable records.
};

Run loadRun(const std::vector<fs::path>& shards, const Scope& scope);

struct Tally {
  size_t passed = 0;
  size_t known = 0;
  size_t unsupported = 0;
  size_t failed = 0;  // Crashed, killed and timed-out cases too.
  void add(Verdict verdict);
};

std::map<std::string, Tally> tallyByArea(const Run& run);

bool isFailure(Verdict verdict);
bool hasNewFailures(const Run& run);
// Whether --strict would be green as well.
bool isConformant(const Run& run);

// "A GPU (gfx1030), HIP 5.2.21153, level 0, seed 1", once for each such combination.
std::vector<std::string> setupsOf(const Run& run);
std::string describeSetup(const Record& record);
const char* describe(Verdict verdict);
// "1 case", "2 cases".
std::string counted(size_t count, const char* noun);
// The closing sentence of a summary.
std::string conclusion(const Run& run);

// The tags that name functions.
std::vector<std::string> apisOf(const Record& record);

// Replaces control characters, so that a message cannot drive the terminal.
std::string printable(std::string text);

}  // namespace hip_cts::report
