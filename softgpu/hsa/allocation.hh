#pragma once

#include <optional>

#include "address_space.hh"
#include "handle_table.hh"

namespace softgpu::hsa {

// Memory from a pool. That of a GPU lies in a file, which is how another process can attach to it.
class Allocation {
 public:
  Allocation(const Pool& pool, size_t size);
  ~Allocation();

  // The one file that holds the memory of all this process's GPUs.
  static const File& deviceFile();

  uint64_t begin() const { return memory_->begin(); }
  size_t size() const { return size_; }
  const Pool& pool() const { return pool_; }
  uint64_t fileOffset() const { return fileOffset_; }

 private:
  const Pool& pool_;
  size_t size_;
  MemoryCharge charge_;
  uint64_t fileOffset_ = 0;
  std::optional<VisibleMemory> memory_;
};

// By first address.
inline auto& allocations() {
  return immortal<HandleTable<Allocation, HSA_STATUS_ERROR_INVALID_ARGUMENT>>();
}

}  // namespace softgpu::hsa
