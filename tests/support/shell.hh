// For tests that use our programs as a user would.
#pragma once

#include <sys/wait.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>
#include <filesystem>
#include <fstream>

#include "hip_test_files.hh"

namespace support {

namespace fs = std::filesystem;
using Catch::Matchers::ContainsSubstring;
using hip_cts::readWholeFile;

inline std::string quote(const std::string& word) {
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

struct Outcome {
  int status;
  std::string output;  // Standard output and error.
};

// A temporary folder in which commands run, and where test binaries leave their results.
class Scratch {
 public:
  Scratch() {
    std::string pattern = fs::temp_directory_path() / "hip-cts test.XXXXXX";
    REQUIRE(mkdtemp(pattern.data()) != nullptr);
    path_ = pattern;
  }
  ~Scratch() { fs::remove_all(path_); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;

  fs::path operator/(const fs::path& name) const { return path_ / name; }

  void write(const fs::path& name, const std::string& text) const {
    fs::create_directories((path_ / name).parent_path());
    std::ofstream(path_ / name, std::ios::binary) << text;
  }

  Outcome run(const std::string& command) const {
    const std::string script = "cd " + quote(path_) +
                               " && export HIP_CTS_RESULTS=\"$PWD/results\" && ulimit -c 0 && (" +
                               command + ") >.output 2>&1";
    const int status = std::system(script.c_str());
    Outcome outcome{WEXITSTATUS(status), readWholeFile(path_ / ".output")};
    UNSCOPED_INFO(command << "\n" << outcome.output);
    return outcome;
  }

 private:
  fs::path path_;
};

// The path of a program in the build tree, ready for the shell.
inline std::string program(const std::string& name) {
  return quote(fs::path(HIP_CTS_BUILD_TREE) / "bin" / name) + " ";
}

// The start of a command that runs a test binary on the software GPU.
inline std::string launch(const std::string& binary) {
  return program("softgpu") + program(binary);
}

}  // namespace support
