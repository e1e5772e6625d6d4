#pragma once

#include <unistd.h>

#include "hip_test_files.hh"
#include "hip_test_harness.hh"

namespace hip_cts {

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
