#pragma once

#include <string>

namespace hip {

// Runs another program, named relative to the test binary's folder.
class SpawnProc {
 public:
  explicit SpawnProc(const std::string& program, bool captureOutput = false);

  // Arguments are split at blanks and never seen by a shell. Returns the exit code, or 128 plus
  // the signal that ended the program.
  int run(const std::string& arguments = "");

  // Its standard output, if captured.
  const std::string& getOutput() const { return output_; }

 private:
  std::string program_;
  bool captureOutput_;
  std::string output_;
};

}  // namespace hip
