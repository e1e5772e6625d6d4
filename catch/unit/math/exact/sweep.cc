#include "exact/sweep.hh"

#include <hip_test_guards.hh>

namespace hip_cts::exact {
namespace {

constexpr uint64_t kBatchCalls = 1 << 23;
constexpr unsigned kSuspectsKept = 1 << 14;
constexpr unsigned kSweepBlock = 256;
constexpr unsigned kCallsPerThread = 32;

struct Tally {
  unsigned long long screened;
  unsigned long long suspects;
};

// A bijection that spreads any run of indices over the whole range.
__device__ uint32_t operandAt(uint64_t index) { return static_cast<uint32_t>(index) * 0x9e3779b1U; }

__global__ void fillOperands(uint64_t* operands, uint64_t first) {
  const unsigned call = blockIdx.x * blockDim.x + threadIdx.x;
  operands[call] = operandAt(first + call);
}

// One global atomic for each thread would take longer than the screening.
__device__ void addForBlock(unsigned long long* total, unsigned count) {
  __shared__ unsigned blockCount;
  if (threadIdx.x == 0) blockCount = 0;
  __syncthreads();
  atomicAdd(&blockCount, count);
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(total, static_cast<unsigned long long>(blockCount));
}

__global__ void screenResults(Screening screening, Batch batch, uint64_t first, Tally* tally,
                              uint64_t* keptOperands, uint64_t* keptResults) {
  const int lanes = screening.result.lanes;
  unsigned screened = 0;
  unsigned surplus = 0;
  bool full = false;
  for (unsigned call = blockIdx.x * blockDim.x + threadIdx.x; call < batch.calls;
       call += gridDim.x * blockDim.x) {
    ++screened;
    const uint32_t operand = operandAt(first + call);
    const uint64_t* result = batch.results + call * lanes;
    // In a loop from lane 0, the compiler would work out every kind of screen ahead of it.
    bool cleared = screening.clears(operand, result[0]);
    for (int i = 1; i < lanes; ++i) cleared = cleared && screening.clears(operand, result[i]);
    if (cleared) continue;
    if (full) {
      ++surplus;
      continue;
    }
    const unsigned long long slot = atomicAdd(&tally->suspects, 1ULL);
    full = slot >= kSuspectsKept;
    if (full) continue;
    keptOperands[slot] = operand;
    for (int i = 0; i < lanes; ++i) keptResults[slot * lanes + i] = result[i];
  }
  addForBlock(&tally->suspects, surplus);
  addForBlock(&tally->screened, screened);
}

std::vector<double> narrowValuesOf(const Type& type) {
  std::vector<double> values(1 << 16);
  if (type.kind != Kind::Floating || type.bits > 16) return values;
  for (uint64_t i = 0; i <= lowBits(type.bits); ++i) values[i] = math::decode(type.format, i);
  return values;
}

}  // namespace

std::vector<uint64_t> runOnDevice(Runner* runner, int row, const Signature& signature,
                                  const std::vector<uint64_t>& operands) {
  const size_t calls = operands.size() / operandCount(signature);
  const DeviceBuffer<uint64_t> input(operands);
  const DeviceBuffer<uint64_t> results(calls * signature.result.lanes);
  const DeviceBuffer<int> missing(1);
  runner({row, calls, input.data(), results.data(), missing.data()}, kOnDevice);
  finishLaunch();
  if (missing.download()[0] == 1) HIP_SKIP_TEST("HIP does not declare it for this architecture");
  return results.download();
}

Suspects sweep(Runner* runner, int row, const Signature& signature, Screen screen, uint64_t count) {
  const int lanes = signature.result.lanes;
  const uint64_t calls = count < kBatchCalls ? count : kBatchCalls;
  const DeviceBuffer<uint64_t> operands(calls);
  const DeviceBuffer<uint64_t> results(calls * lanes);
  const DeviceBuffer<uint64_t> keptOperands(kSuspectsKept);
  const DeviceBuffer<uint64_t> keptResults(kSuspectsKept * lanes);
  const DeviceBuffer<double> narrowValues(narrowValuesOf(signature.result));
  const DeviceBuffer<Tally> tally(std::vector<Tally>(1));
  const Screening screening{screen, signature.arguments[0], signature.result, narrowValues.data()};
  const Batch batch{row, calls, operands.data(), results.data(), nullptr};

  const uint64_t start = static_cast<uint32_t>(seed());
  for (uint64_t first = start; first < start + count; first += calls) {
    fillOperands<<<calls / kSweepBlock, kSweepBlock>>>(operands.data(), first);
    runner(batch, kOnDevice);
    screenResults<<<calls / kSweepBlock / kCallsPerThread, kSweepBlock>>>(
        screening, batch, first, tally.data(), keptOperands.data(), keptResults.data());
    if ((first - start) / calls % 16 != 0) continue;
    finishLaunch();
    keepAlive();
  }
  finishLaunch();

  const Tally total = tally.download()[0];
  if (total.screened != count) {
    failNow("screened " + std::to_string(total.screened) + " of " + std::to_string(count));
  }
  Suspects suspects{total.suspects, keptOperands.download(), keptResults.download()};
  const size_t kept = total.suspects < kSuspectsKept ? total.suspects : kSuspectsKept;
  suspects.operands.resize(kept);
  suspects.results.resize(kept * lanes);
  return suspects;
}

}  // namespace hip_cts::exact
