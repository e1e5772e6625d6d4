#pragma once

#include <optional>

#include "isa/syntax.hh"

namespace softgpu::isa {

// Room for one operand of up to 64 bits in each lane.
struct alignas(64) Staging {
  Row rows[2];
};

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

  // The operand's rows: the registers themselves if they can be used as they are.
  const Row* read(const Wave& wave, Staging& staging) const {
    if (path_ == Path::kRegisters) return wave.vectors + index_;
    if (path_ == Path::kUniform) {
      broadcast((uniform_.read64(wave) & keptBits_) ^ flippedBits_, staging);
    } else {
      readModified(wave, staging);
    }
    return staging.rows;
  }

 private:
  enum class Path : U8 { kRegisters, kUniform, kSignModified, kRearranged };

  void broadcast(U64 value, Staging& staging) const {
    staging.rows[0].fill(value);
    if (type_.bytes == 8) staging.rows[1].fill(value >> 32);
  }
  void readModified(const Wave& wave, Staging& staging) const;
  void rearrange(const Wave& wave, Row& row) const;

  Path path_ = Path::kRegisters;
  ValueType type_;
  bool isVector_ = true;
  bool signExtends_ = false;
  unsigned index_ = 0;
  ScalarSource uniform_;
  U64 keptBits_ = ~U64{0};
  U64 flippedBits_ = 0;
  SourceModifiers modifiers_;
};

struct VectorDestination {
  // What happens to the bits outside the field.
  enum class Rest { kPreserved, kZero, kSignExtended };

  bool isWhole() const { return field.count == 32; }
  void write(Wave& wave, const Row* result, U32 lanes) const;

  unsigned index = 0;
  unsigned registers = 0;
  Field field{};
  Rest rest = Rest::kPreserved;
};

// The SDWA modifiers src0_sel, src1_sel and dst_sel, and dst_unused.
std::optional<Field> takeSelection(Syntax& syntax, std::string_view name);
VectorDestination::Rest takeUnusedBits(Syntax& syntax);

}  // namespace softgpu::isa
