// Every operation is sequentially consistent, whatever order its name asks for.

#include <hsa/hsa_ext_amd.h>

#include "signal_watcher.hh"

using namespace softgpu::hsa;

namespace {

struct HandlerThread : SignalWatcher {};

template <class Times>
void readTimes(hsa_signal_t signal, Times* times) {
  signals().get(signal.handle);
  deref(times) = {stateOf(signal).start_ts, stateOf(signal).end_ts};
}

}  // namespace

hsa_status_t hsa_amd_signal_create(hsa_signal_value_t value, uint32_t, const hsa_agent_t*, uint64_t,
                                   hsa_signal_t* handle) {
  return apiCall([&] {
    const auto signal = std::make_shared<Signal>(value);
    deref(handle) = signal->handle();
    signals().add(handle->handle, signal);
  });
}

hsa_status_t hsa_signal_create(hsa_signal_value_t value, uint32_t consumerCount,
                               const hsa_agent_t* consumers, hsa_signal_t* handle) {
  return hsa_amd_signal_create(value, consumerCount, consumers, 0, handle);
}

hsa_status_t hsa_signal_destroy(hsa_signal_t signal) {
  return apiCall([&] { signals().remove(signal.handle); });
}

hsa_status_t hsa_amd_signal_value_pointer(hsa_signal_t signal,
                                          volatile hsa_signal_value_t** value) {
  return apiCall([&] { deref(value) = &stateOf(signals().get(signal.handle)->handle()).value; });
}

hsa_signal_value_t hsa_signal_load_relaxed(hsa_signal_t signal) { return valueOf(signal); }
hsa_signal_value_t hsa_signal_load_scacquire(hsa_signal_t signal) { return valueOf(signal); }

void hsa_signal_store_relaxed(hsa_signal_t signal, hsa_signal_value_t value) {
  store(signal, value);
}
void hsa_signal_store_screlease(hsa_signal_t signal, hsa_signal_value_t value) {
  store(signal, value);
}

// Wakes waiters too, because a real queue polls and so would notice.
void hsa_signal_silent_store_relaxed(hsa_signal_t signal, hsa_signal_value_t value) {
  store(signal, value);
}

void hsa_signal_add_relaxed(hsa_signal_t signal, hsa_signal_value_t value) { add(signal, value); }
void hsa_signal_subtract_relaxed(hsa_signal_t signal, hsa_signal_value_t value) {
  add(signal, -value);
}

// Sleeps even when asked to spin: the GPU needs the core.
hsa_signal_value_t hsa_signal_wait_scacquire(hsa_signal_t signal, hsa_signal_condition_t condition,
                                             hsa_signal_value_t operand, uint64_t timeout,
                                             hsa_wait_state_t) {
  // Once met, the value is kept: another thread may reuse the signal before this one wakes.
  int64_t value = valueOf(signal);
  const auto isMet = [&] {
    if (!satisfies(value, condition, operand)) value = valueOf(signal);
    return satisfies(value, condition, operand);
  };
  waitUntil({&signal, 1}, isMet, timeout);
  return value;
}

hsa_status_t hsa_amd_signal_async_handler(hsa_signal_t signal, hsa_signal_condition_t condition,
                                          hsa_signal_value_t operand,
                                          hsa_amd_signal_handler handler, void* argument) {
  return apiCall([&] {
    require(handler != nullptr);
    immortal<HandlerThread>().add({signals().get(signal.handle), condition, operand,
                                   [=](int64_t value) { return handler(value, argument); }});
  });
}

// Times are always recorded.
hsa_status_t hsa_amd_profiling_async_copy_enable(bool) {
  return apiCall([] {});
}

hsa_status_t hsa_amd_profiling_get_dispatch_time(hsa_agent_t, hsa_signal_t signal,
                                                 hsa_amd_profiling_dispatch_time_t* times) {
  return apiCall([&] { readTimes(signal, times); });
}

hsa_status_t hsa_amd_profiling_get_async_copy_time(hsa_signal_t signal,
                                                   hsa_amd_profiling_async_copy_time_t* times) {
  return apiCall([&] { readTimes(signal, times); });
}
