#pragma once

#include <hsa/amd_hsa_signal.h>

#include <atomic>
#include <functional>
#include <memory>
#include <span>

#include "address_space.hh"
#include "handle_table.hh"

namespace softgpu::hsa {

// A handle is the address of an amd_signal_t, which kernels update directly.
inline amd_signal_t& stateOf(hsa_signal_t signal) {
  return *pointerTo<amd_signal_t>(signal.handle);
}

inline std::atomic_ref<int64_t> valueOf(hsa_signal_t signal) {
  return std::atomic_ref(const_cast<int64_t&>(stateOf(signal).value));
}

class Signal {
 public:
  explicit Signal(int64_t value, amd_signal_kind_t kind = AMD_SIGNAL_KIND_USER);

  hsa_signal_t handle() const { return {slot_.address()}; }

 private:
  Slot slot_;
};

// The application's signals. Whoever will use one later holds it, as it may be destroyed by then.
inline auto& signals() { return immortal<HandleTable<Signal, HSA_STATUS_ERROR_INVALID_SIGNAL>>(); }

bool satisfies(int64_t value, hsa_signal_condition_t condition, int64_t operand);

// Both wake whoever waits on the signal.
void store(hsa_signal_t signal, int64_t value);
void add(hsa_signal_t signal, int64_t amount);

// Marks the end of work that began at `startTime`. The signal may be null.
void complete(hsa_signal_t signal, uint64_t startTime);

// For an interrupt from a kernel, which does not say which signal it changed.
void wakeAllWaiters();

// Sleeps until `isReady` holds, or for `timeout` nanoseconds, looking again whenever one of the
// watched signals changes.
void waitUntil(std::span<const hsa_signal_t> watched, const std::function<bool()>& isReady,
               uint64_t timeout = UINT64_MAX);

}  // namespace softgpu::hsa
