#include <utility>

#include "isa/instruction_set.hh"
#include "signature.hh"

namespace softgpu::isa {
namespace {

struct ScalarOperation {
  U64 (*function)(U64 a, U64 b, U32& scc);
  unsigned resultBytes;  // Zero for a comparison, which sets SCC alone.
  unsigned sourceCount;
  std::array<ValueType, 3> sourceTypes;
};

enum Form : unsigned {
  kPlain = 0,
  kSetsSccIfNonZero = 1,
  kReadsDestination = 2,  // As its first source.
  kTakesImmediate = 4,    // As its last source: 16 bits, extended as that parameter's type says.
};

// A parameter of this type, after the sources, reads and writes the scalar condition code.
using Scc = U32&;

template <class Parameter>
Parameter argument(U64 source, U32& scc) {
  if constexpr (std::is_same_v<Parameter, Scc>) {
    return scc;
  } else {
    return static_cast<Parameter>(source);
  }
}

template <class Meaning, class Result, class... Parameters, size_t... kPositions>
ScalarOperation describe(std::index_sequence<kPositions...>) {
  constexpr bool kIsComparison = std::is_same_v<Result, bool>;
  const auto function = [](U64 a, U64 b, U32& scc) -> U64 {
    const Result result = Meaning{}(argument<Parameters>(kPositions == 0 ? a : b, scc)...);
    if constexpr (kIsComparison) scc = result;
    return static_cast<Bits<Result>>(result);
  };
  return {function,
          kIsComparison ? 0 : unsigned{sizeof(Result)},
          (unsigned{!std::is_same_v<Parameters, Scc>} + ...),
          {kValueType<std::remove_reference_t<Parameters>>...}};
}

template <class Meaning, class Result, class... Parameters>
ScalarOperation describe(Signature<Result, Parameters...>) {
  return describe<Meaning, Result, Parameters...>(std::index_sequence_for<Parameters...>());
}

class ScalarDestination {
 public:
  ScalarDestination() = default;
  ScalarDestination(unsigned index, unsigned bytes)
      : low_(index), high_(bytes == 8 ? index + 1 : kSinkPair) {}

  unsigned index() const { return low_; }
  void write(Wave& wave, U64 value) const {
    wave.scalars[low_] = value;
    wave.scalars[high_] = value >> 32;
  }

 private:
  unsigned low_ = kSinkPair;
  unsigned high_ = kSinkPair;
};

class ScalarInstruction : public Instruction {
 public:
  ScalarInstruction(Syntax& syntax, const ScalarOperation& operation, unsigned form)
      : Instruction(syntax, Scope::kWave),
        function_(operation.function),
        nonZeroFlag_((form & kSetsSccIfNonZero) != 0 ? kScc : kSinkPair) {
    if (operation.resultBytes != 0) {
      destination_ = {syntax.takeScalarDestination(), operation.resultBytes};
    }
    for (unsigned i = 0; i < operation.sourceCount; ++i) {
      const ValueType type = operation.sourceTypes[i];
      if (i == 0 && (form & kReadsDestination) != 0) {
        sources_[i] = {Operand::scalar(destination_.index()), type};
      } else if (i + 1 == operation.sourceCount && (form & kTakesImmediate) != 0) {
        sources_[i] = takeImmediate(syntax, type);
      } else {
        sources_[i] = syntax.takeScalarSource(type);
      }
    }
  }

  void execute(Wave& wave) const override {
    const U64 result =
        function_(sources_[0].read64(wave), sources_[1].read64(wave), wave.scalars[kScc]);
    destination_.write(wave, result);
    wave.scalars[nonZeroFlag_] = result != 0;
  }

 private:
  static ScalarSource takeImmediate(Syntax& syntax, ValueType type) {
    syntax.skipOperand();
    const U16 bits = syntax.immediate();
    const I64 value = type.kind == ValueType::kSigned ? I64{static_cast<I16>(bits)} : I64{bits};
    return {Operand{.kind = Operand::Kind::kInteger, .integer = value}, type};
  }

  decltype(ScalarOperation::function) function_;
  std::array<ScalarSource, 2> sources_;
  ScalarDestination destination_;
  unsigned nonZeroFlag_;
};

// Combines its source with EXEC to make the new EXEC, and saves the old or the new one.
class ExecUpdate : public Instruction {
 public:
  enum Saves { kOld, kNew };

  ExecUpdate(Syntax& syntax, const ScalarOperation& operation, Saves saves)
      : Instruction(syntax, Scope::kWave),
        function_(operation.function),
        saves_(saves),
        exec_(kExec, operation.resultBytes),
        destination_(syntax.takeScalarDestination(), operation.resultBytes),
        source_(syntax.takeScalarSource(operation.sourceTypes[0])) {}

  void execute(Wave& wave) const override {
    const U64 before = wave.scalarPair(kExec);
    const U64 after = function_(source_.read64(wave), before, wave.scalars[kScc]);
    destination_.write(wave, saves_ == kOld ? before : after);
    exec_.write(wave, after);
    wave.scalars[kScc] = after != 0;
  }

 private:
  decltype(ScalarOperation::function) function_;
  Saves saves_;
  ScalarDestination exec_, destination_;
  ScalarSource source_;
};

// Defines s_NAME_SUFFIX for each row.
class ScalarTable {
 public:
  ScalarTable(InstructionSet& set, std::string_view suffix) : set_(set), suffix_(suffix) {}

  template <class Meaning>
  void add(std::string_view name, Meaning, unsigned form = kPlain) {
    set_.define<ScalarInstruction>(mnemonic(name), describe<Meaning>(SignatureOf<Meaning>()), form);
  }

  template <class Meaning>
  void addExecUpdate(std::string_view name, Meaning, ExecUpdate::Saves saves = ExecUpdate::kOld) {
    set_.define<ExecUpdate>(mnemonic(name), describe<Meaning>(SignatureOf<Meaning>()), saves);
  }

  template <class Meaning>
  void addLogic(std::string_view name, Meaning meaning) {
    add(name, meaning, kSetsSccIfNonZero);
    addExecUpdate(std::string(name).append("_saveexec"), meaning);
  }

  template <class Meaning>
  void addComparison(std::string_view condition, Meaning meaning) {
    add(std::string("cmp_").append(condition), meaning);
    add(std::string("cmpk_").append(condition), meaning, kTakesImmediate);
  }

 private:
  [[gnu::noinline]] std::string mnemonic(std::string_view name) const {
    return std::string("s_").append(name).append("_").append(suffix_);
  }

  InstructionSet& set_;
  std::string_view suffix_;
};

// The exact result as a 32-bit one. SCC says whether it did not fit: a carry, borrow or overflow.
template <class T>
T narrow(I64 exact, Scc scc) {
  scc = exact != static_cast<T>(exact);
  return exact;
}

// The field's position is in the low half of `field`, and its width in the high half.
template <class T>
T extractField(T value, U32 field) {
  return bitField(value, field % kWidth<T>, bitField(field, 16, 7));
}

// One bit for each group of four that has any set.
template <class T>
T quadMask(T value) {
  T result = 0;
  for (unsigned quad = 0; quad < kWidth<T> / 4; ++quad) {
    result |= T{bitField(value, 4 * quad, 4) != 0} << quad;
  }
  return result;
}

// Repeats each bit kTimes times.
template <class T, unsigned kTimes>
T stretchBits(U32 value) {
  T result = 0;
  for (unsigned bit = 0; bit < kWidth<T>; ++bit) result |= T{isBitSet(value, bit / kTimes)} << bit;
  return result;
}

template <unsigned kShift>
U32 shiftAndAdd(U32 a, U32 b, Scc scc) {
  return narrow<U32>((I64{a} << kShift) + b, scc);
}

template <class T>
void defineLogicAndBits(ScalarTable table) {
  constexpr unsigned kBits = kWidth<T>;
  table.addLogic("and", [](T a, T b) { return a & b; });
  table.addLogic("or", [](T a, T b) { return a | b; });
  table.addLogic("xor", [](T a, T b) { return a ^ b; });
  table.addLogic("andn2", [](T a, T b) { return a & ~b; });
  table.addLogic("orn2", [](T a, T b) { return a | ~b; });
  table.addLogic("nand", [](T a, T b) { return ~(a & b); });
  table.addLogic("nor", [](T a, T b) { return ~(a | b); });
  table.addLogic("xnor", [](T a, T b) { return ~(a ^ b); });
  table.addExecUpdate("andn1_saveexec", [](T a, T exec) { return ~a & exec; });
  table.addExecUpdate("orn1_saveexec", [](T a, T exec) { return ~a | exec; });
  table.addExecUpdate(
      "andn1_wrexec", [](T a, T exec) { return ~a & exec; }, ExecUpdate::kNew);
  table.addExecUpdate(
      "andn2_wrexec", [](T a, T exec) { return a & ~exec; }, ExecUpdate::kNew);

  table.add("mov", [](T a) { return a; });
  table.add("cselect", [](T a, T b, Scc scc) { return scc ? a : b; });
  table.add("brev", named<reverseBits<T>>);
  table.add("bfm", [](U32 count, U32 first) { return lowBits<T>(count % kBits) << first % kBits; });
  table.add("ff0_i32", [](T a) { return firstOneFromBottom<T>(~a); });
  table.add("ff1_i32", named<firstOneFromBottom<T>>);
  table.add("flbit_i32", named<firstOneFromTop<T>>);
  table.add("bitcmp0", [](T a, U32 bit) { return !isBitSet(a, bit % kBits); });
  table.add("bitcmp1", [](T a, U32 bit) { return isBitSet(a, bit % kBits); });

  const auto addUpdate = [&](const char* name, auto meaning) {
    table.add(name, meaning, kReadsDestination);
  };
  addUpdate("cmov", [](T old, T a, Scc scc) { return scc ? a : old; });
  addUpdate("bitset0", [](T old, U32 bit) { return old & ~(T{1} << bit % kBits); });
  addUpdate("bitset1", [](T old, U32 bit) { return old | T{1} << bit % kBits; });

  const auto addTested = [&](const char* name, auto meaning) {
    table.add(name, meaning, kSetsSccIfNonZero);
  };
  addTested("not", [](T a) { return ~a; });
  addTested("lshl", [](T a, U32 count) { return a << count % kBits; });
  addTested("lshr", [](T a, U32 count) { return a >> count % kBits; });
  addTested("bcnt0_i32", [](T a) { return std::popcount(~a); });
  addTested("bcnt1_i32", [](T a) { return std::popcount(a); });
  addTested("quadmask", named<quadMask<T>>);
  addTested("wqm", [](T a) { return stretchBits<T, 4>(quadMask(a)); });
}

template <class T>
void defineSignedOrUnsigned(ScalarTable table) {
  table.add("add", [](T a, T b, Scc scc) { return narrow<T>(I64{a} + b, scc); });
  table.add("sub", [](T a, T b, Scc scc) { return narrow<T>(I64{a} - b, scc); });
  table.add("min", [](T a, T b, Scc scc) { return (scc = a < b) ? a : b; });
  table.add("max", [](T a, T b, Scc scc) { return (scc = a > b) ? a : b; });
  table.add("mul_hi", [](T a, T b) -> U32 { return static_cast<U64>(a) * b >> 32; });
  table.add("bfe", named<extractField<T>>, kSetsSccIfNonZero);
  table.addComparison("eq", [](T a, T b) { return a == b; });
  table.addComparison("lg", [](T a, T b) { return a != b; });
  table.addComparison("lt", [](T a, T b) { return a < b; });
  table.addComparison("le", [](T a, T b) { return a <= b; });
  table.addComparison("gt", [](T a, T b) { return a > b; });
  table.addComparison("ge", [](T a, T b) { return a >= b; });
}

void defineUnsigned(InstructionSet& set) {
  ScalarTable u32(set, "u32");
  u32.add("addc", [](U32 a, U32 b, Scc scc) { return narrow<U32>(I64{a} + b + scc, scc); });
  u32.add("subb", [](U32 a, U32 b, Scc scc) { return narrow<U32>(I64{a} - b - scc, scc); });
  u32.add("lshl1_add", named<shiftAndAdd<1>>);
  u32.add("lshl2_add", named<shiftAndAdd<2>>);
  u32.add("lshl3_add", named<shiftAndAdd<3>>);
  u32.add("lshl4_add", named<shiftAndAdd<4>>);

  ScalarTable u64(set, "u64");
  u64.add("cmp_eq", [](U64 a, U64 b) { return a == b; });
  u64.add("cmp_lg", [](U64 a, U64 b) { return a != b; });
  u64.add("bfe", named<extractField<U64>>, kSetsSccIfNonZero);

  ScalarTable packing(set, "b32_b16");
  packing.add("pack_ll", [](U32 a, U32 b) { return joinHalves(a, b); });
  packing.add("pack_lh", [](U32 a, U32 b) { return joinHalves(a, b >> 16); });
  packing.add("pack_hh", [](U32 a, U32 b) { return joinHalves(a >> 16, b >> 16); });
  ScalarTable(set, "b64_b32").add("bitreplicate", named<stretchBits<U64, 2>>);
}

void defineSigned(InstructionSet& set) {
  constexpr auto kMagnitude = [](I32 a) -> U32 { return std::abs(I64{a}); };
  constexpr auto kMultiply = [](I32 a, I32 b) -> I32 { return I64{a} * b; };
  constexpr auto kAdd = [](I32 a, I32 b, Scc scc) { return narrow<I32>(I64{a} + b, scc); };
  constexpr auto kSelect = [](I32 old, I32 a, Scc scc) { return scc ? a : old; };
  constexpr auto kDistance = [](U32 a, U32 b) -> U32 { return std::abs(I64{I32(a - b)}); };
  ScalarTable i32(set, "i32");
  i32.add("mul", kMultiply);
  i32.add("abs", kMagnitude, kSetsSccIfNonZero);
  i32.add("absdiff", kDistance, kSetsSccIfNonZero);
  i32.add(
      "ashr", [](I32 a, U32 count) { return a >> count % 32; }, kSetsSccIfNonZero);
  i32.add("flbit", named<firstNonSignBitFromTop<I32>>);
  i32.add(
      "movk", [](I32 a) { return a; }, kTakesImmediate);
  i32.add("cmovk", kSelect, kReadsDestination | kTakesImmediate);
  i32.add("addk", kAdd, kReadsDestination | kTakesImmediate);
  i32.add("mulk", kMultiply, kReadsDestination | kTakesImmediate);

  ScalarTable i64(set, "i64");
  i64.add(
      "ashr", [](I64 a, U32 count) { return a >> count % 64; }, kSetsSccIfNonZero);
  i64.add("bfe", named<extractField<I64>>, kSetsSccIfNonZero);
  i64.add("flbit_i32", named<firstNonSignBitFromTop<I64>>);

  ScalarTable(set, "i8").add("sext_i32", [](I32 a) { return bitField(a, 0, 8); });
  ScalarTable(set, "i16").add("sext_i32", [](I32 a) { return bitField(a, 0, 16); });
}

}  // namespace

void defineScalarArithmetic(InstructionSet& set) {
  defineLogicAndBits<U32>({set, "b32"});
  defineLogicAndBits<U64>({set, "b64"});
  defineSignedOrUnsigned<U32>({set, "u32"});
  defineSignedOrUnsigned<I32>({set, "i32"});
  defineUnsigned(set);
  defineSigned(set);
}

}  // namespace softgpu::isa
