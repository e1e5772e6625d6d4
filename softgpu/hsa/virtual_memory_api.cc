// Address ranges and physical memory that the application joins itself. The oldest headers that we
// build with lack these calls, so this file spells out their types and leaves hsa_ext_amd.h alone.

#include <fcntl.h>

#include <mutex>
#include <span>

#include "address_space.hh"
#include "handle_table.hh"

using namespace softgpu::hsa;

namespace {

struct PhysicalMemory {
  PhysicalMemory(const Pool& pool, int descriptor) : file(descriptor), pool(pool) {}

  File file;
  const Pool& pool;
  std::optional<MemoryCharge> charge;
};

struct AccessRequest {
  uint32_t permissions;  // The bits of hsa_access_permission_t.
  hsa_agent_t agent;
};

auto& physicalMemories() {
  return immortal<HandleTable<PhysicalMemory, HSA_STATUS_ERROR_INVALID_ALLOCATION>>();
}

class VirtualMemory {
 public:
  uint64_t reserve(size_t size, uint64_t preferred) {
    require(size % kPageSize == 0);
    auto mapping = std::make_unique<Mapping>(size, preferred);
    const uint64_t begin = mapping->begin();
    const std::lock_guard lock(mutex_);
    reservations_[begin] = std::move(mapping);
    return begin;
  }

  void free(uint64_t begin, size_t size) {
    const std::lock_guard lock(mutex_);
    const Mapping& reservation = reservationOf(begin, size);
    require(reservation.begin() == begin && reservation.size() == size);
    require(isUnmapped(begin, size), HSA_STATUS_ERROR_RESOURCE_FREE);
    reservations_.erase(begin);
  }

  void map(uint64_t begin, size_t size, std::shared_ptr<PhysicalMemory> memory, size_t offset) {
    const uint64_t available = memory->file.size();
    require(size > 0 && (begin | size | offset) % kPageSize == 0);
    require(offset <= available && size <= available - offset);
    const std::lock_guard lock(mutex_);
    require(isUnmapped(begin, size));
    reservationOf(begin, size).backWithFile(begin, size, memory->file.descriptor(), offset);
    addressSpace().add({begin, size, Block::kVirtual, &memory->pool, 0, 0});
    mapped_[begin] = std::move(memory);
  }

  void unmap(uint64_t begin, size_t size) {
    const std::lock_guard lock(mutex_);
    for (const Block& block : blocksCovering(begin, size)) {
      addressSpace().remove(block.begin);
      reservationOf(block.begin, block.size).unback(block.begin, block.size);
      mapped_.erase(block.begin);
    }
  }

  void setAccess(uint64_t begin, size_t size, std::span<const AccessRequest> requests) {
    const std::lock_guard lock(mutex_);
    for (Block& block : blocksCovering(begin, size)) {
      for (const auto [permissions, agent] : requests) {
        const AgentSet bit = agentOf(agent).bit();
        block.readers = permissions != 0 ? block.readers | bit : block.readers & ~bit;
        block.writers =
            permissions & HSA_ACCESS_PERMISSION_WO ? block.writers | bit : block.writers & ~bit;
      }
      addressSpace().setAccess(block.begin, block.readers, block.writers);
    }
  }

  static Block mappedBlock(uint64_t address) {
    const auto block = addressSpace().find(address);
    require(block && block->origin == Block::kVirtual, HSA_STATUS_ERROR_INVALID_ALLOCATION);
    return *block;
  }

 private:
  Mapping& reservationOf(uint64_t begin, size_t size) {
    const auto after = reservations_.upper_bound(begin);
    require(after != reservations_.begin(), HSA_STATUS_ERROR_INVALID_ALLOCATION);
    Mapping& reservation = *std::prev(after)->second;
    require(size <= reservation.size() && begin - reservation.begin() <= reservation.size() - size);
    return reservation;
  }

  bool isUnmapped(uint64_t begin, size_t size) const {
    return !addressSpace().find(begin) &&
           mapped_.lower_bound(begin) == mapped_.lower_bound(begin + size);
  }

  // The range must be made of whole mappings.
  static std::vector<Block> blocksCovering(uint64_t begin, size_t size) {
    std::vector<Block> blocks{mappedBlock(begin)};
    while (blocks.back().end() - begin < size) blocks.push_back(mappedBlock(blocks.back().end()));
    require(blocks.front().begin == begin && blocks.back().end() - begin == size);
    return blocks;
  }

  std::mutex mutex_;
  std::map<uint64_t, std::unique_ptr<Mapping>> reservations_;
  std::map<uint64_t, std::shared_ptr<PhysicalMemory>> mapped_;
};

VirtualMemory& virtualMemory() { return immortal<VirtualMemory>(); }

int duplicate(int descriptor) {
  const int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, 0);
  require(copy >= 0);
  return copy;
}

}  // namespace

extern "C" {

hsa_status_t hsa_amd_vmem_address_reserve(void** begin, size_t size, uint64_t preferred, uint64_t) {
  return apiCall([&] {
    require(begin != nullptr);
    *begin = pointerTo(virtualMemory().reserve(size, preferred));
  });
}

hsa_status_t hsa_amd_vmem_address_free(void* begin, size_t size) {
  return apiCall([&] { virtualMemory().free(addressOf(begin), size); });
}

hsa_status_t hsa_amd_vmem_handle_create(uint64_t poolHandle, size_t size, int, uint64_t,
                                        uint64_t* handle) {
  return apiCall([&] {
    const Pool& pool = poolOf(poolHandle);
    require(handle && size > 0 && size % kPageSize == 0);
    const auto memory = std::make_shared<PhysicalMemory>(pool, File::createInMemory(size));
    memory->charge.emplace(*pool.owner, size);
    *handle = physicalMemories().add(memory);
  });
}

hsa_status_t hsa_amd_vmem_handle_release(uint64_t handle) {
  return apiCall([&] { physicalMemories().remove(handle); });
}

hsa_status_t hsa_amd_vmem_map(void* begin, size_t size, size_t offset, uint64_t handle, uint64_t) {
  return apiCall(
      [&] { virtualMemory().map(addressOf(begin), size, physicalMemories().get(handle), offset); });
}

hsa_status_t hsa_amd_vmem_unmap(void* begin, size_t size) {
  return apiCall([&] { virtualMemory().unmap(addressOf(begin), size); });
}

hsa_status_t hsa_amd_vmem_set_access(void* begin, size_t size, const AccessRequest* requests,
                                     size_t count) {
  return apiCall([&] {
    virtualMemory().setAccess(addressOf(begin), size, {&deref(requests), count});
  });
}

hsa_status_t hsa_amd_vmem_get_access(void* address, uint32_t* permissions, hsa_agent_t agent) {
  return apiCall([&] {
    const Block block = VirtualMemory::mappedBlock(addressOf(address));
    const AgentSet bit = agentOf(agent).bit();
    deref(permissions) = (block.readers & bit ? HSA_ACCESS_PERMISSION_RO : 0) |
                         (block.writers & bit ? HSA_ACCESS_PERMISSION_WO : 0);
  });
}

hsa_status_t hsa_amd_vmem_export_shareable_handle(int* descriptor, uint64_t handle, uint64_t) {
  return apiCall([&] {
    require(descriptor != nullptr);
    *descriptor = duplicate(physicalMemories().get(handle)->file.descriptor());
  });
}

hsa_status_t hsa_amd_vmem_import_shareable_handle(int descriptor, uint64_t* handle) {
  return apiCall([&] {
    const bool isMemoryFile = fcntl(descriptor, F_GET_SEALS) >= 0;
    require(handle && isMemoryFile);
    const Pool& firstGpuPool = agents()[1].pools.front();
    *handle = physicalMemories().add(
        std::make_shared<PhysicalMemory>(firstGpuPool, duplicate(descriptor)));
  });
}

}  // extern "C"
