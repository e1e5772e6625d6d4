// The atomic functions and their types, as kernels and the host both need them.
#pragma once

#include <cstdint>

// ROW(name, operation, the types that every HIP must have it for). It is tested for other types
// wherever it is declared.
#define HIP_CTS_ATOMIC_FUNCTIONS(ROW)                      \
  ROW(atomicAdd, kAdd, kWords | kLongLong | kReals)        \
  ROW(atomicAdd_system, kAdd, kWords | kLongLong | kReals) \
  ROW(atomicSub, kSub, kWords)                             \
  ROW(atomicSub_system, kSub, kWords)                      \
  ROW(atomicExch, kExchange, kWords | kLongLong)           \
  ROW(atomicExch_system, kExchange, kWords | kLongLong)    \
  ROW(atomicCAS, kCompareSwap, kWords | kLongLong)         \
  ROW(atomicCAS_system, kCompareSwap, kWords | kLongLong)  \
  ROW(atomicMin, kMin, kWords | kLongLong | kReals)        \
  ROW(atomicMin_system, kMin, kWords | kLongLong)          \
  ROW(atomicMax, kMax, kWords | kLongLong | kReals)        \
  ROW(atomicMax_system, kMax, kWords | kLongLong)          \
  ROW(atomicAnd, kAnd, kWords | kLongLong)                 \
  ROW(atomicAnd_system, kAnd, kWords | kLongLong)          \
  ROW(atomicOr, kOr, kWords | kLongLong)                   \
  ROW(atomicOr_system, kOr, kWords | kLongLong)            \
  ROW(atomicXor, kXor, kWords | kLongLong)                 \
  ROW(atomicXor_system, kXor, kWords | kLongLong)          \
  ROW(atomicInc, kInc, kUnsigned)                          \
  ROW(atomicDec, kDec, kUnsigned)                          \
  ROW(safeAtomicAdd, kAdd, kReals)                         \
  ROW(unsafeAtomicAdd, kAdd, kReals)                       \
  ROW(safeAtomicMin, kMin, 0)                              \
  ROW(unsafeAtomicMin, kMin, 0)                            \
  ROW(safeAtomicMax, kMax, 0)                              \
  ROW(unsafeAtomicMax, kMax, 0)

namespace hip_cts::atomic {

#define HIP_CTS_ENUMERATOR(name, ...) name,
enum class Function { HIP_CTS_ATOMIC_FUNCTIONS(HIP_CTS_ENUMERATOR) };
#undef HIP_CTS_ENUMERATOR

// Bits of a set of C++ types.
enum CellType : unsigned {
  kInt = 1,
  kUnsigned = 2,
  kLong = 4,      // unsigned long
  kLongLong = 8,  // unsigned long long
  kSignedLongLong = 16,
  kFloat = 32,
  kDouble = 64,
  kWords = kInt | kUnsigned,
  kReals = kFloat | kDouble,
};

inline constexpr unsigned kBlockSize = 256;

// One thread's call. A value lies in the low bytes of its 64 bits, and so does a cell's.
struct Request {
  uint64_t operand;
  uint64_t compare;
  uint64_t cell;
};

struct Launch {
  Function function;
  CellType type;
  // Each block then works on a copy of its own kBlockSize cells, and may use no others.
  bool inSharedMemory;
  unsigned threads;  // A multiple of kBlockSize.
  uint64_t* cells;
  const Request* requests;
  uint64_t* returned;
};

void launchCalls(const Launch& launch);

// Whether the headers have that overload.
bool isDeclared(Function function, CellType type);

}  // namespace hip_cts::atomic
