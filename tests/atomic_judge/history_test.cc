#include "oracle/atomic/history.hh"

#include <algorithm>
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <random>

using namespace hip_cts::atomic;

namespace {

bool someOrderWorks(Operation operation, const History& history) {
  std::array order{0, 1, 2, 3};
  do {
    uint64_t cell = history.initial;
    const bool isConsistent = std::ranges::all_of(order, [&](int index) {
      const Call& call = history.calls[index];
      const bool returnedOld = call.returned == cell;
      cell = stored(operation, Type::kUint32, cell, call);
      return returnedOld;
    });
    if (isConsistent && cell == history.final) return true;
  } while (std::ranges::next_permutation(order).found);
  return false;
}

}  // namespace

TEST_CASE("The judge accepts just the histories that some order of the calls produces") {
  std::mt19937 random(1);
  int accepted = 0;
  int disagreements = 0;
  for (int trial = 0; trial < 30000; ++trial) {
    const auto operation = static_cast<Operation>(trial % 11);
    std::array<Call, 4> calls;
    for (Call& call : calls) call = {random() % 3, random() % 3, random() % 3};
    const History history{random() % 3, calls, random() % 3};
    const bool isAtomic = judge(operation, Type::kUint32, history) == Verdict::kAtomic;
    accepted += isAtomic;
    disagreements += isAtomic != someOrderWorks(operation, history);
  }
  CHECK(disagreements == 0);
  CHECK(accepted > 300);
}

TEST_CASE("A minimum that returns the new value is told apart from other faults") {
  const auto verdict = [](uint64_t returned, uint64_t final) {
    const std::array calls{Call{1, 0, returned}};
    return judge(Operation::kMin, Type::kInt32, {2, calls, final});
  };
  CHECK(verdict(2, 1) == Verdict::kAtomic);
  CHECK(verdict(1, 1) == Verdict::kReturnsNewValue);
  CHECK(verdict(1, 2) == Verdict::kImpossible);
  CHECK(verdict(0, 1) == Verdict::kImpossible);
}

TEST_CASE("Stored values follow each type's arithmetic") {
  CHECK(stored(Operation::kMin, Type::kInt32, 1, {0xffffffff, 0, 0}) == 0xffffffff);
  CHECK(stored(Operation::kMin, Type::kUint32, 1, {0xffffffff, 0, 0}) == 1);
  CHECK(stored(Operation::kAdd, Type::kInt32, 2, {0xffffffff, 0, 0}) == 1);
  CHECK(stored(Operation::kAdd, Type::kUint64, 2, {0xffffffff, 0, 0}) == 0x100000001);
  CHECK(stored(Operation::kSub, Type::kFloat, 0x3f800000, {0x40000000, 0, 0}) == 0xbf800000);
  CHECK(stored(Operation::kInc, Type::kUint32, 5, {5, 0, 0}) == 0);
  CHECK(stored(Operation::kDec, Type::kUint32, 6, {5, 0, 0}) == 5);
}
