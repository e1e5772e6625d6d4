#include "code_object.hh"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

namespace softgpu::hsa {
namespace {

// From LLVM's "User Guide for AMDGPU Backend".
constexpr unsigned kOsAbiAmdHsa = 64;
constexpr unsigned kAbiVersionOfV3 = 1;
constexpr unsigned kMachineMask = 0xff;
constexpr unsigned kGfx1030 = 0x36;
constexpr unsigned kGfx103Generic = 0x53;
constexpr uint64_t kKernelDescriptorSize = 64;
enum RelocationType { kNone, kAbs32Low, kAbs32High, kAbs64, kAbs32 = 6, kRelative64 = 13 };

constexpr uint64_t kMaxImageSize = uint64_t{1} << 36;

void expect(bool condition, const std::string& otherwise) {
  if (!condition) throw BadElf(otherwise);
}

bool fitsIn(Extent extent, uint64_t size) {
  return extent.offset <= size && extent.size <= size - extent.offset;
}

void checkHeader(const GElf_Ehdr& header) {
  expect(header.e_machine == EM_AMDGPU && header.e_ident[EI_OSABI] == kOsAbiAmdHsa,
         "it is not for an AMD GPU");
  expect(header.e_type == ET_DYN, "it has not been linked");
  expect(header.e_ident[EI_ABIVERSION] >= kAbiVersionOfV3, "it is older than version 3");
  const unsigned machine = header.e_flags & kMachineMask;
  if (machine != kGfx1030 && machine != kGfx103Generic) {
    throw WrongArchitecture(fmt::format("it is for GPU type {:#x}, not gfx1030", machine));
  }
}

uint64_t patchedBytes(const GElf_Rela& relocation) {
  switch (GELF_R_TYPE(relocation.r_info)) {
    case kAbs32Low:
    case kAbs32High:
    case kAbs32:
      return 4;
    case kAbs64:
    case kRelative64:
      return 8;
    default:
      throw BadElf(fmt::format("relocation type {} is unknown", GELF_R_TYPE(relocation.r_info)));
  }
}

}  // namespace

CodeObject::CodeObject(std::span<const std::byte> file) : file_(file.begin(), file.end()) {
  const ElfFile elf(file_);
  checkHeader(elf.header());
  readSegments(elf);
  readSymbols(elf);
  readRelocations(elf);
}

void CodeObject::readSegments(const ElfFile& elf) {
  for (const GElf_Phdr& segment : elf.segments()) {
    if (segment.p_type != PT_LOAD) continue;
    expect(fitsIn({segment.p_offset, segment.p_filesz}, file_.size()),
           "a segment runs past the end of the file");
    expect(segment.p_filesz <= segment.p_memsz &&
               fitsIn({segment.p_vaddr, segment.p_memsz}, kMaxImageSize),
           "a segment has an impossible size");
    expect(segment.p_vaddr >= imageSize_, "its segments overlap or are out of order");
    imageSize_ = segment.p_vaddr + segment.p_memsz;
    if (segment.p_flags & PF_X) {
      expect(machineCode_.size == 0, "it has more than one executable segment");
      expect(segment.p_vaddr % 4 == 0, "its machine code is misaligned");
      machineCode_ = {segment.p_vaddr, segment.p_filesz};
    }
    segments_.push_back(segment);
  }
  expect(imageSize_ > 0, "it has nothing to load");
}

const GElf_Phdr& CodeObject::segmentOf(Extent extent, const std::string& what) const {
  const auto found = std::ranges::find_if(segments_, [&](const GElf_Phdr& segment) {
    return extent.offset >= segment.p_vaddr &&
           fitsIn({extent.offset - segment.p_vaddr, extent.size}, segment.p_memsz);
  });
  expect(found != segments_.end(), what + " lies outside its segments");
  return *found;
}

void CodeObject::readSymbols(const ElfFile& elf) {
  dynamicSymbols_ = elf.symbols(SHT_DYNSYM);
  for (const auto& [name, entry] : dynamicSymbols_) {
    if (entry.st_shndx == SHN_UNDEF || GELF_ST_TYPE(entry.st_info) != STT_OBJECT) continue;
    const Extent extent{entry.st_value, entry.st_size};
    const bool isKernel = name.ends_with(".kd");
    expect(!isKernel || (extent.size == kKernelDescriptorSize && extent.offset % extent.size == 0),
           fmt::format("'{}' is not a kernel descriptor", name));
    const GElf_Phdr& segment = segmentOf(extent, fmt::format("symbol '{}'", name));
    symbols_[name] = {extent, isKernel, !(segment.p_flags & PF_W)};
  }
}

void CodeObject::readRelocations(const ElfFile& elf) {
  for (const GElf_Rela& relocation : elf.dynamicRelocations()) {
    if (GELF_R_TYPE(relocation.r_info) == kNone) continue;
    segmentOf({relocation.r_offset, patchedBytes(relocation)}, "a relocation");
    expect(GELF_R_SYM(relocation.r_info) < dynamicSymbols_.size(), "a relocation has no symbol");
    relocations_.push_back(relocation);
  }
}

uint64_t CodeObject::resolve(const GElf_Rela& relocation, uint64_t base,
                             const Addresses& externals) const {
  if (GELF_R_TYPE(relocation.r_info) == kRelative64) return base;
  const ElfSymbol& symbol = dynamicSymbols_[GELF_R_SYM(relocation.r_info)];
  if (symbol.entry.st_shndx == SHN_ABS) return symbol.entry.st_value;
  if (symbol.isDefined()) return base + symbol.entry.st_value;
  if (externals.contains(symbol.name)) return externals.at(symbol.name);
  if (GELF_ST_BIND(symbol.entry.st_info) == STB_WEAK) return 0;
  throw UndefinedVariable(fmt::format("'{}' is undefined", symbol.name));
}

void CodeObject::load(std::byte* image, const Addresses& externalVariables) const {
  for (const GElf_Phdr& segment : segments_) {
    std::copy_n(file_.data() + segment.p_offset, segment.p_filesz, image + segment.p_vaddr);
  }
  const auto base = reinterpret_cast<uint64_t>(image);
  for (const GElf_Rela& relocation : relocations_) {
    uint64_t value = resolve(relocation, base, externalVariables) + relocation.r_addend;
    if (GELF_R_TYPE(relocation.r_info) == kAbs32High) value >>= 32;
    std::memcpy(image + relocation.r_offset, &value, patchedBytes(relocation));
  }
}

}  // namespace softgpu::hsa
