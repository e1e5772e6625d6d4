// A library that is preloaded in front of libamdhip64. It forwards every call untouched, but for
// the function whose fault is switched on.
#pragma once

#include <hip/hip_runtime_api.h>
#include <hip/hiprtc.h>

#include <algorithm>
#include <cstdint>

#include "fault.hh"

// Starts the definition of a faulty `api` with the given parameters. In its body, `real` is HIP's.
#define FAULT(api, misdeed, ...) FAULT_AT(__COUNTER__, hipError_t, api, #api, misdeed, __VA_ARGS__)
#define FAULT_RETURNING(Result, api, misdeed, ...) \
  FAULT_AT(__COUNTER__, Result, api, #api, misdeed, __VA_ARGS__)

// This step expands the counter, and those names that HIP 6 made macros.
#define FAULT_AT(...) FAULT_DEFINITION(__VA_ARGS__)

// Several faults may share a function, so its symbol is a jump through a pointer.
#define FAULT_DEFINITION(number, Result, symbol, api, misdeed, ...)                        \
  asm(".ifndef " #symbol "\n.comm target_" #symbol ", 8\n.hidden target_" #symbol          \
      "\n.text\n.weak " #symbol "\n.type " #symbol ", @function\n" #symbol                 \
      ": jmp *target_" #symbol "(%rip)\n.endif");                                          \
  extern "C" void* target_##symbol;                                                        \
  namespace {                                                                              \
  struct Faulty##number {                                                                  \
    static Result call(__VA_ARGS__);                                                       \
    static inline const auto real = reinterpret_cast<decltype(&call)>(::faults::interpose( \
        {api, misdeed}, #symbol, target_##symbol, reinterpret_cast<void*>(call)));         \
  };                                                                                       \
  }                                                                                        \
  Result Faulty##number::call(__VA_ARGS__)

namespace faults {

// Lists the fault, aims `target` at `faulty` or at HIP's function, and returns the latter.
void* interpose(const Fault& fault, const char* symbol, void*& target, void* faulty);

// A copy of an argument, for a fault to spoil. Null stays null, so that HIP still refuses it.
template <class T>
class Copy {
 public:
  explicit Copy(const T* original) : isNull_(original == nullptr) {
    if (!isNull_) value_ = *original;
  }

  T* operator->() { return &value_; }
  operator const T*() const { return isNull_ ? nullptr : &value_; }

 private:
  bool isNull_;
  T value_{};
};

inline hipError_t swallow(hipError_t unwanted, hipError_t status) {
  if (status != unwanted) return status;
  (void)hipGetLastError();
  return hipSuccess;
}

// Spoils the results of a call that succeeded.
template <class Status, class Action>
Status afterwards(Status status, Action spoil) {
  if (status == Status{}) spoil();
  return status;
}

// Waits for earlier work in the stream, as a call that should only enqueue must not.
inline void block(hipStream_t stream) { (void)hipStreamSynchronize(stream); }

}  // namespace faults
