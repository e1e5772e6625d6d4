#pragma once

namespace hip_cts::inline harness {

// Reports what other threads have checked so far, and returns whether all of it held. The harness
// calls this too, so that a forgotten HIP_CHECK_THREAD_FINALIZE() loses nothing.
bool reportThreadChecks();

}  // namespace hip_cts::inline harness
