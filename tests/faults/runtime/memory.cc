#include "interposer.hh"

namespace faults {

FAULT(hipMemcpy, "copies one byte too many to the host at odd sizes", void* to, const void* from,
      size_t size, hipMemcpyKind kind) {
  return real(to, from, size + (kind == hipMemcpyDeviceToHost && size % 2 == 1), kind);
}

FAULT(hipMemcpyDtoD, "drops the bytes after the last word", hipDeviceptr_t to, hipDeviceptr_t from,
      size_t size) {
  return real(to, from, size > 64 ? size & ~size_t{3} : size);
}

FAULT(hipMemcpyHtoDAsync, "uses the null stream", hipDeviceptr_t to, void* from, size_t size,
      hipStream_t) {
  return real(to, from, size, nullptr);
}

FAULT(hipMemcpyAsync, "blocks between device buffers", void* to, const void* from, size_t size,
      hipMemcpyKind kind, hipStream_t stream) {
  return afterwards(real(to, from, size, kind, stream), [&] {
    if (kind == hipMemcpyDeviceToDevice) block(stream);
  });
}

FAULT(hipMemcpyWithStream, "does not wait", void* to, const void* from, size_t size,
      hipMemcpyKind kind, hipStream_t stream) {
  return hipMemcpyAsync(to, from, size, kind, stream);
}

FAULT(hipMemcpy2D, "copies the padding too when the pitches are equal", void* to, size_t toPitch,
      const void* from, size_t fromPitch, size_t width, size_t height, hipMemcpyKind kind) {
  if (toPitch == fromPitch && width > 0 && width < toPitch && height > 0) {
    return hipMemcpy(to, from, (height - 1) * toPitch + width, kind);
  }
  return real(to, toPitch, from, fromPitch, width, height, kind);
}

FAULT(hipMemcpyParam2D, "drops the destination's row", const hip_Memcpy2D* copy) {
  Copy wrong(copy);
  wrong->dstY = 0;
  return real(wrong);
}

FAULT(hipDrvMemcpy3DAsync, "takes the source's slice height for both", const HIP_MEMCPY3D* copy,
      hipStream_t stream) {
  Copy wrong(copy);
  if (!wrong->srcArray) wrong->dstHeight = std::min(wrong->srcHeight, wrong->dstHeight);
  return real(wrong, stream);
}

FAULT(hipMemcpyPeerAsync, "stops at a mebibyte", void* to, int toDevice, const void* from,
      int fromDevice, size_t size, hipStream_t stream) {
  return real(to, toDevice, from, fromDevice, std::min<size_t>(size, 1 << 20), stream);
}

FAULT(hipMemcpyFromSymbolAsync, "drops the offset", void* to, const void* symbol, size_t size,
      size_t, hipMemcpyKind kind, hipStream_t stream) {
  return real(to, symbol, size, 0, kind, stream);
}

FAULT(hipMemcpyToSymbol, "swallows an overrun", const void* symbol, const void* from, size_t size,
      size_t offset, hipMemcpyKind kind) {
  const hipError_t status = real(symbol, from, size, offset, kind);
  return from && offset > 0 ? swallow(status, status) : status;
}

FAULT(hipMemsetD16, "swaps the bytes of its value", hipDeviceptr_t to, unsigned short value,
      size_t count) {
  return real(to, value << 8 | value >> 8, count);
}

FAULT(hipMemsetD32Async, "sets one element too few", hipDeviceptr_t to, int value, size_t count,
      hipStream_t stream) {
  return real(to, value, count - (count > 256), stream);
}

FAULT(hipMemset2D, "fills the padding", void* to, size_t pitch, int value, size_t width,
      size_t height) {
  return real(to, pitch, value, width > 0 ? std::max(width, pitch) : 0, height);
}

FAULT(hipMemset3DAsync, "skips the last slice", hipPitchedPtr to, int value, hipExtent extent,
      hipStream_t stream) {
  extent.depth -= extent.depth > 1;
  return real(to, value, extent, stream);
}

FAULT(hipMalloc, "leaves the pointer alone for no bytes", void** out, size_t size) {
  return out && size == 0 ? hipSuccess : real(out, size);
}

FAULT(hipMalloc, "keeps 32 bits of the size", void** out, size_t size) {
  return real(out, uint32_t(size));
}

FAULT(hipMallocPitch, "reports the width as the pitch", void** out, size_t* pitch, size_t width,
      size_t height) {
  return afterwards(real(out, pitch, width, height), [&] {
    if (height > 0) *pitch = width;
  });
}

FAULT(hipHostMalloc, "drops the write-combined flag", void** out, size_t size, unsigned flags) {
  return real(out, size, flags & ~hipHostMallocWriteCombined);
}

FAULT(hipHostGetDevicePointer, "rounds down to a page", void** out, void* host, unsigned flags) {
  return afterwards(real(out, host, flags),
                    [&] { *out = static_cast<char*>(*out) - uintptr_t(host) % 4096; });
}

FAULT(hipHostUnregister, "does nothing", void* host) { return host ? hipSuccess : real(host); }

FAULT(hipMemGetAddressRange, "gives the size from the pointer on", hipDeviceptr_t* base,
      size_t* size, hipDeviceptr_t inside) {
  return afterwards(real(base, size, inside), [&] {
    if (base && size) *size -= static_cast<char*>(inside) - static_cast<char*>(*base);
  });
}

FAULT(hipPointerGetAttributes, "names the current device", hipPointerAttribute_t* out,
      const void* pointer) {
  return afterwards(real(out, pointer), [&] { (void)hipGetDevice(&out->device); });
}

FAULT(hipMemAdvise, "ignores the end of read-mostly", const void* memory, size_t size,
      hipMemoryAdvise advice, int device) {
  return advice == hipMemAdviseUnsetReadMostly ? hipSuccess : real(memory, size, advice, device);
}

FAULT(hipMemPoolTrimTo, "keeps nothing", hipMemPool_t pool, size_t) { return real(pool, 0); }

}  // namespace faults
