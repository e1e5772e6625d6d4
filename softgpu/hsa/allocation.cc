#include "allocation.hh"

#include <fcntl.h>

namespace softgpu::hsa {
namespace {

// Sparse and so large that an offset is never used twice.
struct DeviceFile {
  File file{File::createInMemory(uint64_t{1} << 60)};
  std::atomic<uint64_t> nextOffset = 0;
};

}  // namespace

const File& Allocation::deviceFile() { return immortal<DeviceFile>().file; }

Allocation::Allocation(const Pool& pool, size_t size)
    : pool_(pool), size_(size), charge_(*pool.owner, size) {
  Block block{.begin = 0, .size = size, .origin = Block::kAllocated, .pool = &pool};
  if (!pool.owner->isGpu()) {
    memory_.emplace(block);
    return;
  }
  block.readers = block.writers = pool.owner->bit();
  fileOffset_ = immortal<DeviceFile>().nextOffset.fetch_add(roundUp(size, kPageSize));
  memory_.emplace(block, deviceFile().descriptor(), fileOffset_);
}

Allocation::~Allocation() {
  memory_.reset();
  if (!pool_.owner->isGpu()) return;
  fallocate(deviceFile().descriptor(), FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, fileOffset_,
            roundUp(size_, kPageSize));
}

}  // namespace softgpu::hsa
