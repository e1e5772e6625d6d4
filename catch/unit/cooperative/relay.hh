#pragma once

#include <hip_test_checkers.hh>

#include "kernels.hh"

namespace hip_cts::cooperative {

// What Relay::received holds once every group of `size` threads has finished.
inline std::vector<unsigned> relayed(unsigned threads, unsigned size) {
  std::vector<unsigned> origins;
  for (unsigned thread = 0; thread < threads; ++thread) {
    origins.push_back((thread + Relay::kRounds * Relay::stride(size)) % size);
  }
  return origins;
}

// The memory and the arguments of a relay on one device.
class DeviceRelay {
 public:
  explicit DeviceRelay(unsigned threads) : ring_(threads), received_(threads) {}

  void** arguments() { return &argument_; }

  void check(unsigned groupSize) const {
    HIP_CHECK(hipDeviceSynchronize());
    checkEqual(received_.download(), relayed(received_.size(), groupSize));
  }

  void checkNotRun() const {
    HIP_CHECK(hipDeviceSynchronize());
    checkEqual(received_.download(), std::vector(received_.size(), poisoned<unsigned>()));
  }

 private:
  DeviceBuffer<unsigned> ring_, received_;
  Relay relay_{ring_.data(), received_.data()};
  void* argument_ = &relay_;
};

}  // namespace hip_cts::cooperative
