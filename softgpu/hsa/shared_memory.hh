#pragma once

#include "agent.hh"
#include "isa/device.hh"

namespace softgpu::hsa {

// The run of shared virtual memory around `address` that `agent` may touch, or an empty region.
isa::Region sharedRegionFor(const Agent& agent, uint64_t address);

}  // namespace softgpu::hsa
