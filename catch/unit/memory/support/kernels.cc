#include "kernels.hh"

#include <hip_test_checks.hh>

namespace hip_cts {

__device__ uint8_t deviceBytes[kSymbolSize];
__constant__ uint8_t constantBytes[kSymbolSize];

namespace {

constexpr unsigned kBlockSize = 256;

unsigned blocksFor(size_t size) { return (size + kBlockSize - 1) / kBlockSize; }

__device__ size_t byteIndex() { return size_t{blockIdx.x} * kBlockSize + threadIdx.x; }

__global__ void incrementKernel(uint8_t* bytes, size_t size) {
  if (byteIndex() < size) ++bytes[byteIndex()];
}

__global__ void copyKernel(uint8_t* dst, const uint8_t* src, size_t size) {
  if (byteIndex() < size) dst[byteIndex()] = src[byteIndex()];
}

__global__ void readSymbolKernel(uint8_t* dst, Symbol symbol) {
  const size_t i = byteIndex();
  if (i < kSymbolSize) dst[i] = symbol == Symbol::Device ? deviceBytes[i] : constantBytes[i];
}

}  // namespace

void incrementBytes(void* memory, size_t size, hipStream_t stream) {
  incrementKernel<<<blocksFor(size), kBlockSize, 0, stream>>>(static_cast<uint8_t*>(memory), size);
}

void copyWithKernel(void* dst, const void* src, size_t size) {
  copyKernel<<<blocksFor(size), kBlockSize>>>(static_cast<uint8_t*>(dst),
                                              static_cast<const uint8_t*>(src), size);
}

const void* symbolArgument(Symbol symbol) {
  return symbol == Symbol::Device ? deviceBytes : constantBytes;
}

void readSymbolWithKernel(void* dst, Symbol symbol) {
  readSymbolKernel<<<blocksFor(kSymbolSize), kBlockSize>>>(static_cast<uint8_t*>(dst), symbol);
}

}  // namespace hip_cts
