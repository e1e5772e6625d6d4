#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <vector>

namespace softgpu::isa {

class Instruction;

// The machine code of one loaded code object. Each instruction is decoded when it first runs.
// The bytes must outlive this object and must not change.
class Code {
 public:
  Code(const void* begin, size_t size);
  ~Code();

  uint64_t begin() const { return begin_; }

  // Throws a Fault if the address is outside the code or the instruction is not implemented.
  const Instruction& at(uint64_t address);

 private:
  const Instruction& decodeOnce(uint64_t address, const Instruction*& slot);

  uint64_t begin_;
  size_t size_;
  // From calloc, so that the parts of a large code object that never run cost no memory.
  std::unique_ptr<const Instruction*[], decltype(&std::free)> decodedByWord_;
  std::mutex decoding_;
  std::vector<std::unique_ptr<Instruction>> instructions_;
};

}  // namespace softgpu::isa
