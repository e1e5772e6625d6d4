#pragma once

#include <functional>
#include <mutex>
#include <vector>

#include "signal.hh"

namespace softgpu::hsa {

// A thread that runs each action once its signal satisfies a condition. Never destroy one.
class SignalWatcher {
 public:
  struct Watch {
    std::shared_ptr<Signal> signal;
    hsa_signal_condition_t condition;
    int64_t operand;
    std::function<bool(int64_t value)> action;  // Returns true to go on watching.
  };

  SignalWatcher();

  void add(Watch watch);

 private:
  [[noreturn]] void run();
  void waitForWork(const std::vector<Watch>& watches);

  std::mutex mutex_;
  std::vector<Watch> added_;
  Signal hasAdded_{0};
};

}  // namespace softgpu::hsa
