// The instructions that move values between lanes, or between registers chosen at run time.

#include "isa/instruction_set.hh"
#include "vector_operands.hh"

namespace softgpu::isa {
namespace {

class ReadLane : public Instruction {
 public:
  enum Lane { kNamed, kFirstActive };

  ReadLane(Syntax& syntax, Lane lane)
      : Instruction(syntax, Scope::kWave),
        destination_(syntax.takeScalarDestination()),
        source_(syntax.takeVector()) {
    if (lane == kNamed) lane_ = syntax.takeScalarSource();
  }

  void execute(Wave& wave) const override {
    // With no lane active the count is 64, which wraps to lane 0.
    const unsigned lane = lane_ ? lane_->read32(wave) : std::countr_zero(wave.laneMask(kExec));
    wave.scalars[destination_] = wave.vectorElement(source_, lane & (wave.size - 1));
  }

 private:
  unsigned destination_, source_;
  std::optional<ScalarSource> lane_;
};

class WriteLane : public Instruction {
 public:
  explicit WriteLane(Syntax& syntax)
      : Instruction(syntax, Scope::kWave),
        destination_(syntax.takeVector()),
        value_(syntax.takeScalarSource()),
        lane_(syntax.takeScalarSource()) {}

  void execute(Wave& wave) const override {
    wave.vectorElement(destination_, lane_.read32(wave) & (wave.size - 1)) = value_.read32(wave);
  }

 private:
  unsigned destination_;
  ScalarSource value_, lane_;
};

// Adds the number of mask bits below the lane's own. The mask stands for one half of 64 lanes.
class CountLanesBelow : public Instruction {
 public:
  CountLanesBelow(Syntax& syntax, unsigned maskHalf)
      : Instruction(syntax, Scope::kLanes),
        maskHalf_(maskHalf),
        destination_(syntax.takeVector()),
        mask_(syntax.takeOperand(), {}),
        addend_(syntax.takeOperand(), {}) {}

  void execute(Wave& wave) const override {
    Staging maskStaging, addendStaging;
    const Row& masks = *mask_.read(wave, maskStaging);
    const Row& addends = *addend_.read(wave, addendStaging);
    const U32 otherHalf = wave.half > maskHalf_ ? kAllLanes : 0;
    Row counts;
#pragma omp simd simdlen(kLanes)
    for (unsigned lane = 0; lane < kLanes; ++lane) {
      const U32 below = wave.half == maskHalf_ ? (1U << lane) - 1 : otherHalf;
      counts[lane] = std::popcount(masks[lane] & below) + addends[lane];
    }
    copyLanes(wave.vectors[destination_], counts, wave.activeLanes());
  }

 private:
  unsigned maskHalf_, destination_;
  VectorSource mask_, addend_;
};

// Each lane picks a lane of its own row of 16, or of the other row, by four bits of two scalars.
class PermuteRows : public Instruction {
 public:
  PermuteRows(Syntax& syntax, unsigned rowFlip)
      : Instruction(syntax, Scope::kLanes),
        rowFlip_(rowFlip),
        destination_(syntax.takeVector()),
        source_(syntax.takeVector()),
        lowSelectors_(syntax.takeScalarSource()),
        highSelectors_(syntax.takeScalarSource()) {
    const unsigned controls = syntax.takeBits("op_sel");
    readsInactiveLanes_ = isBitSet(controls, 0);
    missingSourceIsZero_ = isBitSet(controls, 1);
  }

  void execute(Wave& wave) const override {
    const U64 selectors = joinWords(lowSelectors_.read32(wave), highSelectors_.read32(wave));
    const Row values = wave.vectors[source_];
    forEachLane(wave.activeLanes(), [&](unsigned lane) {
      const unsigned from = ((lane & 16) ^ rowFlip_) + bitField(selectors, lane % 16 * 4, 4);
      if (readsInactiveLanes_ || isBitSet(wave.activeLanes(), from)) {
        wave.vectors[destination_][lane] = values[from];
      } else if (missingSourceIsZero_) {
        wave.vectors[destination_][lane] = 0;
      }
    });
  }

 private:
  unsigned rowFlip_, destination_, source_;
  ScalarSource lowSelectors_, highSelectors_;
  bool readsInactiveLanes_, missingSourceIsZero_;
};

class Swizzle : public Instruction {
 public:
  explicit Swizzle(Syntax& syntax)
      : Instruction(syntax, Scope::kLanes),
        destination_(syntax.takeVector()),
        source_(syntax.takeVector()),
        pattern_(syntax.immediate()) {
    constexpr U32 kRotateAndFftModes = 0xc000;
    const auto text = syntax.takeText("offset");
    if (pattern_ >= kRotateAndFftModes) syntax.refuse("swizzle", text.value_or(""));
  }

  void execute(Wave& wave) const override {
    const Row values = wave.vectors[source_];
    forEachLane(wave.activeLanes(), [&](unsigned lane) {
      const unsigned from = sourceLane(lane);
      wave.vectors[destination_][lane] = isBitSet(wave.activeLanes(), from) ? values[from] : 0;
    });
  }

 private:
  unsigned sourceLane(unsigned lane) const {
    const bool permutesQuads = isBitSet(pattern_, 15);
    if (permutesQuads) return lane / 4 * 4 + bitField(pattern_, lane % 4 * 2, 2);
    return ((lane & bitField(pattern_, 0, 5)) | bitField(pattern_, 5, 5)) ^
           bitField(pattern_, 10, 5);
  }

  unsigned destination_, source_;
  U32 pattern_;
};

// Each lane names another, by byte address, to pull a value from or to push its value to.
// In a wave of 64 it reaches every lane, as on the GPUs whose warp size is 64. A real gfx1030
// keeps to each half, which would leave HIP's 64-lane shuffles untestable.
class Permute : public Instruction {
 public:
  enum Direction { kPull, kPush };

  Permute(Syntax& syntax, Direction direction)
      : Instruction(syntax, Scope::kWave),
        direction_(direction),
        destination_(syntax.takeVector()),
        address_(syntax.takeVector()),
        source_(syntax.takeVector()),
        offset_(syntax.takeInteger("offset").value_or(0)) {}

  void execute(Wave& wave) const override {
    const unsigned halves = wave.size / kLanes;
    std::array<Row, 2> offered{}, received{};
    for (unsigned half = 0; half < halves; ++half) {
      copyLanes(offered[half], wave.vectorFile[half][source_], wave.scalars[kExec + half]);
    }
    for (unsigned half = 0; half < halves; ++half) {
      const Row& addresses = wave.vectorFile[half][address_];
      const U32 offset = offset_, lastLane = wave.size - 1;
      const auto other = [&](std::array<Row, 2>& rows, unsigned lane) -> U32& {
        const unsigned named = (addresses[lane] + offset) / 4 & lastLane;
        return rows[named / kLanes][named % kLanes];
      };
      if (direction_ == kPull) {
#pragma omp simd simdlen(kLanes)
        for (unsigned lane = 0; lane < kLanes; ++lane) received[half][lane] = other(offered, lane);
      } else {
        forEachLane(wave.scalars[kExec + half],
                    [&](unsigned lane) { other(received, lane) = offered[half][lane]; });
      }
    }
    for (unsigned half = 0; half < halves; ++half) {
      copyLanes(wave.vectorFile[half][destination_], received[half], wave.scalars[kExec + half]);
    }
  }

 private:
  Direction direction_;
  unsigned destination_, address_, source_;
  U32 offset_;
};

class Swap : public Instruction {
 public:
  explicit Swap(Syntax& syntax)
      : Instruction(syntax, Scope::kLanes),
        first_(syntax.takeVector()),
        second_(syntax.takeVector()) {}

  void execute(Wave& wave) const override {
    const Row saved = wave.vectors[first_];
    copyLanes(wave.vectors[first_], wave.vectors[second_], wave.activeLanes());
    copyLanes(wave.vectors[second_], saved, wave.activeLanes());
  }

 private:
  unsigned first_, second_;
};

// Which register numbers M0 is added to.
enum Indexed : unsigned { kSource = 1, kDestination = 2, kBoth = 3 };

// As on the hardware, a source beyond the register file reads register 0, and a destination
// there is not written. The compiler relies on that when it indexes an array speculatively.
class IndexedMove : public Instruction {
 protected:
  IndexedMove(Syntax& syntax, Scope scope, Indexed indexed, unsigned registerCount)
      : Instruction(syntax, scope),
        indexed_(indexed),
        registerCount_(registerCount),
        destination_(syntax.takeOperand()),
        source_(syntax.takeOperand()) {}

  Operand source(const Wave& wave) const {
    Operand operand = source_;
    if ((indexed_ & kSource) != 0) operand.index = shifted(wave, source_).value_or(0);
    return operand;
  }

  std::optional<unsigned> destination(const Wave& wave) const {
    return (indexed_ & kDestination) != 0 ? shifted(wave, destination_) : destination_.index;
  }

  unsigned registers() const { return destination_.count; }

 private:
  std::optional<unsigned> shifted(const Wave& wave, const Operand& operand) const {
    const U64 index = U64{operand.index} + wave.scalars[kM0];
    if (index + operand.count > registerCount_) return std::nullopt;
    return index;
  }

  Indexed indexed_;
  unsigned registerCount_;
  Operand destination_, source_;
};

class IndexedVectorMove : public IndexedMove {
 public:
  IndexedVectorMove(Syntax& syntax, Indexed indexed)
      : IndexedMove(syntax, Scope::kLanes, indexed, kVectorRegisters) {}

  void execute(Wave& wave) const override {
    Staging staging;
    const Row& values = *VectorSource(source(wave), {}).read(wave, staging);
    if (const auto to = destination(wave)) copyLanes(wave.vectors[*to], values, wave.activeLanes());
  }
};

class IndexedScalarMove : public IndexedMove {
 public:
  IndexedScalarMove(Syntax& syntax, Indexed indexed)
      : IndexedMove(syntax, Scope::kWave, indexed, kVcc) {}

  void execute(Wave& wave) const override {
    const U64 value = ScalarSource(source(wave), {static_cast<U8>(4 * registers())}).read64(wave);
    const auto to = destination(wave);
    for (unsigned i = 0; to && i < registers(); ++i) wave.scalars[*to + i] = value >> 32 * i;
  }
};

}  // namespace

void defineDataMovement(InstructionSet& set) {
  set.define<ReadLane>("v_readlane_b32", ReadLane::kNamed);
  set.define<ReadLane>("v_readfirstlane_b32", ReadLane::kFirstActive);
  set.define<WriteLane>("v_writelane_b32");
  set.define<CountLanesBelow>("v_mbcnt_lo_u32_b32", 0U);
  set.define<CountLanesBelow>("v_mbcnt_hi_u32_b32", 1U);
  set.define<PermuteRows>("v_permlane16_b32", 0U);
  set.define<PermuteRows>("v_permlanex16_b32", 16U);
  set.define<Swizzle>("ds_swizzle_b32");
  set.define<Permute>("ds_bpermute_b32", Permute::kPull);
  set.define<Permute>("ds_permute_b32", Permute::kPush);
  set.define<Swap>("v_swap_b32");
  set.define<IndexedVectorMove>("v_movrels_b32", kSource);
  set.define<IndexedVectorMove>("v_movreld_b32", kDestination);
  set.define<IndexedVectorMove>("v_movrelsd_b32", kBoth);
  for (const std::string width : {"b32", "b64"}) {
    set.define<IndexedScalarMove>("s_movrels_" + width, kSource);
    set.define<IndexedScalarMove>("s_movreld_" + width, kDestination);
  }
}

}  // namespace softgpu::isa
