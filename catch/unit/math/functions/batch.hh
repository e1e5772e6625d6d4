// What the kernels of a sweep share: one batch of inputs and its buffers.
#pragma once

#include <hip_test_compat.hh>

#include "oracle/math/screen.hh"
#include "oracle/math/wide_functions.hh"

namespace hip_cts::math {

inline constexpr unsigned kBlockSize = 256;

struct Batch {
  uint32_t count;
  uint32_t first;  // The index of its first input within the sweep.
  int arity;
  double* columns;  // `count` values of each argument in turn; null for a sweep of every float.
  double* output;

  __device__ double argument(int k, uint32_t i) const {
    if (k >= arity) return 0;
    return columns != nullptr ? columns[k * count + i] : floatAt(first + i);
  }
  __device__ Arguments arguments(uint32_t i) const {
    return {argument(0, i), argument(1, i), argument(2, i), argument(3, i)};
  }
};

// The screen's values: an Exact for each input, or with no fractions a plain double.
struct Estimates {
  double* values;
  double* fractions;
};

struct Counts {
  unsigned long long screened;
  unsigned long long rejected;
};

// Writes a function's value at each input of the batch.
using Kernel = void (*)(Batch);

void launchKernel(Kernel kernel, const Batch& batch);
void launchGenerator(const Batch& batch, const Inputs& inputs, uint64_t firstOfSweep);
void launchWideScreen(const Batch& batch, const wide::Constants* constants, wide::Function function,
                      Estimates estimates);
void launchMarker(const Batch& batch, const Plan* plan, Estimates estimates, uint64_t* slots,
                  Counts* counts);

}  // namespace hip_cts::math
