// What only a device compiler can express, for the host-only files.
#pragma once

#include <hip_test_compat.hh>

#include "inspection.hh"

namespace hip_cts {

struct Launch {
  InspectorKind kernel = InspectorKind::kPlain;
  dim3 grid{1};
  dim3 block{1};
  unsigned sharedBytes = 0;
  hipStream_t stream = nullptr;
  hipEvent_t start = nullptr;  // Only the hipExt forms take events.
  hipEvent_t stop = nullptr;
};

const void* inspectorAddress(InspectorKind kernel);

hipError_t launchWithChevrons(const Launch& launch, InspectArguments& arguments);
hipError_t launchWithMacro(const Launch& launch, InspectArguments& arguments);
hipError_t launchWithExtTemplate(const Launch& launch, InspectArguments& arguments);

struct SuggestedLaunch {
  int blocks = -1;
  int threads = -1;
};

// The templates of hipOccupancyMaxPotentialBlockSize.
hipError_t suggestLaunch(SuggestedLaunch& out, InspectorKind kernel, size_t sharedBytes, int limit);
hipError_t suggestLaunchBySharedPerThread(SuggestedLaunch& out, InspectorKind kernel,
                                          size_t bytesPerThread, int limit);

}  // namespace hip_cts
