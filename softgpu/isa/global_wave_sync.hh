#pragma once

#include <array>
#include <cstdint>
#include <mutex>

namespace softgpu::isa {

// The barriers across workgroups behind ds_gws_init and ds_gws_barrier.
class GlobalWaveSync {
 public:
  static constexpr unsigned kBarriers = 64;

  // `others` is the number of arrivals that wait; the one after them releases all.
  void initialize(unsigned barrier, uint32_t others) {
    const std::lock_guard lock(mutex_);
    barriers_[barrier].remaining = others;
  }

  // Returns a ticket for isReleased. The last arrival rearms the barrier with `othersNextTime`.
  uint64_t arrive(unsigned barrier, uint32_t othersNextTime) {
    const std::lock_guard lock(mutex_);
    Barrier& state = barriers_[barrier];
    const uint64_t ticket = state.releases;
    if (state.remaining-- == 0) {
      state.remaining = othersNextTime;
      ++state.releases;
    }
    return ticket;
  }

  bool isReleased(unsigned barrier, uint64_t ticket) {
    const std::lock_guard lock(mutex_);
    return barriers_[barrier].releases != ticket;
  }

 private:
  struct Barrier {
    uint32_t remaining = 0;
    uint64_t releases = 0;
  };

  std::mutex mutex_;
  std::array<Barrier, kBarriers> barriers_;
};

}  // namespace softgpu::isa
