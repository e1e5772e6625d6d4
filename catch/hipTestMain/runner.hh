#pragma once

namespace Catch {
struct ConfigData;
}

namespace hip_cts::inline harness {

// Runs the selected cases and returns the exit status. This takes the place of Catch2's own loop,
// which would count a known failure as a failure and an empty case as a pass.
int runSelectedCases(Catch::ConfigData data);

}  // namespace hip_cts::inline harness
