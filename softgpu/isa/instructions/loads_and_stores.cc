#include <cstring>

#include "addressing.hh"
#include "isa/instruction_set.hh"

namespace softgpu::isa {
namespace {

// Copies between the given lanes of some registers and their host addresses.
using Mover = void (*)(Row* registers, const Addresses& addresses, U32 lanes);

struct Transfer {
  unsigned bytes;
  Mover move;

  unsigned registers() const { return (bytes + 3) / 4; }
};

// Calls visit(lane, host pointer). The loop for lanes that lie side by side vectorises.
template <unsigned kBytes, class Visit>
void forEachAddress(const Addresses& addresses, U32 lanes, Visit visit) {
  const auto visitLane = [&](unsigned lane) {
    visit(lane, reinterpret_cast<std::byte*>(addresses[lane]));
  };
  if (lanes != kAllLanes) return forEachLane(lanes, visitLane);

  const U64 first = addresses[0];
  const auto isInPlace = [&](unsigned lane) { return addresses[lane] == first + lane * kBytes; };
  if (lanesWhere(isInPlace) == kAllLanes) {
    auto* block = reinterpret_cast<std::byte*>(first);
#pragma omp simd
    for (size_t lane = 0; lane < kLanes; ++lane) visit(lane, block + lane * kBytes);
  } else {
#pragma GCC unroll 8
    for (unsigned lane = 0; lane < kLanes; ++lane) visitLane(lane);
  }
}

// Kernels race on purpose, as when one polls what another stores, and machine code does not say
// which of its loads and stores were atomic. These two rely on the host's aligned accesses.
template <class T>
[[gnu::no_sanitize_thread]] T readAt(const std::byte* memory) {
  T value;
  std::memcpy(&value, memory, sizeof value);
  return value;
}

template <class T>
[[gnu::no_sanitize_thread]] void writeAt(std::byte* memory, T value) {
  std::memcpy(memory, &value, sizeof value);
}

// Words go in pairs, so that a 64-bit value which another thread writes is never seen torn.
template <unsigned kWords>
void loadWords(Row* registers, const Addresses& addresses, U32 lanes) {
  forEachAddress<4 * kWords>(addresses, lanes, [=](size_t lane, const std::byte* memory) {
#pragma GCC unroll 2
    for (unsigned word = 0; word + 1 < kWords; word += 2) {
      const auto pair = readAt<U64>(memory + 4 * word);
      registers[word][lane] = pair;
      registers[word + 1][lane] = pair >> 32;
    }
    if (kWords % 2 != 0) registers[kWords - 1][lane] = readAt<U32>(memory + 4 * (kWords - 1));
  });
}

template <unsigned kWords>
void storeWords(Row* registers, const Addresses& addresses, U32 lanes) {
  forEachAddress<4 * kWords>(addresses, lanes, [=](size_t lane, std::byte* memory) {
#pragma GCC unroll 2
    for (unsigned word = 0; word + 1 < kWords; word += 2) {
      writeAt(memory + 4 * word, joinWords(registers[word][lane], registers[word + 1][lane]));
    }
    if (kWords % 2 != 0) writeAt(memory + 4 * (kWords - 1), registers[kWords - 1][lane]);
  });
}

// Extends a T to fill kCount bits of the register from bit kFirst, and keeps the rest.
template <class T, unsigned kFirst, unsigned kCount>
void loadPart(Row* registers, const Addresses& addresses, U32 lanes) {
  forEachAddress<sizeof(T)>(addresses, lanes, [=](size_t lane, const std::byte* memory) {
    constexpr U32 kField = lowBits(kCount) << kFirst;
    const auto value = static_cast<U32>(I32{readAt<T>(memory)});
    registers[0][lane] = (registers[0][lane] & ~kField) | (value << kFirst & kField);
  });
}

template <class T, unsigned kFirst>
void storePart(Row* registers, const Addresses& addresses, U32 lanes) {
  forEachAddress<sizeof(T)>(addresses, lanes, [=](size_t lane, std::byte* memory) {
    writeAt<T>(memory, registers[0][lane] >> kFirst);
  });
}

// Each transfer has one name after global_, flat_, scratch_ and buffer_, and another after ds_.
struct NamedTransfer {
  const char* name;
  const char* dataShareName;
  Transfer transfer;
};

constexpr NamedTransfer kLoads[] = {
    {"load_ubyte", "read_u8", {1, loadPart<U8, 0, 32>}},
    {"load_sbyte", "read_i8", {1, loadPart<I8, 0, 32>}},
    {"load_ushort", "read_u16", {2, loadPart<U16, 0, 32>}},
    {"load_sshort", "read_i16", {2, loadPart<I16, 0, 32>}},
    {"load_ubyte_d16", "read_u8_d16", {1, loadPart<U8, 0, 16>}},
    {"load_sbyte_d16", "read_i8_d16", {1, loadPart<I8, 0, 16>}},
    {"load_short_d16", "read_u16_d16", {2, loadPart<U16, 0, 16>}},
    {"load_ubyte_d16_hi", "read_u8_d16_hi", {1, loadPart<U8, 16, 16>}},
    {"load_sbyte_d16_hi", "read_i8_d16_hi", {1, loadPart<I8, 16, 16>}},
    {"load_short_d16_hi", "read_u16_d16_hi", {2, loadPart<U16, 16, 16>}},
    {"load_dword", "read_b32", {4, loadWords<1>}},
    {"load_dwordx2", "read_b64", {8, loadWords<2>}},
    {"load_dwordx3", "read_b96", {12, loadWords<3>}},
    {"load_dwordx4", "read_b128", {16, loadWords<4>}},
};

constexpr NamedTransfer kStores[] = {
    {"store_byte", "write_b8", {1, storePart<U8, 0>}},
    {"store_short", "write_b16", {2, storePart<U16, 0>}},
    {"store_byte_d16_hi", "write_b8_d16_hi", {1, storePart<U8, 16>}},
    {"store_short_d16_hi", "write_b16_d16_hi", {2, storePart<U16, 16>}},
    {"store_dword", "write_b32", {4, storeWords<1>}},
    {"store_dwordx2", "write_b64", {8, storeWords<2>}},
    {"store_dwordx3", "write_b96", {12, storeWords<3>}},
    {"store_dwordx4", "write_b128", {16, storeWords<4>}},
};

class LoadOrStore : public Instruction {
 public:
  LoadOrStore(Syntax& syntax, MemoryFamily family, Access access, Transfer transfer)
      : Instruction(syntax, Scope::kLanes),
        addressing_(family),
        access_(access),
        transfer_(transfer) {
    const bool dataComesFirst = access == Access::kRead || family == MemoryFamily::kBuffer;
    if (dataComesFirst) data_ = syntax.takeVector(transfer.registers());
    addressing_.takeVectorPart(syntax);
    if (!dataComesFirst) data_ = syntax.takeVector(transfer.registers());
    addressing_.takeScalarPart(syntax);
    mayPoll_ = syntax.takeCacheControls() && access == Access::kRead;
    needsFence_ = access == Access::kWrite &&
                  (family == MemoryFamily::kGlobal || family == MemoryFamily::kFlat);
  }

  void execute(Wave& wave) const override {
    const U32 lanes = wave.activeLanes();
    if (lanes == 0) return;
    const Addresses addresses = addressing_.resolve(wave, access_, transfer_.bytes);
    transfer_.move(wave.vectors + data_, addresses, lanes);
    wave.hasUnfencedStores |= needsFence_;
    if (mayPoll_) {
      const unsigned lane = std::countr_zero(lanes);
      wave.notePoll(addresses[lane], wave.vectors[data_][lane]);
    }
  }

 private:
  Addressing addressing_;
  Access access_;
  Transfer transfer_;
  unsigned data_ = 0;
  bool mayPoll_ = false;
  bool needsFence_ = false;
};

// ds_read2 and ds_write2: two elements, at offsets that count `stride` elements.
class DataSharePair : public Instruction {
 public:
  DataSharePair(Syntax& syntax, Access access, Transfer transfer, unsigned stride)
      : Instruction(syntax, Scope::kLanes), access_(access), transfer_(transfer) {
    const unsigned registers = transfer.registers();
    if (access == Access::kRead) {
      data_[0] = syntax.takeVector(2 * registers);
      data_[1] = data_[0] + registers;
    }
    addressing_.takeVectorPart(syntax);
    if (access == Access::kWrite)
      data_ = {syntax.takeVector(registers), syntax.takeVector(registers)};
    offsets_[0] = syntax.takeInteger("offset0").value_or(0) * stride * transfer.bytes;
    offsets_[1] = syntax.takeInteger("offset1").value_or(0) * stride * transfer.bytes;
  }

  void execute(Wave& wave) const override {
    // Both are resolved first, since a load may overwrite its own address.
    const Addresses first = addressing_.resolve(wave, access_, transfer_.bytes, offsets_[0]);
    const Addresses second = addressing_.resolve(wave, access_, transfer_.bytes, offsets_[1]);
    transfer_.move(wave.vectors + data_[0], first, wave.activeLanes());
    transfer_.move(wave.vectors + data_[1], second, wave.activeLanes());
  }

 private:
  Addressing addressing_{MemoryFamily::kDataShare};
  Access access_;
  Transfer transfer_;
  std::array<unsigned, 2> data_{};
  std::array<U32, 2> offsets_{};
};

class ScalarLoad : public Instruction {
 public:
  ScalarLoad(Syntax& syntax, unsigned words)
      : Instruction(syntax, Scope::kWave),
        words_(words),
        destination_(syntax.takeScalar(words)),
        base_(syntax.takeScalar(2)) {
    const Operand offset = syntax.takeOperand();
    if (offset.kind == Operand::Kind::kScalar) offsetRegister_ = offset.index;
    offset_ = offset.integer + syntax.takeInteger("offset").value_or(0);
    syntax.takeCacheControls();
  }

  void execute(Wave& wave) const override {
    const U64 address = wave.scalarPair(base_) + wave.scalars[offsetRegister_] + offset_;
    loadScalars(wave, address & ~U64{3}, words_, &wave.scalars[destination_]);
  }

 private:
  unsigned words_, destination_, base_;
  unsigned offsetRegister_ = kZeroPair;
  I64 offset_;
};

void defineInEveryFamily(InstructionSet& set, Access access, const NamedTransfer& row) {
  const auto define = [&](std::string prefix, const char* name, MemoryFamily family) {
    set.define<LoadOrStore>(prefix.append(name), family, access, row.transfer);
  };
  define("global_", row.name, MemoryFamily::kGlobal);
  define("flat_", row.name, MemoryFamily::kFlat);
  define("scratch_", row.name, MemoryFamily::kScratch);
  define("buffer_", row.name, MemoryFamily::kBuffer);
  define("ds_", row.dataShareName, MemoryFamily::kDataShare);
}

template <unsigned kWords>
void definePairs(InstructionSet& set, const std::string& suffix) {
  constexpr Transfer kLoad{4 * kWords, loadWords<kWords>};
  constexpr Transfer kStore{4 * kWords, storeWords<kWords>};
  set.define<DataSharePair>("ds_read2_" + suffix, Access::kRead, kLoad, 1U);
  set.define<DataSharePair>("ds_read2st64_" + suffix, Access::kRead, kLoad, 64U);
  set.define<DataSharePair>("ds_write2_" + suffix, Access::kWrite, kStore, 1U);
  set.define<DataSharePair>("ds_write2st64_" + suffix, Access::kWrite, kStore, 64U);
}

}  // namespace

void defineLoadsAndStores(InstructionSet& set) {
  for (const NamedTransfer& row : kLoads) defineInEveryFamily(set, Access::kRead, row);
  for (const NamedTransfer& row : kStores) defineInEveryFamily(set, Access::kWrite, row);
  definePairs<1>(set, "b32");
  definePairs<2>(set, "b64");
  set.define<ScalarLoad>("s_load_dword", 1U);
  for (const unsigned words : {2, 4, 8, 16}) {
    set.define<ScalarLoad>("s_load_dwordx" + std::to_string(words), words);
  }
}

}  // namespace softgpu::isa
