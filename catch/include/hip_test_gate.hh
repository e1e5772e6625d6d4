// Holds a stream until the host releases it, so that a test can prove an order.
#pragma once

#include <chrono>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

#include "hip_test_checks.hh"

namespace hip_cts {

// Time for work that wrongly ignores a wait to show itself. No correct runtime depends on it. The
// long one is for a known failure, which has to show even on a loaded machine.
enum class HeadStart { kShort = 30, kLong = 600 };

inline void giveHeadStart(HeadStart milliseconds = HeadStart::kShort) {
  std::this_thread::sleep_for(std::chrono::milliseconds(static_cast<int>(milliseconds)));
}

// How long to wait for what must happen at once, so that a fault is a failure and not a hang.
inline constexpr std::chrono::seconds kPatience{10};

// Work queued behind a gate cannot start until open() or the destructor. Declare the gate after
// every resource, since freeing one may wait for the device.
//
// The gate is a callback. While it is closed, other callbacks may not run, and neither may other
// streams, which can share a hardware queue. So wait for nothing, allocate nothing, and on CUDA
// launch no kernel for the first time.
class Gate {
 public:
  explicit Gate(hipStream_t stream) {
    auto share = std::make_unique<std::shared_ptr<State>>(state_);
    HIP_CHECK(hipStreamAddCallback(stream, hold, share.get(), 0));
    static_cast<void>(share.release());  // The callback owns it now.
  }
  Gate(const Gate&) = delete;
  Gate& operator=(const Gate&) = delete;
  ~Gate() { open(); }

  void open() {
    const std::lock_guard lock(state_->mutex);
    state_->open = true;
    state_->changed.notify_all();
  }

  // Still true after a call if that call did not wait for the stream.
  bool isClosed() const {
    const std::lock_guard lock(state_->mutex);
    return !state_->open;
  }

  // Gives work that wrongly ignores the gate the chance to run first, and then opens it.
  void openLater() {
    giveHeadStart();
    open();
  }

  // Whether `call`, on this thread, returned only after the gate had opened. Leaves it open.
  bool blocks(Body call) {
    const std::jthread opener([this] { openLater(); });
    call();
    return !isClosed();
  }

 private:
  struct State {
    std::mutex mutex;
    std::condition_variable changed;
    bool open = false;
  };

  static void hold(hipStream_t, hipError_t, void* share) {
    const std::unique_ptr<std::shared_ptr<State>> owner(
        static_cast<std::shared_ptr<State>*>(share));
    State& state = **owner;
    std::unique_lock lock(state.mutex);
    state.changed.wait_for(lock, kPatience, [&] { return state.open; });
    state.open = true;
  }

  std::shared_ptr<State> state_ = std::make_shared<State>();
};

}  // namespace hip_cts
