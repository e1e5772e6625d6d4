#pragma once

#include <memory>
#include <string>

#include "address_space.hh"
#include "isa/code.hh"

namespace softgpu::hsa {

// A code object in the memory of one GPU.
struct LoadedImage {
  explicit LoadedImage(size_t size) : memory(size) {}

  VisibleMemory memory;
  std::optional<isa::Code> code;
};

struct Symbol {
  std::string name;
  std::string displayName;  // As in the source.
  uint64_t address;         // Of the variable, or of the kernel's descriptor.
  uint64_t size;
  bool isKernel;
  bool isConstant;
  const Agent* agent;
  std::shared_ptr<LoadedImage> image;
};

// Null unless a loaded kernel has its descriptor there. The result keeps the kernel loaded.
std::shared_ptr<Symbol> findKernel(uint64_t descriptorAddress);

}  // namespace softgpu::hsa
