#pragma once

#include <new>

#include "hip_test_guards.hh"

namespace hip_cts {

// One zeroed value that kernels can write and the host can read without a HIP call.
template <typename T>
class PinnedValue {
 public:
  PinnedValue() {
    HIP_CHECK(hipHostMalloc(memory_.out(), sizeof(T), hipHostMallocPortable | hipHostMallocMapped));
    new (memory_.get()) T{};
  }

  T* get() const { return static_cast<T*>(memory_.get()); }
  T* operator->() const { return get(); }
  T& operator*() const { return *get(); }

 private:
  HostMemory memory_;
};

}  // namespace hip_cts
