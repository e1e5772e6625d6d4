#include "agent.hh"

#include <hsa/hsa_ext_amd.h>
#include <unistd.h>

#include "mapping.hh"

namespace softgpu::hsa {
namespace {

uint64_t hostMemorySize() { return uint64_t(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE); }

struct Machine {
  Machine() {
    for (unsigned index = 0; index <= settings().devices; ++index) agents.emplace_back(index);
  }

  std::deque<Agent> agents;
};

}  // namespace

Agent::Agent(unsigned index)
    : index(index), memorySize(isGpu() ? uint64_t{settings().memoryMiB} << 20 : hostMemorySize()) {
  if (isGpu()) {
    pools = {{this, Pool::kCoarse},
             {this, Pool::kFine},
             {this, Pool::kExtendedScope},
             {this, Pool::kGroup}};
  } else {
    pools = {{this, Pool::kFine}, {this, Pool::kFine | Pool::kKernarg}, {this, Pool::kCoarse}};
  }
}

std::deque<Agent>& agents() { return immortal<Machine>().agents; }

Agent& agentOf(hsa_agent_t handle) {
  for (Agent& agent : agents()) {
    if (agent.handle().handle == handle.handle) return agent;
  }
  fail(HSA_STATUS_ERROR_INVALID_AGENT);
}

Agent& gpuOf(hsa_agent_t handle) {
  Agent& agent = agentOf(handle);
  require(agent.isGpu(), HSA_STATUS_ERROR_INVALID_AGENT);
  return agent;
}

const Pool& poolOf(uint64_t handle) {
  for (const Agent& agent : agents()) {
    for (const Pool& pool : agent.pools) {
      if (addressOf(&pool) == handle) return pool;
    }
  }
  fail(HSA_STATUS_ERROR_INVALID_MEMORY_POOL);
}

MemoryCharge::MemoryCharge(Agent& agent, uint64_t size)
    : agent_(agent), size_(roundUp(size, kPageSize)) {
  require(size <= agent.memorySize, HSA_STATUS_ERROR_INVALID_ALLOCATION);
  uint64_t used = agent.memoryUsed;
  do {
    require(used + size_ <= agent.memorySize, HSA_STATUS_ERROR_OUT_OF_RESOURCES);
  } while (!agent.memoryUsed.compare_exchange_weak(used, used + size_));
}

}  // namespace softgpu::hsa
