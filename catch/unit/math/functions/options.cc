#include "options.hh"

#include <charconv>
#include <hip_test_harness.hh>

namespace hip_cts::math {
namespace {

// 0 if the text is not a whole number.
uint64_t parseCount(const std::string& text) {
  uint64_t count = 0;
  const char* end = text.data() + text.size();
  return std::from_chars(text.data(), end, count).ptr == end ? count : 0;
}

Option iterationsOption({"-A", "--accuracy-iterations"}, "a count of 1 or more",
                        "inputs to sample for each math function (default: by level)",
                        [](const std::string& text) { return parseCount(text) != 0; });

Option memoryOption({"-M", "--accuracy-max-memory"}, "a percentage from 1 to 100",
                    "the most device memory for a math sweep (default: 80)",
                    [](const std::string& text) {
                      return parseCount(text) >= 1 && parseCount(text) <= 100;
                    });

}  // namespace

std::optional<uint64_t> chosenIterations() {
  if (!iterationsOption.value) return std::nullopt;
  return parseCount(*iterationsOption.value);
}

uint64_t memoryPercentage() { return parseCount(memoryOption.value.value_or("80")); }

}  // namespace hip_cts::math
