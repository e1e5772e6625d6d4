#include "runtime.hh"

#include <fmt/core.h>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <stdexcept>

namespace softgpu::hsa {
namespace {

// Skips exit handlers: HIP's would wait for the kernel that cannot go on.
[[noreturn]] void exitNow(std::string_view message, int status) {
  std::fflush(stdout);
  report(message);
  std::_Exit(status);
}

}  // namespace

const Settings& settings() {
  static const Settings kSettings = [] {
    try {
      return settingsFromEnvironment();
    } catch (const std::invalid_argument& error) {
      exitNow(error.what(), kExitBadUsage);
    }
  }();
  return kSettings;
}

uint64_t now() {
  using namespace std::chrono;
  return duration_cast<nanoseconds>(steady_clock::now().time_since_epoch()).count();
}

void report(std::string_view message) {
  std::fprintf(stderr, "softgpu: %.*s\n", int(message.size()), message.data());
}

void exitUnsupported(std::string_view message) {
  exitNow(
      fmt::format("{}\nsoftgpu: this is a limit of the software GPU, not a fault of the program",
                  message),
      kExitUnsupported);
}

void failUnknownAttribute(std::string_view owner, int attribute) {
  report(fmt::format("{} attribute {:#x} is not implemented", owner, attribute));
  fail(HSA_STATUS_ERROR_INVALID_ARGUMENT);
}

void traceCall(const char* function, hsa_status_t status) {
  if (settings().trace) report(fmt::format("{} = {:#x}", function, int(status)));
}

void answerText(void* destination, std::string_view text, size_t capacity) {
  require(destination != nullptr);
  std::memset(destination, 0, capacity);
  text.copy(static_cast<char*>(destination), capacity);
}

}  // namespace softgpu::hsa
