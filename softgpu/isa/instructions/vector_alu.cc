// Runs the lane operations: fetches their operands, applies the float mode, and writes the
// active lanes.

#include <cfenv>

#include "isa/instruction_set.hh"
#include "lane_operation.hh"
#include "vector_operands.hh"

namespace softgpu::isa {
namespace {

template <class T>
T clampToUnit(T value) {
  return value > 1 ? T(1) : value <= 0 ? T(0) : value;
}

template <class T>
T clampToUnitOrZero(T value) {
  return isNan(value) ? T(0) : clampToUnit(value);
}

// The steps that modes and modifiers add, each for halves, floats and doubles.
using FloatStep = std::array<LaneFunction, 3>;
constexpr FloatStep kFlush = {lanewise(named<flushDenormal<Half>>).function,
                              lanewise(named<flushDenormal<float>>).function,
                              lanewise(named<flushDenormal<double>>).function};
constexpr FloatStep kClamp = {lanewise(named<clampToUnit<Half>>).function,
                              lanewise(named<clampToUnit<float>>).function,
                              lanewise(named<clampToUnit<double>>).function};
constexpr FloatStep kClampNanToZero = {lanewise(named<clampToUnitOrZero<Half>>).function,
                                       lanewise(named<clampToUnitOrZero<float>>).function,
                                       lanewise(named<clampToUnitOrZero<double>>).function};

void applyStep(const FloatStep& step, ValueType type, Row* to, const Row* from) {
  step[type.bytes / 4](to, from, nullptr, nullptr, 0);
}

class HostRounding {
 public:
  explicit HostRounding(FloatMode::Rounding rounding) : rounding_(rounding) {
    constexpr int kHostModes[] = {FE_TONEAREST, FE_UPWARD, FE_DOWNWARD, FE_TOWARDZERO};
    if (rounding_ != FloatMode::kNearestEven) std::fesetround(kHostModes[rounding]);
  }
  ~HostRounding() {
    if (rounding_ != FloatMode::kNearestEven) std::fesetround(FE_TONEAREST);
  }

 private:
  FloatMode::Rounding rounding_;
};

// A lane operation bound to its sources.
class Computation {
 public:
  Computation(const Syntax& syntax, const LaneOperation& operation, bool clamps)
      : function_(operation.function), resultType_(operation.resultType) {
    if (!clamps) return;
    clampsFloat_ = resultType_.isFloat();
    if (!clampsFloat_) function_ = operation.saturating;
    if (!function_) syntax.refuse("modifier", "clamp");
  }

  const LaneShuffle* shuffle() const { return sources_[0].shuffle(); }
  void addSource(const VectorSource& source) { sources_.at(sourceCount_++) = source; }

  [[gnu::always_inline]] U32 run(Wave& wave, Row* result, U32 mask) const {
    auto& staging = wave.stagedSources;
    const Row* a = sources_[0].read(wave, staging[0]);
    const Row* b = sources_[1].read(wave, staging[1]);
    const Row* c = sources_[2].read(wave, staging[2]);
    if (wave.mode.roundsToNearestWithDenormals() && !clampsFloat_) [[likely]] {
      return function_(result, a, b, c, mask);
    }
    return runInMode(wave, result, a, b, c, mask);
  }

 private:
  [[gnu::noinline]] U32 runInMode(Wave& wave, Row* result, const Row* a, const Row* b, const Row* c,
                                  U32 mask) const {
    const FloatMode mode = wave.mode;
    auto& flushed = wave.stagedSources;
    std::array inputs{a, b, c};
    for (unsigned i = 0; i < sourceCount_; ++i) {
      const ValueType type = sources_[i].type();
      if (type.kind != ValueType::kFloat || !mode.flushesInputs(type.bytes)) continue;
      applyStep(kFlush, type, flushed[i].rows, inputs[i]);
      inputs[i] = flushed[i].rows;
    }
    if (!resultType_.isFloat()) return function_(result, inputs[0], inputs[1], inputs[2], mask);

    const HostRounding rounding(mode.rounding(resultType_.bytes));
    const U32 flags = function_(result, inputs[0], inputs[1], inputs[2], mask);
    if (mode.flushesResults(resultType_.bytes)) applyStep(kFlush, resultType_, result, result);
    if (clampsFloat_) {
      applyStep(mode.clampsNanToZero() ? kClampNanToZero : kClamp, resultType_, result, result);
    }
    return flags;
  }

  LaneFunction function_;
  ValueType resultType_;
  bool clampsFloat_ = false;
  unsigned sourceCount_ = 0;
  std::array<VectorSource, 3> sources_;
};

Operand vectorRegister(unsigned index) { return {.kind = Operand::Kind::kVector, .index = index}; }

// The disassembler prints some packed literals as the inline constant that their low half equals.
Operand takePackedOperand(Syntax& syntax, unsigned position) {
  constexpr U32 kLiteralCode = 255;
  const Disassembly& raw = syntax.disassembly();
  Operand operand = syntax.takeOperand();
  if (raw.size == 12 && bitField(raw.words[1], 9 * position, 9) == kLiteralCode) {
    operand.kind = Operand::Kind::kLiteral;
    operand.integer = raw.words[2];
  }
  return operand;
}

// The modifiers of the VOP3P encoding, each with one bit for every source.
struct PackedModifiers {
  explicit PackedModifiers(Syntax& syntax)
      : selects{syntax.takeBits("op_sel"), syntax.takeBits("op_sel_hi", 0b111)},
        negates{syntax.takeBits("neg_lo"), syntax.takeBits("neg_hi")} {}

  SourceModifiers forHalf(unsigned half, unsigned source) const {
    return {.field = Field::half(isBitSet(selects[half], source)),
            .flippedBits = isBitSet(negates[half], source) ? 0x8000U : 0U};
  }

  std::array<unsigned, 2> selects, negates;
};

using AllSourceModifiers = std::array<SourceModifiers, 3>;

AllSourceModifiers takeDotProductModifiers(Syntax& syntax) {
  const PackedModifiers packed(syntax);
  AllSourceModifiers modifiers;
  for (unsigned source = 0; source < 2; ++source) {
    const SourceModifiers upper = packed.forHalf(1, source);
    modifiers[source] = packed.forHalf(0, source);
    modifiers[source].upperField = upper.field;
    modifiers[source].flippedBits |= upper.flippedBits << 16;
  }
  modifiers[2].flippedBits = packed.forHalf(0, 2).flippedBits << 16;
  return modifiers;
}

AllSourceModifiers takeMixedModifiers(Syntax& syntax) {
  const unsigned highHalves = syntax.takeBits("op_sel");
  const unsigned halves = syntax.takeBits("op_sel_hi");
  AllSourceModifiers modifiers;
  for (unsigned source = 0; source < modifiers.size(); ++source) {
    if (!isBitSet(halves, source)) continue;
    modifiers[source] = {.field = Field::half(isBitSet(highHalves, source)), .widensHalf = true};
  }
  return modifiers;
}

class VectorInstruction : public Instruction {
 public:
  VectorInstruction(Syntax& syntax, const LaneOperation& operation, VectorForm form)
      : Instruction(syntax, Scope::kLanes),
        computation_(syntax, operation, syntax.takeFlag("clamp")) {
    takeDestinations(syntax, operation, form);
    const AllSourceModifiers modifiers = takeModifiers(syntax, operation, form);
    for (unsigned i = 0; i < operation.sourceCount; ++i) {
      const Operand operand = form == VectorForm::kAccumulates && i == 2
                                  ? vectorRegister(destination_.index)
                              : form == VectorForm::kDotProduct ? takePackedOperand(syntax, i)
                                                                : syntax.takeOperand();
      computation_.addSource({operand, operation.sourceTypes[i], modifiers[i]});
    }
    if (operation.readsMask) {
      mask_ = form == VectorForm::kReadsVcc ? ScalarSource(Operand::scalar(kVcc), {})
                                            : syntax.takeScalarSource();
    }
    shuffle_ = computation_.shuffle();
    writesInPlace_ = destination_.isWhole() && !shuffle_;
    usesMasks_ = operation.readsMask || operation.writesMask;
  }

  void execute(Wave& wave) const override {
    if (usesMasks_ || !writesInPlace_ || wave.activeLanes() != kAllLanes)
      return executeMasked(wave);
    computation_.run(wave, wave.vectors + destination_.index, 0);
  }

 private:
  [[gnu::noinline]] void executeMasked(Wave& wave) const {
    U32 lanes = wave.activeLanes();
    const U32 mask = (mask_.read64(wave) >> kLanes * wave.half) & lanes;
    const bool inPlace = writesInPlace_ && lanes == kAllLanes;
    Staging& result = wave.stagedResult;
    const U32 flags =
        computation_.run(wave, inPlace ? wave.vectors + destination_.index : result.rows, mask);
    if (!inPlace) {
      if (shuffle_) lanes &= shuffle_->enabledLanes(wave);
      destination_.write(wave, result.rows, lanes);
    }
    wave.setLaneMask(maskDestination_, flags & lanes);
  }

  void takeDestinations(Syntax& syntax, const LaneOperation& operation, VectorForm form) {
    destination_.registers = operation.resultType.registers();
    if (destination_.registers != 0) destination_.index = syntax.takeVector(destination_.registers);
    if (operation.resultType.bytes == 2) {
      destination_.field = Field::half(form == VectorForm::kMixedToHighHalf);
    }
    if (operation.writesMask) {
      maskDestination_ = form == VectorForm::kWritesExec ? kExec : syntax.takeScalarDestination();
    }
  }

  AllSourceModifiers takeModifiers(Syntax& syntax, const LaneOperation& operation,
                                   VectorForm form) {
    if (form == VectorForm::kDotProduct) return takeDotProductModifiers(syntax);
    if (form == VectorForm::kMixed || form == VectorForm::kMixedToHighHalf) {
      return takeMixedModifiers(syntax);
    }
    AllSourceModifiers modifiers;
    modifiers[0].shuffle = LaneShuffle::take(syntax);
    modifiers[0].field = takeSelection(syntax, "src0_sel").value_or(Field{});
    modifiers[1].field = takeSelection(syntax, "src1_sel").value_or(Field{});
    destination_.field = takeSelection(syntax, "dst_sel").value_or(destination_.field);
    destination_.rest = takeUnusedBits(syntax);

    // op_sel has a bit for each source, and then one for the destination.
    const unsigned highHalves = syntax.takeBits("op_sel");
    for (unsigned i = 0; i <= operation.sourceCount; ++i) {
      if (!isBitSet(highHalves, i)) continue;
      const bool isSource = i < operation.sourceCount;
      const ValueType type = isSource ? operation.sourceTypes[i] : operation.resultType;
      if (type.bytes != 2) syntax.refuse("modifier", "op_sel");
      (isSource ? modifiers[i].field : destination_.field) = Field::half(true);
    }
    return modifiers;
  }

  bool writesInPlace_ = false;
  bool usesMasks_ = false;
  unsigned maskDestination_ = kSinkPair;
  ScalarSource mask_;
  VectorDestination destination_;
  Computation computation_;
  const LaneShuffle* shuffle_ = nullptr;
};

class PackedInstruction : public Instruction {
 public:
  PackedInstruction(Syntax& syntax, const LaneOperation& operation, VectorForm form)
      : Instruction(syntax, Scope::kLanes),
        destination_(syntax.takeVector()),
        low_(syntax, operation, syntax.takeFlag("clamp")),
        high_(low_) {
    const PackedModifiers modifiers(syntax);
    for (unsigned i = 0; i < operation.sourceCount; ++i) {
      const bool isAccumulator = form == VectorForm::kPackedAccumulates && i == 2;
      const Operand operand =
          isAccumulator ? vectorRegister(destination_) : takePackedOperand(syntax, i);
      low_.addSource({operand, operation.sourceTypes[i], modifiers.forHalf(0, i)});
      high_.addSource({operand, operation.sourceTypes[i], modifiers.forHalf(1, i)});
    }
  }

  void execute(Wave& wave) const override {
    auto& [low, high] = wave.stagedResult.rows;
    low_.run(wave, &low, 0);
    high_.run(wave, &high, 0);
    for (unsigned lane = 0; lane < kLanes; ++lane) low[lane] = joinHalves(low[lane], high[lane]);
    copyLanes(wave.vectors[destination_], low, wave.activeLanes());
  }

 private:
  unsigned destination_;
  Computation low_, high_;
};

}  // namespace

void VectorTable::add(std::string_view name, const LaneOperation& operation, VectorForm form) {
  const std::string mnemonic = std::string("v_").append(name).append("_").append(suffix_);
  if (form == VectorForm::kPacked || form == VectorForm::kPackedAccumulates) {
    set_.define<PackedInstruction>(mnemonic, operation, form);
  } else {
    set_.define<VectorInstruction>(mnemonic, operation, form);
  }
}

void VectorTable::addComparison(std::string_view condition, const LaneOperation& operation) {
  add(std::string("cmp_").append(condition), operation);
  add(std::string("cmpx_").append(condition), operation, VectorForm::kWritesExec);
}

void VectorTable::addWithPacked(std::string_view name, const LaneOperation& operation) {
  add(name, operation);
  if (operation.resultType.bytes == 2) {
    add(std::string("pk_").append(name), operation, VectorForm::kPacked);
  }
}

}  // namespace softgpu::isa
