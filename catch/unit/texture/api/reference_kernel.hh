// Texture references and their kernel. Compiled both into the program and as a code object.
#pragma once

#include "kernels.hh"

texture<float, 1> apiLinearReference;
texture<float, 2> apiPlanarReference;
texture<unsigned, 2> apiUnsignedReference;

extern "C" __global__ void fetchThroughReference(hip_cts::texture_api::FetchJob job) {
#if HIP_CTS_DEVICE_HAS_IMAGES
  using hip_cts::texture_api::Fetch;
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= job.count) return;
  const float3 at = job.points[i];
  if (job.fetch == Fetch::Linear) {
    job.results[i] = tex1Dfetch(apiLinearReference, static_cast<int>(at.x));
  } else if (job.fetch == Fetch::Array2D) {
    job.results[i] = tex2D(apiPlanarReference, at.x, at.y);
  } else if (job.fetch == Fetch::Level2D) {
    HIP_CTS_WITH_LEVELS(job.results[i] = tex2DLod(apiPlanarReference, at.x, at.y, at.z);)
  } else if (job.fetch == Fetch::Unsigned2D) {
    job.results[i] = static_cast<float>(tex2D(apiUnsignedReference, at.x, at.y));
  }
#endif
}
