#include "kernels.hh"

#if HIP_CTS_HAS_TEXTURE_REFERENCES
#include "reference_kernel.hh"
#endif

namespace hip_cts::texture_api {
namespace {

__device__ float fetchAt(hipTextureObject_t texture, Fetch fetch, float3 at) {
#if HIP_CTS_DEVICE_HAS_IMAGES
  switch (fetch) {
    case Fetch::Linear:
      return tex1Dfetch<float>(texture, static_cast<int>(at.x));
    case Fetch::Array1D:
      return tex1D<float>(texture, at.x);
    case Fetch::Array2D:
      return tex2D<float>(texture, at.x, at.y);
    case Fetch::Array3D:
      return tex3D<float>(texture, at.x, at.y, at.z);
    case Fetch::Layered1D:
      return tex1DLayered<float>(texture, at.x, static_cast<int>(at.z));
    case Fetch::Layered2D:
      return tex2DLayered<float>(texture, at.x, at.y, static_cast<int>(at.z));
    case Fetch::Level2D:
      HIP_CTS_WITH_LEVELS(return tex2DLod<float>(texture, at.x, at.y, at.z);)
      break;
    case Fetch::Unsigned2D:
      return static_cast<float>(tex2D<unsigned>(texture, at.x, at.y));
  }
#endif
  return 0;
}

__global__ void fetchThroughObject(hipTextureObject_t texture, FetchJob job) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < job.count) job.results[i] = fetchAt(texture, job.fetch, job.points[i]);
}

// A refused call that came before is not the launch's error.
void forgetLastError() { static_cast<void>(hipGetLastError()); }

}  // namespace

hipError_t launchFetches(hipTextureObject_t texture, const FetchJob& job, hipStream_t stream) {
  forgetLastError();
  fetchThroughObject<<<blocksFor(job), kFetchBlockSize, 0, stream>>>(texture, job);
  return hipGetLastError();
}

#if HIP_CTS_HAS_TEXTURE_REFERENCES
texture<float, 1>& linearReference() { return apiLinearReference; }
texture<float, 2>& planarReference() { return apiPlanarReference; }

hipError_t launchReferenceFetches(const FetchJob& job) {
  forgetLastError();
  fetchThroughReference<<<blocksFor(job), kFetchBlockSize>>>(job);
  return hipGetLastError();
}
#endif

}  // namespace hip_cts::texture_api
