#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace softgpu::isa::test {

// The gfx1030 machine code of `source`, from LLVM's assembler. Lines may also end with ';'.
// Masks are written as for a wave of 32: the encoding is the same for a wave of 64.
std::vector<uint32_t> assemble(std::string source);

}  // namespace softgpu::isa::test
