#pragma once

#include <optional>

#include "isa/memory.hh"
#include "isa/syntax.hh"

namespace softgpu::isa {

// The prefix of a memory instruction's mnemonic, which decides how its address is made.
enum class MemoryFamily { kGlobal, kFlat, kScratch, kBuffer, kDataShare };

// The address operands of a vector memory instruction. They stand on both sides of its data, so
// they are taken in two steps.
class Addressing {
 public:
  explicit Addressing(MemoryFamily family) : family_(family) {}

  void takeVectorPart(Syntax& syntax);
  void takeScalarPart(Syntax& syntax);

  MemoryFamily family() const { return family_; }

  // The host address of each active lane's `bytes` bytes, `extraOffset` beyond the operands' sum.
  Addresses resolve(const Wave& wave, Access access, unsigned bytes, U32 extraOffset = 0) const;

 private:
  AddressSpace space() const;
  U64 uniformPart(const Wave& wave) const;

  MemoryFamily family_;
  Operand vector_;
  ScalarSource scalar_;
  unsigned descriptor_ = 0;
  I64 offset_ = 0;
};

}  // namespace softgpu::isa
