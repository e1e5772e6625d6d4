#include "watchdog.hh"

#include <unistd.h>

namespace hip_cts::inline harness {

Watchdog::Watchdog(std::function<void(double)> bark)
    : thread_([this, bark = std::move(bark)] { watch(bark); }) {}

Watchdog::~Watchdog() {
  {
    const std::lock_guard lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

void Watchdog::restart(double limit) {
  const auto deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(
                                           std::chrono::duration<double>(limit));
  const std::lock_guard lock(mutex_);
  // A later deadline is noticed when the earlier one passes, which saves a wake-up per section.
  if (deadline < deadline_) changed_.notify_one();
  deadline_ = deadline;
  limit_ = limit;
}

void Watchdog::pause() {
  const std::lock_guard lock(mutex_);
  deadline_ = Clock::time_point::max();
}

void Watchdog::watch(const std::function<void(double)>& bark) {
  std::unique_lock lock(mutex_);
  while (!stopping_ && Clock::now() < deadline_) {
    changed_.wait_until(lock, Clock::time_point(deadline_));
  }
  if (stopping_) return;
  const double limit = limit_;
  lock.unlock();
  alarm(10);  // The stuck thread may hold a lock that reporting needs.
  bark(limit);
}

}  // namespace hip_cts::inline harness
