// The two loops over every sample, on all cores.
#pragma once

#include <span>

#include "oracle/texture/judge.hh"
#include "oracle/texture/requests.hh"

namespace hip_cts::sampling {

// Gives each sample its request, and a result that is marked as unwritten.
void prepareSamples(const Requests& requests, std::span<Sample> samples);

size_t countRejected(const Judge& judge, std::span<const Sample> samples);

}  // namespace hip_cts::sampling
