#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "bits.hh"
#include "device.hh"

namespace softgpu::isa {

class GlobalWaveSync;
class RegionCache;

// One vector register of 32 lanes. A 64-bit value has its high words in the next row.
using Row = Lanes<U32>;
inline constexpr U32 kAllLanes = ~U32{0};

template <class Visit>
void forEachLane(U32 lanes, Visit visit) {
  for (; lanes != 0; lanes &= lanes - 1) visit(static_cast<unsigned>(std::countr_zero(lanes)));
}

template <class Predicate>
U32 lanesWhere(Predicate predicate) {
  U32 lanes = 0;
#pragma omp simd reduction(| : lanes) simdlen(kLanes)
  for (unsigned lane = 0; lane < kLanes; ++lane) lanes |= predicate(lane) ? 1U << lane : 0;
  return lanes;
}

inline void copyLanes(Row& to, const Row& from, U32 lanes) {
#pragma omp simd simdlen(kLanes)
  for (unsigned lane = 0; lane < kLanes; ++lane) {
    const U32 kept = to[lane];
    const U32 copied = from[lane];
    to[lane] = (lanes & 1U << lane) != 0 ? copied : kept;
  }
}

inline void fillLanes(Row& row, U32 value) {
#pragma omp simd simdlen(kLanes)
  for (unsigned lane = 0; lane < kLanes; ++lane) row[lane] = value;
}

// Room for one operand of up to 64 bits in each lane.
struct alignas(64) Staging {
  Row rows[2];
};

inline constexpr unsigned kVectorRegisters = 256;

// Places in the scalar register file. Those up to EXEC have their hardware numbers.
enum ScalarRegister : unsigned {
  kVcc = 106,
  kM0 = 124,
  kExec = 126,
  kZeroPair = 128,  // Never written: what a constant operand reads.
  kSinkPair = 130,  // Never read: where writes to `null` go.
  kScc = 132,
  kScalarRegisters = 134,
};

// The MODE register.
struct FloatMode {
  enum Rounding : U32 { kNearestEven, kUpward, kDownward, kTowardZero };

  U32 bits = 0;

  // Floats have one setting; halves and doubles share the other.
  Rounding rounding(unsigned bytes) const {
    return Rounding(bitField(bits, bytes == 4 ? 0 : 2, 2));
  }
  bool flushesInputs(unsigned bytes) const { return !isBitSet(bits, bytes == 4 ? 4 : 6); }
  bool flushesResults(unsigned bytes) const { return !isBitSet(bits, bytes == 4 ? 5 : 7); }
  bool roundsToNearestWithDenormals() const { return (bits & 0xff) == 0xf0; }
  bool clampsNanToZero() const { return isBitSet(bits, 8); }

  // Throws a Fault for the modes that are not implemented.
  void set(U32 newBits);
};

// The memory and services that a wave can reach.
struct WaveEnvironment {
  Device* device = nullptr;
  RegionCache* regions = nullptr;
  GlobalWaveSync* globalWaveSync = nullptr;
  std::byte* shared = nullptr;
  U32 sharedSize = 0;
  std::byte* scratch = nullptr;  // Lane after lane, `scratchStride` apart.
  U32 scratchSize = 0;           // Of one lane.
  U32 scratchStride = 0;
};

struct Wave {
  enum class State { kRunning, kJumped, kIdle, kAtBarrier, kEnded };

  // How many polls and sleeps in a row show that a wave is only waiting for someone else.
  static constexpr unsigned kPatience = 256;

  U32 activeLanes() const { return scalars[kExec + half]; }
  U64 scalarPair(unsigned first) const { return joinWords(scalars[first], scalars[first + 1]); }
  U64 laneMask(unsigned first) const { return size == kLanes ? scalars[first] : scalarPair(first); }
  U32& vectorElement(unsigned index, unsigned lane) {
    return vectorFile[lane / kLanes][index][lane % kLanes];
  }

  void setScalarPair(unsigned first, U64 value) {
    scalars[first] = value;
    scalars[first + 1] = value >> 32;
  }

  // A wave of 64 writes both halves of a mask at the end, as its second pass may read the register.
  void setLaneMask(unsigned first, U32 lanes) {
    if (size == kLanes) {
      scalars[first] = lanes;
    } else if (half == 0) {
      firstHalfMask = lanes;
    } else {
      setScalarPair(first, joinWords(firstHalfMask, lanes));
    }
  }

  void selectHalf(unsigned newHalf) {
    half = newHalf;
    vectors = vectorFile[half].data();
  }

  void jumpTo(U64 address) {
    pc = address;
    state = State::kJumped;
  }

  void noteIdleness(unsigned amount) {
    idleness += amount;
    if (idleness < kPatience) return;
    idleness = 0;
    state = State::kIdle;
  }

  // Reading the same value from the same place over and over is a spin loop.
  void notePoll(U64 address, U32 value) {
    if (address == polledAddress && value == polledValue) return noteIdleness(1);
    polledAddress = address;
    polledValue = value;
    idleness = 0;
  }

  Row* vectors;   // The registers of the 32 lanes being served.
  unsigned half;  // Which 32 lanes those are.
  unsigned size;
  State state;
  FloatMode mode;
  U64 pc;  // Only kept up to date while the wave is not running.
  std::array<U32, kScalarRegisters> scalars;
  WaveEnvironment environment;

  U32 firstHalfMask;
  bool hasUnfencedStores;  // To memory that other host threads can see.
  unsigned idleness;
  U64 polledAddress;
  U32 polledValue;
  std::optional<U64> globalBarrierTicket;  // Set while the wave waits in ds_gws_barrier.
  unsigned globalBarrier;

  // For the instruction being executed. Keeping them off the stack makes each call cheaper.
  std::array<Staging, 3> stagedSources;
  Staging stagedResult;

  alignas(64) std::array<std::array<Row, kVectorRegisters>, 2> vectorFile;
};

}  // namespace softgpu::isa
