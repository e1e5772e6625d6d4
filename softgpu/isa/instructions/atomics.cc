#include <atomic>
#include <utility>

#include "addressing.hh"
#include "isa/float_bits.hh"
#include "isa/instruction_set.hh"
#include "isa/text.hh"

namespace softgpu::isa {
namespace {

// The new contents of memory, from the old ones and one or two operands.
template <class T>
struct Update {
  T (*function)(T old, T a, T b);
  unsigned operands = 1;
};

template <class T>
class Atomic : public Instruction {
 public:
  // An LDS atomic says in its name whether it returns the old value. The others say it with glc.
  Atomic(Syntax& syntax, MemoryFamily family, Update<T> update, bool isNamedReturning)
      : Instruction(syntax, Scope::kLanes), addressing_(family), function_(update.function) {
    if (syntax.takeCacheControls() || isNamedReturning)
      destination_ = syntax.takeVector(kRegisters);
    addressing_.takeVectorPart(syntax);
    if (family == MemoryFamily::kDataShare) {
      a_ = syntax.takeVector(kRegisters);
      b_ = update.operands == 2 ? syntax.takeVector(kRegisters) : a_;
    } else {
      a_ = syntax.takeVector(update.operands * kRegisters);
      b_ = a_ + (update.operands - 1) * kRegisters;
    }
    addressing_.takeScalarPart(syntax);
  }

  void execute(Wave& wave) const override {
    const U32 lanes = wave.activeLanes();
    const Addresses addresses = addressing_.resolve(wave, Access::kUpdate, sizeof(T));
    forEachLane(lanes, [&](unsigned lane) {
      const T old = apply(addresses[lane], read(wave, a_, lane), read(wave, b_, lane), lane);
      if (!destination_) return;
      for (unsigned word = 0; word < kRegisters; ++word) {
        wave.vectors[*destination_ + word][lane] = U64{old} >> 32 * word;
      }
      if ((lanes & lowBits(lane)) == 0) wave.notePoll(addresses[lane], old);
    });
  }

 private:
  static constexpr unsigned kRegisters = sizeof(T) / 4;

  static T read(const Wave& wave, unsigned index, unsigned lane) {
    return joinWords(wave.vectors[index][lane], wave.vectors[index + kRegisters - 1][lane]);
  }

  T apply(U64 address, T a, T b, int lane) const {
    if (address % sizeof(T) != 0) {
      throw Fault(FaultKind::kMemoryAccess, join("misaligned atomic update at ", hex(address)),
                  lane);
    }
    T& memory = *reinterpret_cast<T*>(address);
    // A workgroup stays on one host thread, so its LDS needs no locked instruction.
    if (addressing_.family() == MemoryFamily::kDataShare) {
      return std::exchange(memory, function_(memory, a, b));
    }
    const std::atomic_ref shared(memory);
    T old = shared.load(std::memory_order_relaxed);
    while (!shared.compare_exchange_weak(old, function_(old, a, b))) {
    }
    return old;
  }

  Addressing addressing_;
  T (*function_)(T, T, T);
  std::optional<unsigned> destination_;
  unsigned a_ = 0, b_ = 0;
};

template <class T>
class AtomicTable {
 public:
  explicit AtomicTable(InstructionSet& set) : set_(set) {}

  // global_atomic_NAME and flat_atomic_NAME, with _x2 for 64 bits.
  void addGlobal(const char* name, Update<T> update) {
    const auto suffix = join("_atomic_", name, sizeof(T) == 8 ? "_x2" : "");
    set_.define<Atomic<T>>("global" + suffix, MemoryFamily::kGlobal, update, false);
    set_.define<Atomic<T>>("flat" + suffix, MemoryFamily::kFlat, update, false);
  }

  // ds_NAME_TYPE and ds_NAME_rtn_TYPE, where `kind` is the type's letter.
  void addShared(const char* name, const char* kind, Update<T> update) {
    for (const bool returns : {false, true}) {
      const auto mnemonic =
          join("ds_", name, returns ? "_rtn_" : "_", kind, std::to_string(kWidth<T>));
      set_.define<Atomic<T>>(mnemonic, MemoryFamily::kDataShare, update, returns);
    }
  }

  void add(const char* globalName, const char* sharedName, const char* kind,
           T (*function)(T, T, T)) {
    addGlobal(globalName, {function});
    addShared(sharedName, kind, {function});
  }

 private:
  InstructionSet& set_;
};

template <class T>
void defineIntegerAtomics(AtomicTable<T> table) {
  using Signed = std::make_signed_t<T>;
  table.add("swap", "wrxchg", "b", [](T, T a, T) { return a; });
  table.add("add", "add", "u", [](T old, T a, T) { return old + a; });
  table.add("sub", "sub", "u", [](T old, T a, T) { return old - a; });
  table.add("and", "and", "b", [](T old, T a, T) { return old & a; });
  table.add("or", "or", "b", [](T old, T a, T) { return old | a; });
  table.add("xor", "xor", "b", [](T old, T a, T) { return old ^ a; });
  table.add("umin", "min", "u", [](T old, T a, T) { return a < old ? a : old; });
  table.add("umax", "max", "u", [](T old, T a, T) { return a > old ? a : old; });
  table.add("smin", "min", "i", [](T old, T a, T) { return Signed(a) < Signed(old) ? a : old; });
  table.add("smax", "max", "i", [](T old, T a, T) { return Signed(a) > Signed(old) ? a : old; });
  table.add("inc", "inc", "u", [](T old, T limit, T) { return old >= limit ? 0 : old + 1; });
  table.add("dec", "dec", "u",
            [](T old, T limit, T) { return old == 0 || old > limit ? limit : old - 1; });
  table.addShared("rsub", "u", {[](T old, T a, T) { return a - old; }});
  table.addShared("mskor", "b", {[](T old, T mask, T bits) { return (old & ~mask) | bits; }, 2});
  // The two compare-and-swaps take their operands in opposite orders.
  table.addGlobal("cmpswap", {[](T old, T a, T expected) { return old == expected ? a : old; }, 2});
  table.addShared("cmpst", "b",
                  {[](T old, T expected, T a) { return old == expected ? a : old; }, 2});
}

// A NaN loses to a number, and -0 is below +0.
template <class Float, bool kKeepsLarger>
Bits<Float> keepExtreme(Bits<Float> oldBits, Bits<Float> newBits, Bits<Float>) {
  const auto old = fromBits<Float>(oldBits);
  const auto candidate = fromBits<Float>(newBits);
  if (isNan(old) || isNan(candidate)) return isNan(candidate) ? oldBits : newBits;
  const bool isLarger = candidate == old ? hasSign(old) : candidate > old;
  return isLarger == kKeepsLarger ? newBits : oldBits;
}

template <class Float, class T = Bits<Float>>
T swapIfEqual(T old, T replacement, T expected) {
  return fromBits<Float>(old) == fromBits<Float>(expected) ? replacement : old;
}

template <class Float, class T = Bits<Float>>
void defineFloatAtomics(AtomicTable<T> table) {
  table.add("fmin", "min", "f", keepExtreme<Float, false>);
  table.add("fmax", "max", "f", keepExtreme<Float, true>);
  table.addGlobal("fcmpswap", {swapIfEqual<Float>, 2});
  table.addShared("cmpst", "f",
                  {[](T old, T expected, T a) { return swapIfEqual<Float>(old, a, expected); }, 2});
}

}  // namespace

void defineAtomics(InstructionSet& set) {
  AtomicTable<U32> words(set);
  AtomicTable<U64> pairs(set);
  defineIntegerAtomics(words);
  defineIntegerAtomics(pairs);
  defineFloatAtomics<float>(words);
  defineFloatAtomics<double>(pairs);
  words.addGlobal("csub", {[](U32 old, U32 a, U32) { return old < a ? 0 : old - a; }});
  words.addShared("add", "f", {[](U32 old, U32 a, U32) {
                    return bitsOf(fromBits<float>(old) + fromBits<float>(a));
                  }});
}

}  // namespace softgpu::isa
