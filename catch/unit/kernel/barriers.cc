// CUDA C++ Programming Guide, "Synchronization Functions".

#include "threads.hh"

namespace hip_cts::kernel {
namespace {

constexpr unsigned kBarrierRounds = 5;

// Values go round the block, more than half-way in each round and so from warp to warp.
__global__ void passRound(unsigned* results, unsigned* globalRing) {
  __shared__ unsigned sharedRing[1024];
  unsigned* ring = globalRing ? globalRing + blockIdx.x * blockDim.x : sharedRing;
  unsigned value = threadInGrid();
  for (unsigned round = 0; round < kBarrierRounds; ++round) {
    ring[threadIdx.x] = value;
    __syncthreads();
    value = ring[(threadIdx.x + blockDim.x / 2 + 1) % blockDim.x];
    __syncthreads();
  }
  results[threadInGrid()] = value;
}

enum class Reduction { kCount, kAnd, kOr };

constexpr unsigned kPredicatePatterns = 7;

// In turn: none, all, only the first, only the last, all but the first or the last, and a third.
__host__ __device__ int predicateOf(unsigned pattern, unsigned thread, unsigned threads) {
  const bool isFirst = thread == 0, isLast = thread == threads - 1;
  const bool holds[] = {false, true, isFirst, isLast, !isFirst, !isLast, thread % 3 == 0};
  return holds[pattern] ? 2 << thread % 4 : 0;  // Any value but zero is true.
}

// One after another with no other barrier, so that a call must not disturb the one before.
__global__ void reducePredicates(int* results, Reduction reduction) {
  for (unsigned pattern = 0; pattern < kPredicatePatterns; ++pattern) {
    const int predicate = predicateOf(pattern, threadIdx.x, blockDim.x);
    results[pattern * blockDim.x + threadIdx.x] =
        reduction == Reduction::kCount ? __syncthreads_count(predicate)
        : reduction == Reduction::kAnd ? __syncthreads_and(predicate) != 0
                                       : __syncthreads_or(predicate) != 0;
  }
}

void forEachBlockSize(const std::function<void(unsigned)>& check) {
  for (const unsigned size : {1, 31, 32, 33, 64, 65, 1000, 1024}) {
    subcase(std::to_string(size) + " threads", [&] { check(size); });
  }
}

void checkReduction(Reduction reduction, int (*rule)(unsigned trueCount, unsigned threads)) {
  forEachBlockSize([&](unsigned threads) {
    unsigned trueCounts[kPredicatePatterns] = {};
    for (unsigned i = 0; i < kPredicatePatterns * threads; ++i) {
      trueCounts[i / threads] += predicateOf(i / threads, i % threads, threads) != 0;
    }
    const DeviceBuffer<int> results(kPredicatePatterns * threads);
    reducePredicates<<<1, threads>>>(results.data(), reduction);
    checkEach(results, [&](unsigned i) { return rule(trueCounts[i / threads], threads); });
  });
}

}  // namespace

HIP_TEST_CASE(Unit_syncthreads_OrdersAccessesInABlock, "[__syncthreads]") {
  forEachBlockSize([](unsigned threads) {
    const DeviceBuffer<unsigned> ring(3 * threads);
    for (unsigned* globalRing : {ring.data(), static_cast<unsigned*>(nullptr)}) {
      subcase(globalRing ? "global memory" : "shared memory", [&] {
        const DeviceBuffer<unsigned> results(3 * threads);
        passRound<<<3, threads>>>(results.data(), globalRing);
        checkEach(results, [&](unsigned i) {
          return i - i % threads + (i + kBarrierRounds * (threads / 2 + 1)) % threads;
        });
      });
    }
  });
}

HIP_TEST_CASE(Unit_syncthreads_count_CountsTruePredicates, "[__syncthreads_count]") {
  checkReduction(Reduction::kCount, [](unsigned count, unsigned) -> int { return count; });
}

HIP_TEST_CASE(Unit_syncthreads_and_NeedsEveryPredicate, "[__syncthreads_and]") {
  checkReduction(Reduction::kAnd, [](unsigned count, unsigned all) -> int { return count == all; });
}

HIP_TEST_CASE(Unit_syncthreads_or_NeedsOnePredicate, "[__syncthreads_or]") {
  checkReduction(Reduction::kOr, [](unsigned count, unsigned) -> int { return count > 0; });
}

HIP_TEST_CASE(Unit_syncthreads_count_WorksUnoptimised, "[__syncthreads_count]") {
  const DeviceBuffer<int> count(1);
  probe<void(int*, unsigned)>("unoptimised_count")(count.data(), 101);
  checkEach(count, [](unsigned) { return 50; });
}

}  // namespace hip_cts::kernel
