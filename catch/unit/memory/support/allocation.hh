// Memory of each kind, and the checks that apply to any of it. Every test of this area includes it.
#pragma once

#include <fmt/core.h>

#include <hip_test_absent_calls.hh>
#include <hip_test_common.hh>
#include <hip_test_devices.hh>
#include <hip_test_gate.hh>
#include <hip_test_graph_guards.hh>

#include "bytes.hh"
#include "kernels.hh"

namespace hip_cts {

// Peer is the memory of device 1, while device 0 is current.
enum class Memory { Pageable, Pinned, Registered, Device, Peer, Managed };

const char* nameOf(Memory kind);
inline bool isOnHost(Memory kind) { return kind <= Memory::Registered; }
inline bool isOnDevice(Memory kind) { return kind == Memory::Device || kind == Memory::Peer; }
inline int deviceOf(Memory kind) { return kind == Memory::Peer ? 1 : 0; }

HIP_CTS_GUARD(Registration, void*, hipHostUnregister);

class Allocation {
 public:
  // Starts out as kUntouched, or with the given contents.
  Allocation(Memory kind, size_t size) : Allocation(kind, Bytes(size, kUntouched)) {}
  Allocation(Memory kind, const Bytes& contents);

  Memory kind() const { return kind_; }
  uint8_t* data() const { return data_; }
  size_t size() const { return size_; }

  // Complete on return.
  void write(const Bytes& bytes, size_t offset = 0) const;

  // Host memory is read without waiting, so a call that returned too early is seen.
  Bytes read(size_t offset, size_t size) const;
  Bytes read() const { return read(0, size_); }

 private:
  Memory kind_;
  size_t size_;
  uint8_t* data_ = nullptr;
  Bytes ordinary_;
  Registration registration_;
  HostMemory pinned_;
  DeviceMemory device_;
};

// For any address that the current device can reach. Both wait for that device.
void writeBytes(void* memory, const Bytes& bytes);
Bytes readBytes(const void* memory, size_t size);

// Checks that a kernel reads and writes each byte.
void checkKernelCanUse(void* memory, size_t size, Place place = Place::here());

// Checks that `enqueue` returns while `stream` is held, and that its work runs after `prepare`'s.
// On return the stream is idle.
void checkQueuesBehind(hipStream_t stream, Body prepare, Body enqueue);

// Checks that `enqueue` adds to the graph that `stream` is capturing, and runs that graph.
void runCaptured(hipStream_t stream, Body enqueue);

// No device or host has this much.
inline constexpr size_t kImpossibleSize = size_t{1} << 50;

inline uintptr_t addressOf(const void* memory) { return reinterpret_cast<uintptr_t>(memory); }

// The last copy or kernel may keep freed memory for a moment, until the runtime's own thread
// retires it.
inline bool becomesUnknownToHip(const void* memory) {
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  while (!isUnknownToHip(memory)) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::yield();
  }
  return true;
}

}  // namespace hip_cts
