#include "signal.hh"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <mutex>
#include <vector>

namespace softgpu::hsa {
namespace {

struct Waiter {
  std::span<const hsa_signal_t> watched;
  const std::function<bool()>& isReady;
  std::condition_variable wake;
};

struct WaitingRoom {
  std::mutex mutex;
  std::vector<Waiter*> waiters;
};

// Only a thread that can go on is woken: most changes concern one thread, or none.
template <class IsConcerned>
void wake(IsConcerned isConcerned) {
  auto& room = immortal<WaitingRoom>();
  const std::lock_guard lock(room.mutex);
  for (Waiter* waiter : room.waiters) {
    if (isConcerned(*waiter) && waiter->isReady()) waiter->wake.notify_one();
  }
}

void wakeWaitersOf(hsa_signal_t signal) {
  wake([&](const Waiter& waiter) {
    return std::ranges::count(waiter.watched, signal.handle, &hsa_signal_t::handle) > 0;
  });
}

}  // namespace

Signal::Signal(int64_t value, amd_signal_kind_t kind) {
  static_assert(sizeof(amd_signal_t) <= Slot::kSize);
  amd_signal_t& state = stateOf(handle());
  state.kind = kind;
  state.value = value;
  // A kernel interrupts the host only for a signal that has a mailbox to write the event to.
  state.event_mailbox_ptr = immortal<Slot>().address();
  state.event_id = 1;
}

bool satisfies(int64_t value, hsa_signal_condition_t condition, int64_t operand) {
  switch (condition) {
    case HSA_SIGNAL_CONDITION_EQ:
      return value == operand;
    case HSA_SIGNAL_CONDITION_NE:
      return value != operand;
    case HSA_SIGNAL_CONDITION_LT:
      return value < operand;
    default:
      return value >= operand;
  }
}

void store(hsa_signal_t signal, int64_t value) {
  // Threads that share a queue may ring out of order, so a doorbell only ever rises.
  const bool isDoorbell = stateOf(signal).kind == AMD_SIGNAL_KIND_DOORBELL;
  int64_t old = valueOf(signal);
  while (!valueOf(signal).compare_exchange_weak(old, isDoorbell ? std::max(old, value) : value)) {
  }
  wakeWaitersOf(signal);
}

void add(hsa_signal_t signal, int64_t amount) {
  valueOf(signal) += amount;
  wakeWaitersOf(signal);
}

void complete(hsa_signal_t signal, uint64_t startTime) {
  if (signal.handle == 0) return;
  stateOf(signal).start_ts = startTime;
  stateOf(signal).end_ts = now();
  add(signal, -1);
}

void wakeAllWaiters() {
  wake([](const Waiter&) { return true; });
}

void waitUntil(std::span<const hsa_signal_t> watched, const std::function<bool()>& isReady,
               uint64_t timeout) {
  constexpr uint64_t kForever = uint64_t{1} << 60;  // Longer would overflow the clock.
  if (isReady() || timeout == 0) return;
  auto& room = immortal<WaitingRoom>();
  Waiter waiter{watched, isReady, {}};
  std::unique_lock lock(room.mutex);
  room.waiters.push_back(&waiter);
  waiter.wake.wait_for(lock, std::chrono::nanoseconds(std::min(timeout, kForever)),
                       std::ref(isReady));
  std::erase(room.waiters, &waiter);
}

}  // namespace softgpu::hsa
