#pragma once

#include <functional>
#include <span>

#include "runtime.hh"

namespace softgpu::hsa {

// Does the work once every dependency is zero, then decrements `completion`. Work that need not
// wait is done before this returns.
void submitTransfer(std::span<const hsa_signal_t> dependencies, hsa_signal_t completion,
                    std::function<void()> work);

void submitCopy(void* destination, const void* source, size_t size,
                std::span<const hsa_signal_t> dependencies, hsa_signal_t completion);

// One side of a copy between pitched boxes, in the host's addresses.
struct Box {
  uint64_t origin;
  size_t rowPitch;
  size_t slicePitch;
};

// `extent.x` is in bytes.
void copyBox(const Box& destination, const Box& source, const hsa_dim3_t& extent);

}  // namespace softgpu::hsa
