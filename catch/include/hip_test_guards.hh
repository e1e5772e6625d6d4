// Owners of HIP resources. A failed check leaks nothing.
#pragma once

#include <cstring>
#include <span>
#include <utility>
#include <vector>

#include "hip_test_checks.hh"

namespace hip_cts {

// Owns the handle that a HIP call writes through out(), and gives it to `Destroy` at the end.
template <typename Handle, void (*Destroy)(Handle)>
class Guard {
 public:
  Guard() = default;
  explicit Guard(Handle handle) : handle_(handle) {}
  Guard(Guard&& other) noexcept : handle_(other.release()) {}
  Guard& operator=(Guard&& other) noexcept {
    std::swap(handle_, other.handle_);
    return *this;
  }
  ~Guard() { reset(); }

  Handle* out() {
    reset();
    return &handle_;
  }
  Handle get() const { return handle_; }
  operator Handle() const { return handle_; }
  Handle release() { return std::exchange(handle_, Handle{}); }
  void reset() {
    if (handle_ != Handle{}) Destroy(release());
  }

 private:
  Handle handle_{};
};

// Defines the guard `Name`. On NVIDIA the HIP functions are static, so naming one as a template
// argument would give each file a type of its own.
#define HIP_CTS_GUARD(Name, Handle, destroy)                                       \
  inline void dispose##Name(Handle handle) { static_cast<void>(destroy(handle)); } \
  using Name = ::hip_cts::Guard<Handle, dispose##Name>

HIP_CTS_GUARD(DeviceMemory, void*, hipFree);
HIP_CTS_GUARD(HostMemory, void*, hipHostFree);
HIP_CTS_GUARD(Module, hipModule_t, hipModuleUnload);
HIP_CTS_GUARD(StreamGuard, hipStream_t, hipStreamDestroy);
HIP_CTS_GUARD(EventGuard, hipEvent_t, hipEventDestroy);

struct Stream : StreamGuard {
  explicit Stream(unsigned flags = hipStreamDefault) {
    HIP_CHECK(hipStreamCreateWithFlags(out(), flags));
  }
};

struct Event : EventGuard {
  explicit Event(unsigned flags = hipEventDefault) {
    HIP_CHECK(hipEventCreateWithFlags(out(), flags));
  }
};

// Fills outputs, so that a launch that writes nothing cannot pass. In every floating type it is
// far from zero and is no NaN.
inline constexpr unsigned char kPoison = 0xdb;

template <typename T>
T poisoned() {
  T value;
  std::memset(static_cast<void*>(&value), kPoison, sizeof(T));
  return value;
}

// An array in device memory that starts out poisoned, or as a copy of host values.
template <typename T>
class DeviceBuffer {
 public:
  explicit DeviceBuffer(size_t size) : size_(size) {
    HIP_CHECK(hipMalloc(memory_.out(), bytes()));
    poison();
  }
  explicit DeviceBuffer(std::span<const T> values) : size_(values.size()) {
    HIP_CHECK(hipMalloc(memory_.out(), bytes()));
    upload(values);
  }
  explicit DeviceBuffer(const std::vector<T>& values) : DeviceBuffer(std::span(values)) {}

  T* data() const { return static_cast<T*>(memory_.get()); }
  size_t size() const { return size_; }
  size_t bytes() const { return size_ * sizeof(T); }

  // Both are complete on return, so that work on any stream may follow.
  void poison() {
    HIP_CHECK(hipMemset(data(), kPoison, bytes()));
    HIP_CHECK(hipStreamSynchronize(nullptr));
  }
  void upload(std::span<const T> values) {
    if (values.size() > size_) failNow("upload() was given more values than the buffer holds");
    HIP_CHECK(hipMemcpy(data(), values.data(), values.size_bytes(), hipMemcpyHostToDevice));
    HIP_CHECK(hipStreamSynchronize(nullptr));
  }

  std::vector<T> download() const {
    std::vector<T> values(size_, poisoned<T>());
    HIP_CHECK(hipMemcpy(values.data(), data(), bytes(), hipMemcpyDeviceToHost));
    return values;
  }

 private:
  DeviceMemory memory_;
  size_t size_;
};

}  // namespace hip_cts
