#include "workloads.hh"

#include <fmt/core.h>

#include <bit>
#include <hip_test_harness.hh>
#include <hip_test_random.hh>
#include <map>

#include "oracle/parallel/parallel.hh"

namespace hip_cts::atomic {
namespace {

constexpr unsigned kCallsOnEachCell = 64;
constexpr size_t kCellsPerThread = 256;

bool isReal(Type type) { return type == Type::kFloat || type == Type::kDouble; }

unsigned bitsOf(Type type) {
  return type == Type::kInt32 || type == Type::kUint32 || type == Type::kFloat ? 32 : 64;
}

uint64_t allOnes(Type type) { return ~uint64_t{0} >> (64 - bitsOf(type)); }

uint64_t realBits(Type type, double value) {
  if (type == Type::kDouble) return std::bit_cast<uint64_t>(value);
  return std::bit_cast<uint32_t>(static_cast<float>(value));
}

// No NaN, negative zero or denormal: the specifications leave those open.
std::vector<uint64_t> edgesOf(Type type) {
  std::vector<uint64_t> edges;
  if (isReal(type)) {
    for (const double value : {0.0, 1.0, 2.0, -1.0, -2.5, 0.1, 0x1p-24, 1 + 0x1p-40, 3e38, -3e38}) {
      edges.push_back(realBits(type, value));
    }
    return edges;
  }
  const uint64_t signBit = uint64_t{1} << (bitsOf(type) - 1);
  const uint64_t lowHalf = allOnes(type) >> bitsOf(type) / 2;
  return {0, 1, 2, 7, lowHalf, lowHalf + 1, signBit - 1, signBit, signBit + 1, allOnes(type)};
}

// Chosen so that a cell keeps changing through most of its calls.
uint64_t randomOperand(Operation operation, Type type, uint64_t index) {
  const uint64_t bits = randomBits(seed(), index);
  const uint64_t oneBit = uint64_t{1} << bits % bitsOf(type);
  const uint64_t topAndBottom = (bits & 1) | (bits >> 1 & 1) << (bitsOf(type) - 2);
  if (operation == Operation::kCompareSwap)
    return isReal(type) ? realBits(type, bits % 4) : topAndBottom;
  if (operation == Operation::kInc || operation == Operation::kDec) return 20 + bits % 3;
  if (operation == Operation::kOr) return oneBit;
  if (operation == Operation::kAnd) return allOnes(type) ^ oneBit;
  return isReal(type) ? realBits(type, randomUnit(seed(), index) * 200 - 100)
                      : bits & allOnes(type);
}

std::string describe(const History& history) {
  const Call& first = history.calls.front();
  return fmt::format(
      "a cell went from {:#x} to {:#x} in {} calls; the one with operand {:#x} "
      "returned {:#x}",
      history.initial, history.final, history.calls.size(), first.operand, first.returned);
}

}  // namespace

Workload edgeValues(Type type) {
  Workload workload;
  for (const uint64_t old : edgesOf(type)) {
    for (const uint64_t operand : edgesOf(type)) {
      for (const uint64_t compare : {old, operand}) {
        workload.requests.push_back({operand, compare, workload.cells.size()});
        workload.cells.push_back(old);
      }
    }
  }
  while (workload.cells.size() % kBlockSize != 0) {
    workload.requests.push_back({0, 0, workload.cells.size()});
    workload.cells.push_back(0);
  }
  return workload;
}

Workload contention(Operation operation, Type type, bool inSharedMemory) {
  constexpr unsigned kNeighbours = 4;
  const uint64_t threads = byLevel(1 << 10, 1 << 12, 1 << 13, 1 << 16, 1 << 20);
  const uint64_t sharers = inSharedMemory ? kBlockSize : threads;
  Workload workload;
  for (uint64_t thread = 0; thread < threads; ++thread) {
    const auto random = [&](unsigned part) {
      return randomOperand(operation, type, thread * 3 + part);
    };
    const uint64_t firstCell = thread - thread % sharers;
    const uint64_t cell = firstCell + thread / kNeighbours % (sharers / kCallsOnEachCell);
    workload.requests.push_back({random(0), random(1), cell});
    workload.cells.push_back(random(2));
  }
  return workload;
}

void checkHistories(Operation operation, Type type, const Workload& workload,
                    const std::vector<uint64_t>& returned,
                    const std::vector<uint64_t>& finalCells) {
  std::vector<std::vector<Call>> callsByCell(workload.cells.size());
  for (size_t i = 0; i < returned.size(); ++i) {
    const Request& request = workload.requests[i];
    callsByCell[request.cell].push_back({request.operand, request.compare, returned[i]});
  }

  std::vector<History> histories;
  for (size_t cell = 0; cell < finalCells.size(); ++cell) {
    if (!callsByCell[cell].empty()) {
      histories.push_back({workload.cells[cell], callsByCell[cell], finalCells[cell]});
    } else if (workload.cells[cell] != finalCells[cell]) {
      failNow(fmt::format("unused cell {} changed", cell));
    }
  }
  std::vector<Verdict> verdicts(histories.size());
  inParallel(histories.size(), kCellsPerThread, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) verdicts[i] = judge(operation, type, histories[i]);
  });

  std::map<Verdict, std::vector<History>> wrong;
  for (size_t i = 0; i < histories.size(); ++i) {
    if (verdicts[i] != Verdict::kAtomic) wrong[verdicts[i]].push_back(histories[i]);
  }
  if (wrong.empty()) pass();
  for (const auto& [verdict, cells] : wrong) {
    fail({fmt::format("in {} cells {}\n  {}", cells.size(),
                      verdict == Verdict::kReturnsNewValue
                          ? "the calls returned the new value instead of the old one"
                          : "no order of the calls explains what they returned and stored",
                      describe(cells.front()))});
  }
}

}  // namespace hip_cts::atomic
