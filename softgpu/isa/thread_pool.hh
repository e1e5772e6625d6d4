#pragma once

#include <functional>

namespace softgpu::isa {

// The number of cores that this process may run on.
unsigned usableCores();

// Offers a job to the threads of a shared pool. The owner does the same job itself and never
// depends on them, so a pool that is busy with a kernel that never ends holds nobody up.
class Helpers {
 public:
  // Up to `count` threads each call `job` once, when they are free.
  Helpers(unsigned count, std::function<void()> job);
  // Withdraws the offer, and waits for those that took it.
  ~Helpers();

  Helpers(const Helpers&) = delete;
  Helpers& operator=(const Helpers&) = delete;

 private:
  friend class ThreadPool;

  std::function<void()> job_;
  unsigned running_ = 0;
};

}  // namespace softgpu::isa
