#include "address_space.hh"

#include <algorithm>
#include <deque>
#include <mutex>

#include "shared_memory.hh"

namespace softgpu::hsa {
namespace {

struct SlotStore {
  static constexpr size_t kSlabSize = 64 << 10;

  std::mutex mutex;
  std::deque<VisibleMemory> slabs;
  std::vector<uint64_t> unused;
};

}  // namespace

void AddressSpace::add(const Block& block) {
  const std::lock_guard lock(mutex_);
  blocks_.insert_or_assign(block.begin, block);
}

void AddressSpace::remove(uint64_t begin) {
  const std::lock_guard lock(mutex_);
  blocks_.erase(begin);
}

void AddressSpace::setAccess(uint64_t begin, AgentSet readers, AgentSet writers) {
  const std::lock_guard lock(mutex_);
  Block& block = blocks_.at(begin);
  block.readers = readers;
  block.writers = writers;
}

uint64_t AddressSpace::lock(uint64_t host, size_t size, const Pool& pool) {
  auto pages = std::make_unique<Mapping>(host % kPageSize + size);
  const uint64_t alias = pages->begin() + host % kPageSize;
  add({.begin = alias,
       .size = size,
       .origin = Block::kLocked,
       .pool = &pool,
       .hostOffset = host - alias});
  const std::lock_guard lock(mutex_);
  locks_.push_back({{host, size, Block::kLocked, &pool}, alias, std::move(pages)});
  return alias;
}

bool AddressSpace::unlock(uint64_t host) {
  const std::lock_guard guard(mutex_);
  const auto startsThere = [&](const Lock& lock) { return lock.onHost.begin == host; };
  if (std::ranges::none_of(locks_, startsThere)) return false;
  // A call does not say which lock it ends, so those of one address all last until the final call.
  const auto isReleased = [&](const Lock& lock) { return !startsThere(lock) || lock.isReleased; };
  std::ranges::find_if_not(locks_, isReleased)->isReleased = true;
  if (!std::ranges::all_of(locks_, isReleased)) return true;
  for (const Lock& lock : locks_) {
    if (startsThere(lock)) blocks_.erase(lock.alias);
  }
  std::erase_if(locks_, startsThere);
  return true;
}

uint64_t AddressSpace::toHost(uint64_t address) const {
  const auto block = find(address);
  return block ? address + block->hostOffset : address;
}

std::optional<Block> AddressSpace::find(uint64_t address) const {
  const std::shared_lock lock(mutex_);
  const auto after = blocks_.upper_bound(address);
  if (after != blocks_.begin() && std::prev(after)->second.contains(address)) {
    return std::prev(after)->second;
  }
  std::optional<Block> longest;
  for (const Lock& entry : locks_) {
    const Block& block = entry.onHost;
    if (block.contains(address) && (!longest || block.end() > longest->end())) longest = block;
  }
  return longest;
}

isa::Region AddressSpace::regionFor(const Agent& agent, uint64_t address) const {
  const auto block = find(address);
  if (!block) return sharedRegionFor(agent, address);
  if (!(block->readers & agent.bit())) return {};
  return {block->begin, block->end(), (block->writers & agent.bit()) != 0, block->hostOffset};
}

VisibleMemory::VisibleMemory(Block block) : mapping_(block.size) {
  block.begin = begin();
  mapping_.backWithZeros();
  addressSpace().add(block);
}

VisibleMemory::VisibleMemory(Block block, int descriptor, uint64_t offset) : mapping_(block.size) {
  block.begin = begin();
  mapping_.backWithFile(block.begin, block.size, descriptor, offset);
  addressSpace().add(block);
}

Slot::Slot() {
  auto& store = immortal<SlotStore>();
  const std::lock_guard lock(store.mutex);
  if (store.unused.empty()) {
    const uint64_t slab = store.slabs.emplace_back(SlotStore::kSlabSize).begin();
    for (size_t end = SlotStore::kSlabSize; end > 0; end -= kSize) {
      store.unused.push_back(slab + end - kSize);
    }
  }
  address_ = store.unused.back();
  store.unused.pop_back();
}

Slot::~Slot() {
  std::memset(pointerTo(address_), 0, kSize);
  auto& store = immortal<SlotStore>();
  const std::lock_guard lock(store.mutex);
  store.unused.push_back(address_);
}

}  // namespace softgpu::hsa
