#include "signal_watcher.hh"

#include <algorithm>
#include <thread>

namespace softgpu::hsa {

SignalWatcher::SignalWatcher() { std::thread(&SignalWatcher::run, this).detach(); }

void SignalWatcher::add(Watch watch) {
  const std::lock_guard lock(mutex_);
  added_.push_back(std::move(watch));
  store(hasAdded_.handle(), 1);
}

void SignalWatcher::waitForWork(const std::vector<Watch>& watches) {
  std::vector<hsa_signal_t> watched{hasAdded_.handle()};
  for (const Watch& watch : watches) watched.push_back(watch.signal->handle());
  const auto isDue = [](const Watch& watch) {
    return satisfies(valueOf(watch.signal->handle()), watch.condition, watch.operand);
  };
  waitUntil(watched, [&] {
    return valueOf(hasAdded_.handle()) != 0 || std::ranges::any_of(watches, isDue);
  });
}

void SignalWatcher::run() {
  std::vector<Watch> watches;
  while (true) {
    waitForWork(watches);
    {
      const std::lock_guard lock(mutex_);
      valueOf(hasAdded_.handle()) = 0;
      std::ranges::move(added_, std::back_inserter(watches));
      added_.clear();
    }
    std::erase_if(watches, [](const Watch& watch) {
      const int64_t value = valueOf(watch.signal->handle());
      return satisfies(value, watch.condition, watch.operand) && !watch.action(value);
    });
  }
}

}  // namespace softgpu::hsa
