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
  uint64_t hostOffset = 0;  // Added to an address in the block, it gives the host's.

  uint64_t end() const { return begin + size; }
  bool contains(uint64_t address) const { return address - begin < size; }
};

// The GPUs' page tables, to the byte. Only locked memory has GPU addresses of its own.
class AddressSpace {
 public:
  void add(const Block& block);
  void remove(uint64_t begin);
  void setAccess(uint64_t begin, AgentSet readers, AgentSet writers);

  // Opens the application's own memory, and returns a second address for it. HIP 5.2 relies on the
  // two being different, as they were with its driver; with later ones the host's address works.
  uint64_t lock(uint64_t host, size_t size, const Pool& pool);
  bool unlock(uint64_t host);

  // Where the host finds the bytes at a GPU address.
  uint64_t toHost(uint64_t address) const;

  std::optional<Block> find(uint64_t address) const;
  isa::Region regionFor(const Agent& agent, uint64_t address) const;

 private:
  struct Lock {
    Block onHost;  // Unlike other blocks, these may overlap.
    uint64_t alias;
    std::unique_ptr<Mapping> aliasPages;
    bool isReleased = false;
  };

  mutable std::shared_mutex mutex_;
  std::map<uint64_t, Block> blocks_;
  std::vector<Lock> locks_;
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
