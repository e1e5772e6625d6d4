#pragma once

#include <array>
#include <string_view>

namespace softgpu {

// The exit status when the software GPU lacks something that the program needs. It differs from
// those of a failed test, so that nobody blames HIP. (EX_SOFTWARE in sysexits.h.)
inline constexpr int kExitUnsupported = 70;
inline constexpr int kExitBadUsage = 64;

inline constexpr unsigned kMaxDevices = 16;

// The launcher hands these to the library, and to every child process, in the environment.
struct Settings {
  unsigned devices = 1;
  unsigned threads = 0;
  unsigned memoryMiB = 8192;
  unsigned noCache = 0;
  unsigned stats = 0;
  unsigned trace = 0;
};

struct Option {
  const char* flag;
  const char* variable;
  unsigned Settings::*field;
  unsigned min, max;
  const char* help;

  bool isSwitch() const { return max == 1; }

  // Throws std::invalid_argument, naming `source`, unless the text is a number in range.
  unsigned parse(std::string_view text, std::string_view source) const;
};

inline constexpr std::array kOptions{
    Option{"--devices", "SOFTGPU_DEVICES", &Settings::devices, 1, kMaxDevices, "Number of GPUs"},
    Option{"--threads", "SOFTGPU_THREADS", &Settings::threads, 0, 1024,
           "Host threads for one kernel; 0 uses every core"},
    Option{"--memory", "SOFTGPU_MEMORY", &Settings::memoryMiB, 256, 1 << 20,
           "MiB of memory on each GPU"},
    Option{"--no-cache", "SOFTGPU_NO_CACHE", &Settings::noCache, 0, 1,
           "Let HIP compile its blit kernels anew"},
    Option{"--stats", "SOFTGPU_STATS", &Settings::stats, 0, 1,
           "Print each kernel's launches, instructions and time at exit"},
    Option{"--trace", "SOFTGPU_TRACE", &Settings::trace, 0, 1,
           "Print HSA calls and kernel launches as they happen"},
};

// An empty variable counts as unset. Throws std::invalid_argument for a bad value.
Settings settingsFromEnvironment();

}  // namespace softgpu
