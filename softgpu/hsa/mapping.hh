#pragma once

#include <cstddef>
#include <cstdint>

namespace softgpu::hsa {

inline constexpr size_t kPageSize = 4096;

constexpr uint64_t roundUp(uint64_t value, uint64_t step) {
  return (value + step - 1) / step * step;
}

// Owns a file descriptor.
class File {
 public:
  explicit File(int descriptor) : descriptor_(descriptor) {}
  File(const File&) = delete;
  ~File();

  // Sparse, and backed by memory alone.
  static int createInMemory(uint64_t size);

  int descriptor() const { return descriptor_; }
  uint64_t size() const;

 private:
  int descriptor_;
};

// Owns a range of addresses, with an inaccessible page after it. It starts inaccessible itself.
class Mapping {
 public:
  // Begins at `preferred` if that is free.
  explicit Mapping(size_t size, uint64_t preferred = 0);
  Mapping(const Mapping&) = delete;
  ~Mapping();

  uint64_t begin() const { return begin_; }
  size_t size() const { return size_; }

  void backWithZeros();
  void backWithFile(uint64_t address, size_t size, int descriptor, uint64_t offset);
  void unback(uint64_t address, size_t size);

 private:
  void* reservation_;
  size_t reservedSize_;
  uint64_t begin_;
  size_t size_;
};

bool isMappedOnHost(uint64_t address, size_t size);

}  // namespace softgpu::hsa
