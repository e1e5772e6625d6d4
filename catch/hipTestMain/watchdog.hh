#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace hip_cts::inline harness {

// Calls `bark` on its own thread, with the limit in seconds, when nothing has made progress for
// that long. `bark` ends the process.
class Watchdog {
 public:
  explicit Watchdog(std::function<void(double)> bark);
  ~Watchdog();

  // Restarts the clock. The limit is in seconds.
  void restart(double limit);
  void pause();

 private:
  using Clock = std::chrono::steady_clock;
  void watch(const std::function<void(double)>& bark);

  std::mutex mutex_;
  std::condition_variable changed_;
  Clock::time_point deadline_ = Clock::time_point::max();
  double limit_ = 0;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace hip_cts::inline harness
