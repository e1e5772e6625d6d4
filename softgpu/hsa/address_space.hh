#pragma once

#include <map>
#include <memory>
#include <optional>
#include <shared_mutex>
#include <vector>

#include "agent.hh"
#include "isa/device.hh"
#include "mapping.hh"

namespace softgpu::hsa {

// A range of addresses that some GPUs may touch.
struct Block {
  enum Origin { kInternal, kAllocated, kLocked, kAttached, kVirtual };

  uint64_t begin;
  uint64_t size;
  Origin origin = kInternal;
  const Pool* pool = nullptr;
  AgentSet readers = kAllAgents;
  AgentSet writers = kAllAgents;

  uint64_t end() const { return begin + size; }
  bool contains(uint64_t address) const { return address - begin < size; }
};

// The GPUs' page tables, to the byte. A GPU address is the same as the host's.
class AddressSpace {
 public:
  void add(const Block& block);
  void remove(uint64_t begin);
  void setAccess(uint64_t begin, AgentSet readers, AgentSet writers);

  // The application's own memory. Unlike other blocks, these may overlap.
  void lock(const Block& block);
  bool unlock(uint64_t begin);

  std::optional<Block> find(uint64_t address) const;
  isa::Region regionFor(const Agent& agent, uint64_t address) const;

 private:
  mutable std::shared_mutex mutex_;
  std::map<uint64_t, Block> blocks_;
  std::vector<Block> locked_;
};

inline AddressSpace& addressSpace() { return immortal<AddressSpace>(); }

// Memory that is in the address space for as long as this object lives.
class VisibleMemory {
 public:
  // Zeroed. `block.begin` is chosen here.
  explicit VisibleMemory(Block block);
  VisibleMemory(Block block, int descriptor, uint64_t offset);
  explicit VisibleMemory(size_t size) : VisibleMemory(Block{0, size}) {}
  ~VisibleMemory() { addressSpace().remove(begin()); }

  uint64_t begin() const { return mapping_.begin(); }

 private:
  Mapping mapping_;
};

// A zeroed, aligned piece of visible memory for a signal or a descriptor.
class Slot {
 public:
  static constexpr size_t kSize = 64;

  Slot();
  Slot(const Slot&) = delete;
  ~Slot();

  uint64_t address() const { return address_; }

 private:
  uint64_t address_;
};

}  // namespace softgpu::hsa
