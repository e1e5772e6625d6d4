// What can happen in a case. A child process sends these to its parent.
#pragma once

#include "hip_test_harness.hh"
#include "record.hh"

namespace hip_cts::inline harness {

struct Location {
  std::string file;
  size_t line = 0;
};

struct Entered {
  std::string section;
  Location location;
};
struct Left {};
struct Passed {
  uint64_t count = 1;
};
struct Failed {
  Failure failure;
  Location location;
  bool endsSection = false;
};
struct Skipped {
  std::string reason;
  Location location;
};
struct Measured {
  Figure figure;
};
struct Attached {
  std::string path;
};

using CaseEvent = std::variant<Entered, Left, Passed, Failed, Skipped, Measured, Attached>;

// One line of text each.
std::string encode(const CaseEvent& event);
CaseEvent decode(const std::string& line);

}  // namespace hip_cts::inline harness
