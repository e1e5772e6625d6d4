// The kernels and device variables of this area.
#pragma once

#include <hip_test_compat.hh>

namespace hip_cts {

// Queues a kernel that adds one to each byte.
void incrementBytes(void* memory, size_t size, hipStream_t stream = nullptr);

// Queues a kernel that copies, for tests that must not rely on hipMemcpy.
void copyWithKernel(void* dst, const void* src, size_t size);

enum class Symbol { Device, Constant };
inline constexpr size_t kSymbolSize = 301;

// The argument with which HIP calls name the variable.
const void* symbolArgument(Symbol symbol);

// Queues a kernel that reads the whole variable by its name.
void readSymbolWithKernel(void* dst, Symbol symbol);

}  // namespace hip_cts
