#pragma once

#include <array>
#include <cstdint>
#include <string>

namespace softgpu::isa {

struct Disassembly {
  uint64_t address = 0;
  unsigned size = 0;
  std::array<uint32_t, 5> words{};  // The longest gfx1030 instruction has five.
  std::string text;
};

// Asks comgr for the gfx1030 instruction at `address`, reading nothing from `end` on.
// Throws a Fault if comgr is missing or the words are no instruction.
Disassembly disassemble(uint64_t address, uint64_t end);

}  // namespace softgpu::isa
