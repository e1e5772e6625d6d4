#pragma once

#include <atomic>
#include <deque>
#include <vector>

#include "isa/global_wave_sync.hh"
#include "runtime.hh"

namespace softgpu::hsa {

inline constexpr uint32_t kMaxWorkgroupSize = 1024;
inline constexpr uint32_t kGroupMemorySize = 64 << 10;
inline constexpr uint32_t kMaxQueueSize = 1 << 17;
inline constexpr uint32_t kImagePitchAlignment = 256;

// One bit for each agent.
using AgentSet = uint32_t;
inline constexpr AgentSet kAllAgents = ~AgentSet{0};

struct Agent;

struct Pool {
  // The bits of hsa_amd_memory_pool_global_flag_t. Group memory (LDS) has none.
  enum Flags : uint32_t { kGroup = 0, kKernarg = 1, kFine = 2, kCoarse = 4, kExtendedScope = 8 };

  Agent* owner;
  uint32_t flags;
};

// The CPU is agent 0, and the GPUs follow.
struct Agent {
  explicit Agent(unsigned index);

  bool isGpu() const { return index > 0; }
  AgentSet bit() const { return AgentSet{1} << index; }
  hsa_agent_t handle() const { return {addressOf(this)}; }

  const unsigned index;
  const uint64_t memorySize;
  std::atomic<uint64_t> memoryUsed = 0;
  std::vector<Pool> pools;
  isa::GlobalWaveSync globalWaveSync;
};

std::deque<Agent>& agents();

// These fail for a handle that is not one.
Agent& agentOf(hsa_agent_t handle);
Agent& gpuOf(hsa_agent_t handle);
const Pool& poolOf(uint64_t handle);

// Counts as used memory of an agent for as long as it lives.
class MemoryCharge {
 public:
  MemoryCharge(Agent& agent, uint64_t size);
  MemoryCharge(const MemoryCharge&) = delete;
  ~MemoryCharge() { agent_.memoryUsed -= size_; }

 private:
  Agent& agent_;
  uint64_t size_;
};

}  // namespace softgpu::hsa
