// The suite in a build tree, and the search for a case that catches a fault.
#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "formats/record.hh"

namespace faults {

namespace fs = std::filesystem;

struct Case {
  std::string binary;
  std::string name;
  std::vector<std::string> tags;
};

// A way to run a test binary: variables to set, then the launcher.
struct Machine {
  std::vector<std::string> variables;
  fs::path launcher;
  std::string binary{};  // If not empty, it stands in for the case's own.
};

struct Catch {
  std::string caseName;
  hip_cts::Verdict before, after;
};

class Suite {
 public:
  // Logs and records go to `work`.
  Suite(fs::path tree, fs::path work);

  const std::vector<Case>& cases() const { return cases_; }

  // The first of the cases that, run alone, is green on `sound` and red on `faulty`.
  std::optional<Catch> findCatch(std::vector<Case> candidates, const Machine& sound,
                                 const Machine& faulty) const;

 private:
  using Records = std::map<std::string, hip_cts::Record>;

  Records run(const std::vector<Case>& batch, const Machine& machine) const;

  fs::path tree_, work_;
  std::vector<Case> cases_;
};

}  // namespace faults
