#pragma once

#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <hip_test_harness.hh>
#include <sstream>

namespace hip_cts {

inline std::string readWholeFile(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) failNow("cannot read " + path);
  std::ostringstream content;
  content << file.rdbuf();
  return content.str();
}

// A temporary file, for the calls that take a path.
class ScratchFile {
 public:
  explicit ScratchFile(std::string_view content = {}) {
    const int descriptor = mkstemp(path_.data());
    if (descriptor < 0) failNow("cannot create " + path_);
    close(descriptor);
    if (!(std::ofstream(path_, std::ios::binary) << content << std::flush)) {
      failNow("cannot write " + path_);
    }
  }
  ScratchFile(const ScratchFile&) = delete;
  ScratchFile& operator=(const ScratchFile&) = delete;
  ~ScratchFile() { unlink(path_.c_str()); }

  const char* path() const { return path_.c_str(); }

 private:
  std::string path_ = std::filesystem::temp_directory_path() / "hip-cts-XXXXXX";
};

}  // namespace hip_cts
