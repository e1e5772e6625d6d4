#pragma once

#include <array>

#include "runtime.hh"

namespace softgpu::hsa {

// Laid out as hsa_ext_sampler_descriptor_v2_t.
struct SamplerRequest {
  uint32_t coordinateMode;
  uint32_t filterMode;
  std::array<uint32_t, 3> addressModes;
};

// Returns the handle.
uint64_t createSampler(hsa_agent_t agent, const SamplerRequest& request);

}  // namespace softgpu::hsa
