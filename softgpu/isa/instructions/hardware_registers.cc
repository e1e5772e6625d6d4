#include <chrono>

#include "isa/dispatch.hh"
#include "isa/instruction_set.hh"

namespace softgpu::isa {
namespace {

enum HardwareRegister : unsigned {
  kMode = 1,
  kLegacyHardwareId = 4,
  kMemoryBases = 15,
  kFlatScratchLow = 20,
  kFlatScratchHigh = 21,
  kHardwareId1 = 23,
  kHardwareId2 = 24,
  kShaderCycles = 29,
};

struct RegisterField {
  unsigned id, first, count;
};

RegisterField takeRegisterField(Syntax& syntax) {
  syntax.skipOperand();
  const U32 bits = syntax.immediate();
  return {bitField(bits, 0, 6), bitField(bits, 6, 5), bitField(bits, 11, 5) + 1};
}

void setModeField(Wave& wave, unsigned first, unsigned count, U32 value) {
  const U32 field = lowBits(count) << first;
  wave.mode.set((wave.mode.bits & ~field) | (value << first & field));
}

// The shader clock runs at 1 GHz. A wave that keeps reading it is waiting for time to pass.
U64 readShaderClock(Wave& wave) {
  wave.noteIdleness(1);
  return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::nanoseconds(1);
}

class GetRegister : public Instruction {
 public:
  explicit GetRegister(Syntax& syntax)
      : Instruction(syntax, Scope::kWave),
        destination_(syntax.takeScalarDestination()),
        field_(takeRegisterField(syntax)) {}

  void execute(Wave& wave) const override {
    wave.scalars[destination_] = bitField(read(wave), field_.first, field_.count);
  }

 private:
  U32 read(Wave& wave) const {
    switch (field_.id) {
      case kMode:
        return wave.mode.bits;
      case kMemoryBases:
        return joinHalves(kPrivateAperture >> 48, kSharedAperture >> 48);
      case kShaderCycles:
        return readShaderClock(wave) & lowBits(20);
      case kLegacyHardwareId:
      case kHardwareId1:
      case kHardwareId2:
        return 0;  // Every wave says that it runs on the first compute unit.
      default:
        throw Fault(FaultKind::kUnsupported, "unsupported hardware register");
    }
  }

  unsigned destination_;
  RegisterField field_;
};

class SetRegister : public Instruction {
 public:
  explicit SetRegister(Syntax& syntax)
      : Instruction(syntax, Scope::kWave),
        field_(takeRegisterField(syntax)),
        source_(syntax.takeScalarSource()) {
    // A wave knows where its scratch is, so the flat scratch base is accepted and not needed.
    if (field_.id != kMode && field_.id != kFlatScratchLow && field_.id != kFlatScratchHigh) {
      syntax.refuse("hardware register", std::to_string(field_.id));
    }
  }

  void execute(Wave& wave) const override {
    if (field_.id == kMode) setModeField(wave, field_.first, field_.count, source_.read32(wave));
  }

 private:
  RegisterField field_;
  ScalarSource source_;
};

class SetModeNibble : public Instruction {
 public:
  SetModeNibble(Syntax& syntax, unsigned first)
      : Instruction(syntax, Scope::kWave), first_(first), value_(syntax.immediate()) {
    syntax.skipOperand();
  }

  void execute(Wave& wave) const override { setModeField(wave, first_, 4, value_); }

 private:
  unsigned first_;
  U32 value_;
};

class ReadClock : public Instruction {
 public:
  ReadClock(Syntax& syntax, unsigned cyclesPerTick)
      : Instruction(syntax, Scope::kWave),
        destination_(syntax.takeScalarDestination()),
        cyclesPerTick_(cyclesPerTick) {}

  void execute(Wave& wave) const override {
    wave.setScalarPair(destination_, readShaderClock(wave) / cyclesPerTick_);
  }

 private:
  unsigned destination_;
  unsigned cyclesPerTick_;
};

}  // namespace

void FloatMode::set(U32 newBits) {
  if (!isBitSet(newBits, 9)) throw Fault(FaultKind::kUnsupported, "unsupported mode IEEE=0");
  if (isBitSet(newBits, 23)) throw Fault(FaultKind::kUnsupported, "unsupported mode FP16_OVFL=1");
  bits = newBits;
}

void defineHardwareRegisters(InstructionSet& set) {
  set.define<GetRegister>("s_getreg_b32");
  set.define<SetRegister>("s_setreg_b32");
  set.define<SetRegister>("s_setreg_imm32_b32");
  set.define<SetModeNibble>("s_round_mode", 0U);
  set.define<SetModeNibble>("s_denorm_mode", 4U);
  set.define<ReadClock>("s_memtime", 1U);
  set.define<ReadClock>("s_memrealtime", 10U);  // 100 MHz
}

}  // namespace softgpu::isa
