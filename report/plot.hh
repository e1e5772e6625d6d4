#pragma once

#include "accuracy.hh"

namespace hip_cts::report {

// An SVG of the worst error in each binade, with the bound as a dashed line.
std::string errorPlot(const Measurement& measurement);

}  // namespace hip_cts::report
