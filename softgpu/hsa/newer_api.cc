// Calls that the oldest headers we build with lack. This file spells out their types, and must not
// include the extension headers, whose newer versions would declare them differently.

#include "agent.hh"
#include "copy.hh"
#include "samplers.hh"

using namespace softgpu::hsa;

extern "C" {

hsa_status_t hsa_amd_memory_async_copy_on_engine(void* destination, hsa_agent_t, const void* source,
                                                 hsa_agent_t, size_t size, uint32_t count,
                                                 const hsa_signal_t* dependencies,
                                                 hsa_signal_t completion, int /*engine*/, bool) {
  return apiCall([&] { submitCopy(destination, source, size, {dependencies, count}, completion); });
}

hsa_status_t hsa_amd_memory_copy_engine_status(hsa_agent_t, hsa_agent_t, uint32_t* idleEngines) {
  return apiCall([&] { deref(idleEngines) = 0b11; });
}

hsa_status_t hsa_ext_sampler_create_v2(hsa_agent_t agent, const SamplerRequest* request,
                                       uint64_t* handle) {
  return apiCall([&] {
    require(handle != nullptr);
    *handle = createSampler(agent, deref(request));
  });
}

// There is no log to turn on besides --trace.
hsa_status_t hsa_amd_enable_logging(uint8_t*, void*) {
  return apiCall([] {});
}

}  // extern "C"
