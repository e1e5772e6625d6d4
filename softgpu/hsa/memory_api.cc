// Pools, allocations and locked host memory.

#include <hsa/hsa_ext_amd.h>

#include <algorithm>
#include <span>

#include "allocation.hh"

using namespace softgpu::hsa;

namespace {

constexpr int kRecommendedGranule = 18;  // Newer than the oldest headers that we build with.

// As on a card without a large BAR, the host is told to keep out of a GPU's memory.
hsa_amd_memory_pool_access_t accessTo(const Pool& pool, const Agent& agent) {
  if (pool.owner == &agent) return HSA_AMD_MEMORY_POOL_ACCESS_ALLOWED_BY_DEFAULT;
  if (!agent.isGpu() || pool.flags == Pool::kGroup) return HSA_AMD_MEMORY_POOL_ACCESS_NEVER_ALLOWED;
  return HSA_AMD_MEMORY_POOL_ACCESS_DISALLOWED_BY_DEFAULT;
}

// HIP offers printf and malloc in kernels only over a link that has atomics.
hsa_amd_memory_pool_link_info_t pcieLink() {
  hsa_amd_memory_pool_link_info_t link{};
  link.atomic_support_32bit = link.atomic_support_64bit = true;
  link.link_type = HSA_AMD_LINK_INFO_TYPE_PCIE;
  link.numa_distance = 20;
  return link;
}

hsa_amd_pointer_info_t describe(const std::optional<Block>& block) {
  hsa_amd_pointer_info_t info{};
  if (!block || !block->pool) return info;
  info.type = block->origin == Block::kLocked     ? HSA_EXT_POINTER_TYPE_LOCKED
              : block->origin == Block::kAttached ? HSA_EXT_POINTER_TYPE_IPC
                                                  : HSA_EXT_POINTER_TYPE_HSA;
  info.agentBaseAddress = pointerTo(block->begin);
  info.hostBaseAddress = pointerTo(block->begin + block->hostOffset);
  info.sizeInBytes = block->size;
  info.agentOwner = block->pool->owner->handle();
  info.global_flags = block->pool->flags;
  return info;
}

}  // namespace

hsa_status_t hsa_amd_agent_iterate_memory_pools(
    hsa_agent_t agent, hsa_status_t (*callback)(hsa_amd_memory_pool_t, void*), void* data) {
  return apiCall([&] {
    for (const Pool& pool : agentOf(agent).pools) {
      propagate(deref(callback)({addressOf(&pool)}, data));
    }
  });
}

hsa_status_t hsa_amd_memory_pool_get_info(hsa_amd_memory_pool_t handle,
                                          hsa_amd_memory_pool_info_t attribute, void* value) {
  return apiCall([&] {
    const Pool& pool = poolOf(handle.handle);
    const bool isGroup = pool.flags == Pool::kGroup;
    switch (numberOf(attribute)) {
      case HSA_AMD_MEMORY_POOL_INFO_SEGMENT:
        return answer(value, isGroup ? HSA_AMD_SEGMENT_GROUP : HSA_AMD_SEGMENT_GLOBAL);
      case HSA_AMD_MEMORY_POOL_INFO_GLOBAL_FLAGS:
        return answer(value, pool.flags);
      case HSA_AMD_MEMORY_POOL_INFO_SIZE:
      case HSA_AMD_MEMORY_POOL_INFO_ALLOC_MAX_SIZE:
        return answer<size_t>(value, isGroup ? kGroupMemorySize : pool.owner->memorySize);
      case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALLOWED:
        return answer(value, !isGroup);
      case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_GRANULE:
      case HSA_AMD_MEMORY_POOL_INFO_RUNTIME_ALLOC_ALIGNMENT:
      case kRecommendedGranule:
        return answer(value, kPageSize);
      case HSA_AMD_MEMORY_POOL_INFO_ACCESSIBLE_BY_ALL:
        return answer(value, !pool.owner->isGpu());
      default:
        failUnknownAttribute("pool", numberOf(attribute));
    }
  });
}

hsa_status_t hsa_amd_agent_memory_pool_get_info(hsa_agent_t agentHandle,
                                                hsa_amd_memory_pool_t poolHandle,
                                                hsa_amd_agent_memory_pool_info_t attribute,
                                                void* value) {
  return apiCall([&] {
    const Agent& agent = agentOf(agentHandle);
    const Pool& pool = poolOf(poolHandle.handle);
    switch (attribute) {
      case HSA_AMD_AGENT_MEMORY_POOL_INFO_ACCESS:
        return answer(value, accessTo(pool, agent));
      case HSA_AMD_AGENT_MEMORY_POOL_INFO_NUM_LINK_HOPS:
        return answer<uint32_t>(value, pool.owner == &agent ? 0 : 1);
      case HSA_AMD_AGENT_MEMORY_POOL_INFO_LINK_INFO:
        return answer(value, pcieLink());
      default:
        failUnknownAttribute("agent's pool", attribute);
    }
  });
}

hsa_status_t hsa_amd_memory_pool_allocate(hsa_amd_memory_pool_t handle, size_t size, uint32_t,
                                          void** pointer) {
  return apiCall([&] {
    const Pool& pool = poolOf(handle.handle);
    require(size > 0 && pointer);
    require(pool.flags != Pool::kGroup, HSA_STATUS_ERROR_INVALID_ALLOCATION);
    const auto allocation = std::make_shared<Allocation>(pool, size);
    *pointer = pointerTo(allocations().add(allocation->begin(), allocation));
  });
}

hsa_status_t hsa_amd_memory_pool_free(void* pointer) {
  return apiCall([&] {
    if (pointer) allocations().remove(addressOf(pointer));
  });
}

hsa_status_t hsa_amd_agents_allow_access(uint32_t count, const hsa_agent_t* agents, const uint32_t*,
                                         const void* pointer) {
  return apiCall([&] {
    const auto block = addressSpace().find(addressOf(pointer));
    require(count > 0 && agents && block);
    AgentSet allowed = 0;
    for (const hsa_agent_t agent : std::span(agents, count)) allowed |= agentOf(agent).bit();
    if (block->origin != Block::kAllocated || !block->pool->owner->isGpu()) return;
    allowed |= block->pool->owner->bit();
    addressSpace().setAccess(block->begin, allowed, allowed);
  });
}

hsa_status_t hsa_amd_memory_lock_to_pool(void* host, size_t size, hsa_agent_t*, int,
                                         hsa_amd_memory_pool_t pool, uint32_t, void** device) {
  return apiCall([&] {
    require(host && size > 0 && device);
    require(isMappedOnHost(addressOf(host), size), HSA_STATUS_ERROR);
    *device = pointerTo(addressSpace().lock(addressOf(host), size, poolOf(pool.handle)));
  });
}

hsa_status_t hsa_amd_memory_unlock(void* host) {
  return apiCall([&] { require(addressSpace().unlock(addressOf(host))); });
}

// Only hints, which HIP gives to agents of the full profile.
hsa_status_t hsa_memory_register(void* pointer, size_t size) {
  return apiCall([&] { require(size > 0 || !pointer); });
}

hsa_status_t hsa_memory_deregister(void*, size_t) {
  return apiCall([] {});
}

hsa_status_t hsa_amd_pointer_info(const void* pointer, hsa_amd_pointer_info_t* result,
                                  void* (*allocate)(size_t), uint32_t* agentCount,
                                  hsa_agent_t** accessible) {
  return apiCall([&] {
    const auto block = addressSpace().find(addressOf(pointer));
    hsa_amd_pointer_info_t info = describe(block);
    info.size = std::min<uint32_t>(deref(result).size, sizeof info);
    std::memcpy(result, &info, info.size);
    if (!allocate || !agentCount || !accessible) return;

    *accessible = static_cast<hsa_agent_t*>(allocate(agents().size() * sizeof(hsa_agent_t)));
    require(*accessible != nullptr, HSA_STATUS_ERROR_OUT_OF_RESOURCES);
    *agentCount = 0;
    for (const Agent& agent : agents()) {
      if (block && block->readers & agent.bit()) (*accessible)[(*agentCount)++] = agent.handle();
    }
  });
}
