#pragma once

#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace hip_cts::fuzz {

inline void require(bool holds, const char* claim) {
  if (holds) return;
  std::fprintf(stderr, "It is not true that %s\n", claim);
  std::abort();
}

// The path of a file in memory that holds `text` until the next call.
inline std::string fileHolding(std::string_view text) {
  static const int descriptor = memfd_create("input", 0);
  require(ftruncate(descriptor, 0) == 0 &&
              pwrite(descriptor, text.data(), text.size(), 0) == std::ssize(text),
          "the input can be written");
  return "/proc/self/fd/" + std::to_string(descriptor);
}

// What `read` makes of the input. The only way it may refuse is an error that names the file.
template <class Result, class Path>
std::optional<Result> tryToRead(Result (*read)(Path), const uint8_t* data, size_t size) {
  const std::string file = fileHolding({reinterpret_cast<const char*>(data), size});
  try {
    return read(file);
  } catch (const std::runtime_error& error) {
    require(std::string_view(error.what()).starts_with(file), "a refusal names the file");
    return std::nullopt;
  }
}

}  // namespace hip_cts::fuzz
