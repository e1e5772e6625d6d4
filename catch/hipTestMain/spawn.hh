#pragma once

#include "hip_test_harness.hh"

namespace hip_cts::inline harness {

// A file in memory that a child process writes and its parent then reads.
class Capture {
 public:
  Capture();
  ~Capture();
  Capture(const Capture&) = delete;
  Capture& operator=(const Capture&) = delete;

  int descriptor() const { return descriptor_; }
  std::string text() const;

 private:
  int descriptor_;
};

struct Redirection {
  int childDescriptor;
  const Capture* capture;
};

// Runs a program to its end, and fills in the exit code or the signal. `environment` holds
// NAME=VALUE settings that override this process's.
ChildResult spawnAndWait(const std::vector<std::string>& arguments,
                         const std::vector<std::string>& environment,
                         const std::vector<Redirection>& redirections);

}  // namespace hip_cts::inline harness
