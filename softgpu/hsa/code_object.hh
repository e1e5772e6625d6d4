#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "elf_file.hh"

namespace softgpu::hsa {

// A well-formed code object for another GPU.
struct WrongArchitecture : BadElf {
  using BadElf::BadElf;
};

struct UndefinedVariable : BadElf {
  using BadElf::BadElf;
};

// Bytes of the loaded image.
struct Extent {
  uint64_t offset = 0;
  uint64_t size = 0;
};

// An AMDGPU code object of version 3 or later. The constructor throws BadElf unless every segment,
// symbol and relocation lies inside the image, so loading one cannot touch other memory.
class CodeObject {
 public:
  struct Symbol {
    Extent extent;
    bool isKernel;  // Then the extent is its descriptor's.
    bool isConstant;
  };
  using Addresses = std::map<std::string, uint64_t>;

  explicit CodeObject(std::span<const std::byte> file);

  uint64_t imageSize() const { return imageSize_; }
  Extent machineCode() const { return machineCode_; }
  const std::map<std::string, Symbol>& symbols() const { return symbols_; }

  // `image` is zeroed memory of imageSize() bytes. Throws UndefinedVariable.
  void load(std::byte* image, const Addresses& externalVariables) const;

 private:
  void readSegments(const ElfFile& elf);
  void readSymbols(const ElfFile& elf);
  void readRelocations(const ElfFile& elf);
  const GElf_Phdr& segmentOf(Extent extent, const std::string& what) const;
  uint64_t resolve(const GElf_Rela& relocation, uint64_t base, const Addresses& externals) const;

  std::vector<std::byte> file_;
  std::vector<GElf_Phdr> segments_;
  std::vector<ElfSymbol> dynamicSymbols_;
  std::vector<GElf_Rela> relocations_;
  std::map<std::string, Symbol> symbols_;
  uint64_t imageSize_ = 0;
  Extent machineCode_;
};

}  // namespace softgpu::hsa
