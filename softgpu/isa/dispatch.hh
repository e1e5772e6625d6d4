#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>
#include <string_view>

#include "code.hh"
#include "device.hh"
#include "fault.hh"
#include "global_wave_sync.hh"

namespace softgpu::isa {

// Flat addresses of LDS and scratch. The queue's aperture fields hold the high words of these.
inline constexpr uint64_t kSharedAperture = uint64_t{1} << 48;
inline constexpr uint64_t kPrivateAperture = uint64_t{2} << 48;

// One kernel launch: the values of its AQL packet, and what the loader knows about the kernel.
struct Dispatch {
  std::string_view kernelName;
  Code* code = nullptr;                       // The code object that holds the kernel.
  uint64_t kernelDescriptor = 0;              // The packet's kernel_object.
  std::array<uint32_t, 3> gridSize{1, 1, 1};  // In work-items.
  std::array<uint32_t, 3> workgroupSize{1, 1, 1};
  uint32_t groupSegmentSize = 0;
  uint32_t privateSegmentSize = 0;
  // The kernel reads these three like any other memory, so Device::findRegion must know them.
  uint64_t kernargAddress = 0;
  uint64_t packetAddress = 0;
  uint64_t queueAddress = 0;
  uint64_t dispatchId = 0;
  // Lets every workgroup be resident at once, however many there are.
  bool cooperative = false;
  // The state of the queue's global wave sync unit outlives a dispatch: one kernel sets a barrier
  // up and the next one uses it. May be null for a queue that runs no ds_gws instruction.
  GlobalWaveSync* globalWaveSync = nullptr;
  unsigned maxThreads = 0;                       // 0: one for each core that the process may use.
  const std::atomic<bool>* cancelled = nullptr;  // Once true, the kernel is abandoned promptly.
};

struct DispatchResult {
  std::optional<Fault> fault;
  uint64_t waveInstructions = 0;
  uint64_t laneInstructions = 0;  // Each wave instruction times the lanes active at the time.
};

// Runs the kernel to its end on the calling thread, joined by pool threads if it takes a while.
// Calls from different threads make progress independently of each other.
DispatchResult runDispatch(const Dispatch& dispatch, Device& device);

}  // namespace softgpu::isa
