#pragma once

#include <string_view>
#include <utility>

#include "signature.hh"

// Turns the meaning of a vector instruction, a function of one lane's values, into a loop over 32
// lanes. A bool parameter is the lane's bit of a mask operand, and a bool result its bit of the
// mask that the instruction writes. Modifiers, modes and EXEC are applied by vector_alu.cc.
namespace softgpu::isa {

class InstructionSet;

// A result that comes with a mask bit, such as a carry.
template <class T>
struct Flagged {
  T value;
  bool flag;
};

// Computes every lane, active or not, and returns the mask. `result` may be one of the sources.
using LaneFunction = U32 (*)(Row* result, const Row* a, const Row* b, const Row* c, U32 mask);

struct LaneOperation {
  LaneFunction function = nullptr;
  LaneFunction saturating = nullptr;  // What the clamp modifier makes of an integer operation.
  ValueType resultType{0};            // No bytes if the mask is the only result.
  bool writesMask = false;
  bool readsMask = false;
  unsigned sourceCount = 0;
  std::array<ValueType, 4> sourceTypes{};
};

enum class VectorForm {
  kPlain,
  kAccumulates,        // The destination is also the third source.
  kReadsVcc,           // The mask operand is not written out.
  kWritesExec,         // Nor is the mask result.
  kPacked,             // Works on both 16-bit halves of each register.
  kPackedAccumulates,  //
  kDotProduct,         // Its first two sources are pairs, which op_sel and neg_lo/hi rearrange.
  kMixed,              // Each source is a float or a half, as op_sel_hi says.
  kMixedToHighHalf,    //
};

template <class T>
[[gnu::always_inline]] inline T loadLane(const Row* rows, U32 mask, unsigned lane) {
  if constexpr (std::is_same_v<T, bool>) {
    return (mask & 1U << lane) != 0;
  } else if constexpr (sizeof(T) == 8) {
    return fromBits<T>(joinWords(rows[0][lane], rows[1][lane]));
  } else {
    return fromBits<T>(rows[0][lane]);
  }
}

// The overloads of storeLane return the lane's mask bit.
inline bool storeLane(Row*, unsigned, bool flag) { return flag; }

template <class T>
[[gnu::always_inline]] inline bool storeLane(Row* rows, unsigned lane, T value) {
  rows[0][lane] = bitsOf(value);
  if constexpr (sizeof(T) == 8) rows[1][lane] = bitsOf(value) >> 32;
  return false;
}

template <class T>
[[gnu::always_inline]] inline bool storeLane(Row* rows, unsigned lane, Flagged<T> result) {
  storeLane(rows, lane, result.value);
  return result.flag;
}

template <class T>
inline constexpr ValueType kResultType = kValueType<T>;
template <class T>
inline constexpr ValueType kResultType<Flagged<T>> = kValueType<T>;
template <>
inline constexpr ValueType kResultType<bool>{0};

template <class Meaning, class Result, class... Parameters>
struct LaneLoop {
  template <size_t... kPositions>
  static U32 run(Row* result, const Row* a, const Row* b, const Row* c, U32 mask) {
    const Row* const sources[] = {a, b, c, nullptr};
    U32 flags = 0;
#pragma omp simd reduction(| : flags) simdlen(kLanes)
    for (unsigned lane = 0; lane < kLanes; ++lane) {
      const Result value = Meaning{}(loadLane<Parameters>(sources[kPositions], mask, lane)...);
      flags |= storeLane(result, lane, value) ? 1U << lane : 0;
    }
    return flags;
  }

  template <size_t... kPositions>
  static constexpr LaneOperation describe(std::index_sequence<kPositions...>) {
    constexpr bool kReadsMask = (std::is_same_v<Parameters, bool> || ...);
    return {.function = run<kPositions...>,
            .resultType = kResultType<Result>,
            .writesMask = kResultType<Result>.bytes != sizeof(Result),
            .readsMask = kReadsMask,
            .sourceCount = sizeof...(Parameters) - kReadsMask,
            .sourceTypes = {kValueType<Parameters>...}};
  }
};

template <class Meaning, class Result, class... Parameters>
constexpr LaneOperation describeLanes(Signature<Result, Parameters...>) {
  return LaneLoop<Meaning, Result, Parameters...>::describe(
      std::index_sequence_for<Parameters...>());
}

template <class Meaning>
constexpr LaneOperation lanewise(Meaning) {
  return describeLanes<Meaning>(SignatureOf<Meaning>());
}

// Defines v_NAME_SUFFIX for each row.
class VectorTable {
 public:
  VectorTable(InstructionSet& set, std::string_view suffix) : set_(set), suffix_(suffix) {}

  void add(std::string_view name, const LaneOperation& operation,
           VectorForm form = VectorForm::kPlain);

  template <class Meaning>
  void add(std::string_view name, Meaning meaning, VectorForm form = VectorForm::kPlain) {
    add(name, lanewise(meaning), form);
  }

  // Defines v_cmp_CONDITION_SUFFIX and its v_cmpx twin.
  void addComparison(std::string_view condition, const LaneOperation& operation);

  // Defines v_pk_NAME_SUFFIX as well, if the operation has 16 bits.
  void addWithPacked(std::string_view name, const LaneOperation& operation);

 private:
  InstructionSet& set_;
  std::string_view suffix_;
};

}  // namespace softgpu::isa
