#include "kernels.hh"

#include "inspection_kernels.hh"
#if HIP_CTS_HAS_AMD_EXTENSIONS
#include <hip/hip_ext.h>
#endif

namespace hip_cts {
namespace {

auto* inspector(InspectorKind kernel) {
  return kernel == InspectorKind::kPlain ? inspect : inspectBounded;
}

}  // namespace

const void* inspectorAddress(InspectorKind kernel) {
  return reinterpret_cast<const void*>(inspector(kernel));
}

hipError_t launchWithChevrons(const Launch& launch, InspectArguments& a) {
  static_cast<void>(hipGetLastError());
  inspector(launch.kernel)<<<launch.grid, launch.block, launch.sharedBytes, launch.stream>>>(
      a.inspection, a.tiny, a.real, a.small, a.odd, a.wide, a.sharedBytes, a.last);
  return hipGetLastError();
}

hipError_t launchWithMacro(const Launch& launch, InspectArguments& a) {
  static_cast<void>(hipGetLastError());
  hipLaunchKernelGGL(inspector(launch.kernel), launch.grid, launch.block, launch.sharedBytes,
                     launch.stream, a.inspection, a.tiny, a.real, a.small, a.odd, a.wide,
                     a.sharedBytes, a.last);
  return hipGetLastError();
}

#if HIP_CTS_HAS_AMD_EXTENSIONS
hipError_t launchWithExtTemplate(const Launch& launch, InspectArguments& a) {
  static_cast<void>(hipGetLastError());
  hipExtLaunchKernelGGL(inspector(launch.kernel), launch.grid, launch.block, launch.sharedBytes,
                        launch.stream, launch.start, launch.stop, 0, a.inspection, a.tiny, a.real,
                        a.small, a.odd, a.wide, a.sharedBytes, a.last);
  return hipGetLastError();
}
#endif

hipError_t suggestLaunch(SuggestedLaunch& out, InspectorKind kernel, size_t sharedBytes,
                         int limit) {
  return hipOccupancyMaxPotentialBlockSize(&out.blocks, &out.threads, inspector(kernel),
                                           sharedBytes, limit);
}

#if HIP_CTS_HAS_VARIABLE_SHARED_OCCUPANCY
namespace {

struct SharedPerThread {
  size_t bytes;
  __host__ __device__ size_t operator()(int threads) const { return threads * bytes; }
};

}  // namespace

hipError_t suggestLaunchBySharedPerThread(SuggestedLaunch& out, InspectorKind kernel,
                                          size_t bytesPerThread, int limit) {
  return hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags(
      &out.blocks, &out.threads, inspector(kernel), SharedPerThread{bytesPerThread}, limit,
      hipOccupancyDefault);
}
#endif

}  // namespace hip_cts
