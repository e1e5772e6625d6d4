// The kernels that every function's sweep shares.
#include "batch.hh"

namespace hip_cts::math {
namespace {

constexpr unsigned kMarksPerThread = 16;

unsigned blocksFor(unsigned count, unsigned perThread = 1) {
  return (count - 1) / (kBlockSize * perThread) + 1;
}

__global__ void generateInputs(Batch batch, Inputs inputs, uint64_t firstOfSweep) {
  const uint32_t i = blockIdx.x * kBlockSize + threadIdx.x;
  if (i >= batch.count) return;
  const Arguments arguments = inputAt(inputs, firstOfSweep + batch.first + i);
  for (int k = 0; k < batch.arity; ++k) batch.columns[k * batch.count + i] = arguments[k];
}

__global__ void screenWide(Batch batch, const wide::Constants* __restrict__ constants,
                           wide::Function function, Format format, Estimates estimates) {
  const uint32_t i = blockIdx.x * kBlockSize + threadIdx.x;
  if (i >= batch.count) return;
  const Arguments arguments = batch.arguments(i);
  const Exact estimate =
      wide::isOrdinary(function, arguments)
          ? wide::locateScaled(format, wide::evaluate(*constants, function, arguments))
          : Exact{batch.output[i], 0};
  estimates.values[i] = estimate.truncated;
  estimates.fractions[i] = estimate.fraction;
}

__global__ void markResults(Batch batch, const Plan* __restrict__ plan, Estimates estimates,
                            unsigned long long* slots, Counts* counts) {
  __shared__ unsigned screenedInBlock;
  if (threadIdx.x == 0) screenedInBlock = 0;
  __syncthreads();

  unsigned screened = 0;
  unsigned long long rejected = 0;
  for (uint32_t i = blockIdx.x * kBlockSize + threadIdx.x; i < batch.count;
       i += gridDim.x * kBlockSize) {
    const Exact estimate = estimates.fractions != nullptr
                               ? Exact{estimates.values[i], estimates.fractions[i]}
                               : locate(plan->result, estimates.values[i]);
    const Mark marked = mark(*plan, batch.arguments(i), batch.output[i], estimate);
    const unsigned long long entry = entryOf(marked.score, batch.first + i);
    // A slot only grows, so a stale read costs no more than a needless atomic.
    if (entry > slots[marked.slot]) atomicMax(&slots[marked.slot], entry);
    ++screened;
    rejected += marked.accepted ? 0 : 1;
  }

  if (rejected != 0) atomicAdd(&counts->rejected, rejected);
  atomicAdd(&screenedInBlock, screened);
  __syncthreads();
  if (threadIdx.x == 0) {
    atomicAdd(&counts->screened, static_cast<unsigned long long>(screenedInBlock));
  }
}

}  // namespace

void launchKernel(Kernel kernel, const Batch& batch) {
  kernel<<<blocksFor(batch.count), kBlockSize>>>(batch);
}

void launchGenerator(const Batch& batch, const Inputs& inputs, uint64_t firstOfSweep) {
  generateInputs<<<blocksFor(batch.count), kBlockSize>>>(batch, inputs, firstOfSweep);
}

void launchWideScreen(const Batch& batch, const wide::Constants* constants, wide::Function function,
                      Estimates estimates) {
  screenWide<<<blocksFor(batch.count), kBlockSize>>>(batch, constants, function, kDouble,
                                                     estimates);
}

void launchMarker(const Batch& batch, const Plan* plan, Estimates estimates, uint64_t* slots,
                  Counts* counts) {
  markResults<<<blocksFor(batch.count, kMarksPerThread), kBlockSize>>>(
      batch, plan, estimates, reinterpret_cast<unsigned long long*>(slots), counts);
}

}  // namespace hip_cts::math
