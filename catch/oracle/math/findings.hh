// What a measurement has to report: its failures and its figures.
#pragma once

#include <hip_test_harness.hh>

#include "oracle/math/measurement.hh"

namespace hip_cts::math {

// The arguments as hex floats and integers between commas, which is the form of --input.
std::string inputText(const Domains& domains, const Arguments& arguments);

// Throws if the text is not such a list, or a value does not fit its argument.
Arguments parseInput(const Inputs& inputs, const std::string& text);

// One failure for each doubt, for each fault at each class of arguments, and for the worst error
// in each region.
std::vector<Failure> failuresOf(const std::string& function, const Plan& plan,
                                const Measurement& measurement);

struct Figures {
  const Judged* nearestToBound = nullptr;  // Or furthest beyond it.
  double ulpError = 0;                     // The largest where the bound is in ULPs or steps.
  std::vector<std::pair<double, double>> errorByBinade;  // In the unit of nearestToBound.
};

Figures figuresOf(const Plan& plan, const Measurement& measurement);

}  // namespace hip_cts::math
