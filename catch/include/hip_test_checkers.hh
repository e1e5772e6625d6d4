// Comparisons of whole arrays: one check each, which shows the first few mismatches and a count.
#pragma once

#include <iterator>

#include "hip_test_common.hh"

namespace hip_cts {

inline constexpr size_t kMismatchesShown = 4;

// `where` turns an index into the text that locates it.
template <typename T, typename Where>
bool checkElements(const T* actual, const T* expected, size_t count, Where where, Place place) {
  size_t mismatches = 0;
  std::string shown;
  for (size_t i = 0; i < count; ++i) {
    if (actual[i] == expected[i] || ++mismatches > kMismatchesShown) continue;
    shown += "\n  " + where(i) + " is " + Catch::Detail::stringify(actual[i]) + ", expected " +
             Catch::Detail::stringify(expected[i]);
  }
  if (count == 0) {
    fail({"there are no elements to compare"}, place);
  } else if (mismatches != 0) {
    fail({std::to_string(mismatches) + " of " + std::to_string(count) + " elements differ" + shown},
         place);
  } else {
    pass(place);
  }
  return count != 0 && mismatches == 0;
}

// Compares two contiguous ranges with ==, and carries on after a failure.
template <typename Actual, typename Expected>
bool checkEqual(const Actual& actual, const Expected& expected, Place place = Place::here()) {
  if (std::size(actual) != std::size(expected)) {
    fail({"got " + std::to_string(std::size(actual)) + " elements, expected " +
          std::to_string(std::size(expected))},
         place);
    return false;
  }
  const auto where = [](size_t i) { return "[" + std::to_string(i) + "]"; };
  return checkElements(std::data(actual), std::data(expected), std::size(actual), where, place);
}

}  // namespace hip_cts

namespace HipTest {

// Ends the section at a mismatch.
template <typename T>
bool checkArray(const T* expected, const T* actual, size_t width, size_t height = 1,
                size_t depth = 1, hip_cts::Place place = hip_cts::Place::here()) {
  const auto where = [&](size_t i) {
    return "(" + std::to_string(i % width) + ", " + std::to_string(i / width % height) + ", " +
           std::to_string(i / width / height) + ")";
  };
  if (!hip_cts::checkElements(actual, expected, width * height * depth, where, place)) {
    Catch::throw_test_failure_exception();
  }
  return true;
}

}  // namespace HipTest
