// The kernels and the device variable of this area.
#pragma once

#include <hip_test_compat.hh>

namespace hip_cts {

// Queues a kernel in which each thread adds one to `count`.
void countThreads(unsigned* count, dim3 grid, dim3 block);
const void* countThreadsKernel();

// Queues a kernel that adds one to `value` with a plain load and store, which any link carries.
void increment(unsigned* value);

// Queues a kernel that fills this many words of dynamic shared memory with 1, 2, 3... and sums
// them.
void sumSharedMemory(unsigned* sum, unsigned words);

inline constexpr int kInitialValue = 42;
const void* initialisedVariable();

}  // namespace hip_cts
