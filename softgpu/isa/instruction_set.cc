#include "instruction_set.hh"

#include <stdexcept>

namespace softgpu::isa {

const InstructionSet& InstructionSet::gfx1030() {
  // Never destroyed: kernels may still be running while the process exits.
  static const InstructionSet* const instance = [] {
    auto* set = new InstructionSet;
    for (const auto defineFamily :
         {defineScalarArithmetic, defineControlFlow, defineHardwareRegisters, defineVectorInteger,
          defineVectorFloat, defineVectorDivision, defineVectorApproximate, defineVectorConversion,
          defineVectorComparison, defineDataMovement, defineLoadsAndStores, defineAtomics,
          defineImages}) {
      defineFamily(*set);
    }
    return set;
  }();
  return *instance;
}

void InstructionSet::add(std::string_view mnemonic, Builder builder) {
  if (!builders_.emplace(mnemonic, std::move(builder)).second) {
    throw std::logic_error(std::string(mnemonic) + " is defined twice");
  }
}

bool InstructionSet::contains(std::string_view mnemonic) const {
  return builders_.contains(std::string(mnemonic));
}

std::unique_ptr<Instruction> InstructionSet::build(Syntax& syntax) const {
  const auto builder = builders_.find(std::string(syntax.mnemonic()));
  if (builder == builders_.end()) syntax.refuse("instruction", syntax.mnemonic());
  std::unique_ptr<Instruction> instruction(builder->second(syntax));
  syntax.refuseLeftovers();
  return instruction;
}

std::unique_ptr<Instruction> decode(const Disassembly& disassembly) {
  Syntax syntax(disassembly);
  return InstructionSet::gfx1030().build(syntax);
}

}  // namespace softgpu::isa
