#pragma once

#include <gelf.h>

#include <cstddef>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

namespace softgpu::hsa {

struct BadElf : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct ElfSymbol {
  std::string name;
  GElf_Sym entry;

  bool isDefined() const { return entry.st_shndx != SHN_UNDEF; }
};

// The parts of an ELF file that a loader needs. Throws BadElf where libelf finds it malformed.
class ElfFile {
 public:
  explicit ElfFile(std::span<std::byte> bytes);
  explicit ElfFile(int descriptor);

  GElf_Ehdr header() const;
  std::vector<GElf_Phdr> segments() const;
  // `sectionType` is SHT_DYNSYM or SHT_SYMTAB. Relocations index the former.
  std::vector<ElfSymbol> symbols(GElf_Word sectionType) const;
  std::vector<GElf_Rela> dynamicRelocations() const;

 private:
  struct Section {
    GElf_Shdr header;
    Elf_Data* data;
  };

  void adopt(Elf* elf);
  std::vector<Section> sections(GElf_Word type) const;

  std::unique_ptr<Elf, int (*)(Elf*)> elf_{nullptr, elf_end};
};

}  // namespace softgpu::hsa
