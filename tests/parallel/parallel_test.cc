#include "oracle/parallel/parallel.hh"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <random>
#include <stdexcept>
#include <vector>

using hip_cts::inParallel;

namespace {

bool isEachVisitedOnce(size_t count, size_t itemsPerThread) {
  std::vector<int> visits(count);
  inParallel(count, itemsPerThread, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) ++visits[i];
  });
  return std::ranges::all_of(visits, [](int times) { return times == 1; });
}

}  // namespace

TEST_CASE("loops of any length, one after another, visit each item once") {
  std::mt19937 random(1);
  for (int loop = 0; loop < 2000; ++loop) {
    const size_t count = random() % (2U << loop % 14);
    const size_t itemsPerThread = 1 + random() % 64;
    CAPTURE(count, itemsPerThread);
    REQUIRE(isEachVisitedOnce(count, itemsPerThread));
  }
}

TEST_CASE("a loop may hold another") {
  std::vector<char> results(100);
  inParallel(results.size(), 1, [&](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) results[i] = isEachVisitedOnce(100, 1) ? 'y' : 'n';
  });
  CHECK(std::ranges::count(results, 'y') == 100);
}

TEST_CASE("an exception reaches the caller, and spoils no later loop") {
  const auto failAtTheEnd = [](size_t, size_t end) {
    if (end > 900) throw std::domain_error("late");
  };
  CHECK_THROWS_AS(inParallel(1000, 1, failAtTheEnd), std::domain_error);
  CHECK(isEachVisitedOnce(1000, 1));
}
