#pragma once

namespace hip_cts::inline harness {

// The default reporter. Unlike Catch2's, it never wraps a line, so commands can be copied.
inline constexpr const char* kConsoleReporter = "hip-cts";

void registerConsoleReporter();

}  // namespace hip_cts::inline harness
