#pragma once

#include <optional>
#include <string_view>

#include "wave.hh"

namespace softgpu::isa {

// How an instruction reads an operand, which decides what a constant means.
struct ValueType {
  enum Kind : U8 { kUnsigned, kSigned, kFloat, kFloatNeverFlushed, kTwoHalves };

  U8 bytes = 4;
  Kind kind = kUnsigned;

  bool isFloat() const { return kind == kFloat || kind == kFloatNeverFlushed; }
  unsigned registers() const { return (bytes + 3) / 4; }
};

// One operand as the disassembler wrote it.
struct Operand {
  enum class Kind { kVector, kScalar, kNull, kOff, kInteger, kLiteral, kReal };

  static std::optional<Operand> parse(std::string_view text);
  static Operand scalar(unsigned index) { return {.kind = Kind::kScalar, .index = index}; }

  // The bits of a constant; zero for anything else.
  U64 constantBits(ValueType type) const;

  Kind kind = Kind::kOff;
  unsigned index = 0;
  unsigned count = 1;
  I64 integer = 0;
  double real = 0;
  bool negated = false;
  bool absolute = false;
  bool signExtended = false;
};

// A scalar register or a constant, read without asking which.
class ScalarSource {
 public:
  ScalarSource() = default;
  ScalarSource(const Operand& operand, ValueType type)
      : index_(operand.kind == Operand::Kind::kScalar ? operand.index : kZeroPair),
        constant_(operand.constantBits(type)) {}

  U32 read32(const Wave& wave) const { return wave.scalars[index_] | constant_; }
  U64 read64(const Wave& wave) const { return wave.scalarPair(index_) | constant_; }

 private:
  unsigned index_ = kZeroPair;
  U64 constant_ = 0;
};

// Decimal or hexadecimal, with an optional minus sign.
std::optional<I64> parseInteger(std::string_view text);

}  // namespace softgpu::isa
