// Differences between HIP versions and platforms in the kernel language.
#pragma once

#include "hip_test_compat.hh"

// CUDA has dropped __all, __any and __ballot, and HIP's NVIDIA headers do not bring them back.
#define HIP_CTS_HAS_PLAIN_VOTES HT_AMD
// The _sync forms, __activemask and the matches. Before HIP 7, define
// HIP_ENABLE_WARP_SYNC_BUILTINS.
#define HIP_CTS_HAS_WARP_SYNC (HT_NVIDIA || HIP_CTS_VERSION_AT_LEAST(6, 2))
#define HIP_CTS_HAS_META_GROUPS (HT_NVIDIA || HIP_CTS_VERSION_AT_LEAST(5, 7))
// A group's ballot, any, all and matches, and binary_partition.
#define HIP_CTS_HAS_GROUP_VOTES (HT_NVIDIA || HIP_CTS_VERSION_AT_LEAST(6, 3))
// In CUDA, a grid_group seen as a thread_group has rank and size 0.
#define HIP_CTS_HAS_GRID_AS_THREAD_GROUP HT_AMD
// CUDA 13 has no launch on several devices.
#define HIP_CTS_HAS_MULTI_GRID HT_AMD
#define HIP_CTS_HAS_MODULE_COOPERATIVE_LAUNCH HIP_CTS_VERSION_AT_LEAST(5, 5)
#define HIP_CTS_HAS_VECTOR_OPERATORS HT_AMD
#define HIP_CTS_HAS_WALL_CLOCK (HT_AMD && HIP_CTS_VERSION_AT_LEAST(5, 6))
// Earlier AMD runtimes do not answer hipDeviceAttributeHostNativeAtomicSupported.
#define HIP_CTS_HAS_HOST_ATOMIC_QUERY (HT_NVIDIA || HIP_CTS_VERSION_AT_LEAST(6, 0))

namespace hip_cts {

// The mask argument of the _sync forms.
#if HT_AMD
using LaneMask = unsigned long long;
#else
using LaneMask = unsigned;
#endif

}  // namespace hip_cts
