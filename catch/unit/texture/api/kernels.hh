// The few fetches with which the host API tests observe what a call did.
#pragma once

#include "hip_test_compat.hh"

namespace hip_cts::texture_api {

enum class Fetch {
  Linear,
  Array1D,
  Array2D,
  Array3D,
  Layered1D,
  Layered2D,
  Level2D,     // z is the level of detail.
  Unsigned2D,  // An integer read, converted to float.
};

struct FetchJob {
  Fetch fetch;
  const float3* points;  // A layer is in z.
  float* results;
  unsigned count;
};

inline constexpr unsigned kFetchBlockSize = 64;

constexpr unsigned blocksFor(const FetchJob& job) {
  return (job.count + kFetchBlockSize - 1) / kFetchBlockSize;
}

// Returns the launch's error, and may be called from any thread.
hipError_t launchFetches(hipTextureObject_t texture, const FetchJob& job, hipStream_t stream);

#if HIP_CTS_HAS_TEXTURE_REFERENCES
// The references of this program, and a launch that fetches through the one that the job names.
texture<float, 1>& linearReference();
texture<float, 2>& planarReference();
hipError_t launchReferenceFetches(const FetchJob& job);
#endif

}  // namespace hip_cts::texture_api
