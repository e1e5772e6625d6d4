#include "code.hh"

#include <atomic>

#include "disassembler.hh"
#include "instruction_set.hh"
#include "text.hh"

namespace softgpu::isa {

Code::Code(const void* begin, size_t size)
    : begin_(reinterpret_cast<uint64_t>(begin)),
      size_(size),
      decodedByWord_(static_cast<const Instruction**>(std::calloc(size / 4 + 1, sizeof(void*))),
                     &std::free) {
  if (!decodedByWord_) throw std::bad_alloc();
}

Code::~Code() = default;

const Instruction& Code::at(uint64_t address) {
  const uint64_t offset = address - begin_;
  if (offset >= size_ || offset % 4 != 0) {
    throw Fault(FaultKind::kMemoryAccess,
                join("jump to ", hex(address), ", which is not in the kernel's code object"));
  }
  const Instruction*& slot = decodedByWord_[offset / 4];
  const Instruction* decoded = std::atomic_ref(slot).load(std::memory_order_acquire);
  return decoded ? *decoded : decodeOnce(address, slot);
}

const Instruction& Code::decodeOnce(uint64_t address, const Instruction*& slot) {
  const std::lock_guard lock(decoding_);
  if (!slot) {
    instructions_.push_back(decode(disassemble(address, begin_ + size_)));
    std::atomic_ref(slot).store(instructions_.back().get(), std::memory_order_release);
  }
  return *slot;
}

}  // namespace softgpu::isa
