#include "addressing.hh"

#include "isa/fault.hh"
#include "isa/kernel_descriptor.hh"

namespace softgpu::isa {

void Addressing::takeVectorPart(Syntax& syntax) { vector_ = syntax.takeOperand(); }

void Addressing::takeScalarPart(Syntax& syntax) {
  if (family_ == MemoryFamily::kBuffer) {
    descriptor_ = syntax.takeScalar(4);
    syntax.takeFlag("offen");
  }
  if (family_ != MemoryFamily::kFlat && family_ != MemoryFamily::kDataShare) {
    scalar_ = syntax.takeScalarSource();
  }
  offset_ = syntax.takeInteger("offset").value_or(0);
}

AddressSpace Addressing::space() const {
  switch (family_) {
    case MemoryFamily::kGlobal:
      return AddressSpace::kGlobal;
    case MemoryFamily::kFlat:
      return AddressSpace::kFlat;
    case MemoryFamily::kDataShare:
      return AddressSpace::kShared;
    default:
      return AddressSpace::kPrivate;
  }
}

U64 Addressing::uniformPart(const Wave& wave) const {
  if (family_ != MemoryFamily::kBuffer) return scalar_.read64(wave);
  if (wave.scalars[descriptor_ + 1] != kScratchDescriptor[1]) {
    throw Fault(FaultKind::kUnsupported, "unsupported buffer descriptor: it is not for scratch");
  }
  // The base and the scalar offset count the bytes of the whole wave, whose lanes interleave.
  return (wave.scalars[descriptor_] + scalar_.read32(wave)) >> std::countr_zero(wave.size);
}

Addresses Addressing::resolve(const Wave& wave, Access access, unsigned bytes,
                              U32 extraOffset) const {
  alignas(64) static constexpr Row kZeros{};
  const Row& low = vector_.kind == Operand::Kind::kVector ? wave.vectors[vector_.index] : kZeros;
  const Row& high = vector_.count == 2 ? wave.vectors[vector_.index + 1] : kZeros;
  const U64 uniform = uniformPart(wave) + offset_ + extraOffset;
  Addresses addresses;
#pragma omp simd simdlen(kLanes)
  for (unsigned lane = 0; lane < kLanes; ++lane) {
    addresses[lane] = joinWords(low[lane], high[lane]) + uniform;
  }
  translate(wave, space(), access, bytes, addresses);
  return addresses;
}

}  // namespace softgpu::isa
