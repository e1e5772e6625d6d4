#pragma once

#include <memory>
#include <optional>

#include "isa/syntax.hh"

namespace softgpu::isa {

// Part of a 32-bit register, as SDWA and op_sel select it.
struct Field {
  static constexpr Field half(bool isHigh) { return {isHigh ? 16U : 0U, 16}; }

  unsigned first = 0;
  unsigned count = 32;
};

// Data-parallel primitives (DPP): each lane reads its first source from another lane.
class LaneShuffle {
 public:
  static std::optional<LaneShuffle> take(Syntax& syntax);

  // The lanes that are written, of those that are active.
  U32 enabledLanes(const Wave& wave) const;
  Row apply(const Wave& wave, const Row& row) const;

 private:
  bool hasSource(const Wave& wave, unsigned lane) const;

  Lanes<int> sourceLanes_{};  // Negative where the source falls outside the row of 16.
  U64 unmaskedLanes_ = ~U64{0};
  bool missingSourceIsZero_ = true;
  bool readsInactiveLanes_ = false;
};

struct SourceModifiers {
  std::optional<LaneShuffle> shuffle{};
  Field field{};
  // For a source that is a pair: where its upper half comes from, `field` being the lower.
  std::optional<Field> upperField{};
  bool widensHalf = false;
  U32 flippedBits = 0;
};

class VectorSource {
 public:
  VectorSource() = default;
  VectorSource(const Operand& operand, ValueType type, const SourceModifiers& modifiers = {});

  ValueType type() const { return type_; }
  const LaneShuffle* shuffle() const {
    return rearrangement_ && rearrangement_->shuffle ? &*rearrangement_->shuffle : nullptr;
  }

  // The operand's rows: the registers themselves if they can be used as they are.
  [[gnu::always_inline]] const Row* read(const Wave& wave, Staging& staging) const {
    if (path_ == Path::kRegisters) return wave.vectors + index_;
    if (path_ == Path::kUniform) {
      broadcast(wave, staging);
    } else {
      readModified(wave, staging);
    }
    return staging.rows;
  }

 private:
  enum class Path : U8 { kRegisters, kUniform, kModified };

  void broadcast(const Wave& wave, Staging& staging) const {
    fillLanes(staging.rows[0], uniform_.read32(wave));
    if (type_.bytes == 8) fillLanes(staging.rows[1], uniform_.read64(wave) >> 32);
  }
  void readModified(const Wave& wave, Staging& staging) const;
  void rearrange(const Wave& wave, Row& row) const;

  Path path_ = Path::kRegisters;
  ValueType type_;
  bool isVector_ = true;
  bool signExtends_ = false;
  U8 index_ = 0;
  // Applied to the operand's last word, which holds the sign.
  U32 keptBits_ = ~U32{0};
  U32 flippedBits_ = 0;
  ScalarSource uniform_;
  // Large and rare, so kept out of the way: a kernel's instructions should fit in the cache.
  std::shared_ptr<const SourceModifiers> rearrangement_;
};

struct VectorDestination {
  // What happens to the bits outside the field.
  enum class Rest { kPreserved, kZero, kSignExtended };

  bool isWhole() const { return field.count == 32; }
  void writeField(Wave& wave, const Row* result, U32 lanes) const;

  void write(Wave& wave, const Row* result, U32 lanes) const {
    if (!isWhole()) return writeField(wave, result, lanes);
    if (registers >= 1) copyLanes(wave.vectors[index], result[0], lanes);
    if (registers == 2) copyLanes(wave.vectors[index + 1], result[1], lanes);
  }

  unsigned index = 0;
  unsigned registers = 0;
  Field field{};
  Rest rest = Rest::kPreserved;
};

// The SDWA modifiers src0_sel, src1_sel and dst_sel, and dst_unused.
std::optional<Field> takeSelection(Syntax& syntax, std::string_view name);
VectorDestination::Rest takeUnusedBits(Syntax& syntax);

}  // namespace softgpu::isa
