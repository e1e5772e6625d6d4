#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "disassembler.hh"
#include "operand.hh"

namespace softgpu::isa {

// The text of one instruction, taken apart. An instruction takes the operands and modifiers it
// understands, in order, and anything left over is refused: nothing is silently ignored.
class Syntax {
 public:
  explicit Syntax(const Disassembly& disassembly);

  const Disassembly& disassembly() const { return disassembly_; }
  // Without the suffix that names the encoding.
  std::string_view mnemonic() const { return mnemonic_; }
  // The 16-bit immediate of the SOPK and SOPP encodings.
  U16 immediate() const { return disassembly_.words[0]; }
  size_t operandsLeft() const { return operands_.size() - operandsTaken_; }

  Operand takeOperand();
  // These return the first register's index.
  unsigned takeVector(unsigned registers = 1);
  unsigned takeScalar(unsigned registers = 1);
  unsigned takeScalarDestination();
  ScalarSource takeScalarSource(ValueType type = {});
  // The first `count` registers of a range, or of a list such as [v5, v2].
  std::vector<unsigned> takeVectorList(unsigned count);
  // For an operand that is read from the instruction's words instead, or has no effect here.
  void skipOperand();

  bool takeFlag(std::string_view name) { return takeText(name).has_value(); }
  std::optional<std::string_view> takeText(std::string_view name);
  std::optional<I64> takeInteger(std::string_view name);
  // The values of name:[1,0,1]; empty if the modifier is absent.
  std::vector<unsigned> takeList(std::string_view name);
  // The same list as a number, first value lowest.
  unsigned takeBits(std::string_view name, unsigned fallback = 0);
  // Every access reaches memory at once, so the cache controls only hint at what a kernel is doing.
  // Returns whether `glc` was among them.
  bool takeCacheControls();

  void skipEverything();
  void refuseLeftovers() const;
  // Throws a Fault that says "unsupported KIND NAME" and quotes the instruction.
  [[noreturn]] void refuse(std::string_view kind, std::string_view name) const;

 private:
  std::string_view takeOperandText();
  Operand parseOperand(std::string_view text) const;
  unsigned takeRegisters(Operand::Kind kind, unsigned registers);
  [[noreturn]] void refuseLastOperand() const;

  const Disassembly& disassembly_;
  std::string_view mnemonic_;
  std::vector<std::string_view> operands_;
  size_t operandsTaken_ = 0;
  std::vector<std::string_view> modifiers_;
};

}  // namespace softgpu::isa
