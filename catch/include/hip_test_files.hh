#pragma once

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <string>

namespace hip_cts {

// Throws std::filesystem::filesystem_error, which names the file and the cause.
inline std::string readWholeFile(const std::filesystem::path& file) {
  std::string bytes(file_size(file), '\0');
  if (!std::ifstream(file, std::ios::binary).read(bytes.data(), std::ssize(bytes))) {
    throw std::filesystem::filesystem_error("cannot read", file, {errno, std::generic_category()});
  }
  return bytes;
}

}  // namespace hip_cts
