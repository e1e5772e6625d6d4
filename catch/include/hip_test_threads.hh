#pragma once

#include <latch>
#include <thread>
#include <vector>

#include "hip_test_checks.hh"

namespace hip_cts {

// Runs body(0) to body(count - 1) on threads that start together, and reports their
// HIP_CHECK_THREAD and REQUIRE_THREAD results.
inline void onThreads(int count, const std::function<void(int)>& body) {
  std::latch start(count);
  std::vector<std::jthread> threads;
  threads.reserve(count);
  for (int i = 0; i < count; ++i) {
    threads.emplace_back([&, i] {
      start.arrive_and_wait();
      body(i);
    });
  }
  threads.clear();
  HIP_CHECK_THREAD_FINALIZE();
}

// What `call` returns on a new thread.
inline hipError_t fromAnotherThread(const std::function<hipError_t()>& call) {
  hipError_t result = hipErrorUnknown;
  std::thread([&] { result = call(); }).join();
  return result;
}

}  // namespace hip_cts
