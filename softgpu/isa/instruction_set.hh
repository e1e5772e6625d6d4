#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include "fault.hh"
#include "instruction.hh"

namespace softgpu::isa {

// Says, for each mnemonic, how to make an Instruction from its text.
class InstructionSet {
 public:
  static const InstructionSet& gfx1030();

  // The instruction will be made as Kind(syntax, arguments...).
  template <class Kind, class... Arguments>
  void define(std::string_view mnemonic, Arguments... arguments) {
    add(mnemonic, [=](Syntax& syntax) -> Instruction* { return new Kind(syntax, arguments...); });
  }

  bool contains(std::string_view mnemonic) const;
  std::unique_ptr<Instruction> build(Syntax& syntax) const;

 private:
  using Builder = std::function<Instruction*(Syntax&)>;

  void add(std::string_view mnemonic, Builder builder);

  std::unordered_map<std::string, Builder> builders_;
};

// Throws a Fault that names the instruction, operand or modifier that is not implemented.
std::unique_ptr<Instruction> decode(const Disassembly& disassembly);

// The families, each in the file of that name under instructions/.
void defineScalarArithmetic(InstructionSet& set);
void defineControlFlow(InstructionSet& set);
void defineHardwareRegisters(InstructionSet& set);
void defineVectorInteger(InstructionSet& set);
void defineVectorFloat(InstructionSet& set);
void defineVectorDivision(InstructionSet& set);
void defineVectorApproximate(InstructionSet& set);
void defineVectorConversion(InstructionSet& set);
void defineVectorComparison(InstructionSet& set);
void defineDataMovement(InstructionSet& set);
void defineLoadsAndStores(InstructionSet& set);
void defineAtomics(InstructionSet& set);
void defineImages(InstructionSet& set);

}  // namespace softgpu::isa
