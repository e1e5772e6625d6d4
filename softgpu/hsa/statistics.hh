#pragma once

#include <cstdint>
#include <string>

#include "isa/dispatch.hh"

namespace softgpu::hsa {

// Adds to the table that is printed when the process exits.
void recordLaunch(const std::string& kernel, const isa::DispatchResult& result,
                  uint64_t nanoseconds);

}  // namespace softgpu::hsa
