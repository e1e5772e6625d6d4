// Judges what concurrent atomic calls did to one cell, without knowing their order.
#pragma once

#include <cstdint>
#include <span>

namespace hip_cts::atomic {

enum class Operation {
  kAdd,
  kSub,
  kExchange,
  kCompareSwap,
  kMin,
  kMax,
  kAnd,
  kOr,
  kXor,
  kInc,
  kDec
};

enum class Type { kInt32, kUint32, kInt64, kUint64, kFloat, kDouble };

// Every value is the bits of its type, zero-extended.
struct Call {
  uint64_t operand;
  uint64_t compare;  // For kCompareSwap.
  uint64_t returned;
};

struct History {
  uint64_t initial;
  std::span<const Call> calls;
  uint64_t final;
};

// The value that a call leaves in a cell that held `old` (CUDA C++ Programming Guide, "Atomic
// Functions").
uint64_t stored(Operation operation, Type type, uint64_t old, const Call& call);

enum class Verdict {
  kAtomic,           // In some order, each call returned the value that the one before it stored.
  kReturnsNewValue,  // The cell ends up right, but the calls returned what they stored.
  kImpossible,
};

Verdict judge(Operation operation, Type type, const History& history);

}  // namespace hip_cts::atomic
