#include "elf_file.hh"

namespace softgpu::hsa {
namespace {

void check(bool succeeded, const std::string& part) {
  if (!succeeded) throw BadElf("cannot read its " + part);
}

}  // namespace

ElfFile::ElfFile(std::span<std::byte> bytes) {
  elf_version(EV_CURRENT);
  adopt(elf_memory(reinterpret_cast<char*>(bytes.data()), bytes.size()));
}

ElfFile::ElfFile(int descriptor) {
  elf_version(EV_CURRENT);
  adopt(elf_begin(descriptor, ELF_C_READ_MMAP, nullptr));
}

void ElfFile::adopt(Elf* elf) {
  elf_.reset(elf);
  if (elf_kind(elf) != ELF_K_ELF || gelf_getclass(elf) != ELFCLASS64 ||
      header().e_ident[EI_DATA] != ELFDATA2LSB) {
    throw BadElf("it is not a little-endian 64-bit ELF file");
  }
}

GElf_Ehdr ElfFile::header() const {
  GElf_Ehdr header;
  check(gelf_getehdr(elf_.get(), &header), "header");
  return header;
}

std::vector<GElf_Phdr> ElfFile::segments() const {
  size_t count = 0;
  check(elf_getphdrnum(elf_.get(), &count) == 0, "program headers");
  std::vector<GElf_Phdr> segments;
  for (size_t i = 0; i < count; ++i) {
    check(gelf_getphdr(elf_.get(), i, &segments.emplace_back()), "program headers");
  }
  return segments;
}

std::vector<ElfFile::Section> ElfFile::sections(GElf_Word type) const {
  std::vector<Section> found;
  for (Elf_Scn* section = nullptr; (section = elf_nextscn(elf_.get(), section));) {
    GElf_Shdr header;
    check(gelf_getshdr(section, &header), "section headers");
    if (header.sh_type != type) continue;
    Elf_Data* data = elf_getdata(section, nullptr);
    check(data, "sections");
    found.push_back({header, data});
  }
  return found;
}

std::vector<ElfSymbol> ElfFile::symbols(GElf_Word sectionType) const {
  std::vector<ElfSymbol> symbols;
  for (const auto& [header, data] : sections(sectionType)) {
    for (size_t i = 0; i < data->d_size / sizeof(Elf64_Sym); ++i) {
      GElf_Sym entry;
      check(gelf_getsym(data, i, &entry), "symbols");
      const char* name = elf_strptr(elf_.get(), header.sh_link, entry.st_name);
      check(name, "symbol names");
      symbols.push_back({name, entry});
    }
  }
  return symbols;
}

std::vector<GElf_Rela> ElfFile::dynamicRelocations() const {
  std::vector<GElf_Rela> relocations;
  for (const auto& [header, data] : sections(SHT_RELA)) {
    if (!(header.sh_flags & SHF_ALLOC)) continue;
    for (size_t i = 0; i < data->d_size / sizeof(Elf64_Rela); ++i) {
      check(gelf_getrela(data, i, &relocations.emplace_back()), "relocations");
    }
  }
  return relocations;
}

}  // namespace softgpu::hsa
