// Occupancy depends on the architecture, so these cases check it against the device's own limits.
#include <fmt/core.h>

#include <climits>

#include "inspected_launch.hh"

using namespace hip_cts;

namespace {

using BlockCounter =
    std::function<hipError_t(int*, InspectorKind, int threads, size_t sharedBytes)>;
using Suggester =
    std::function<hipError_t(SuggestedLaunch&, InspectorKind, size_t sharedBytes, int)>;

hipError_t countBlocksByAddress(int* blocks, InspectorKind kernel, int threads,
                                size_t sharedBytes) {
  return hipOccupancyMaxActiveBlocksPerMultiprocessor(blocks, inspectorAddress(kernel), threads,
                                                      sharedBytes);
}

int activeBlocks(const BlockCounter& count, InspectorKind kernel, int threads, size_t sharedBytes) {
  int blocks = -1;
  HIP_CHECK(count(&blocks, kernel, threads, sharedBytes));
  return blocks;
}

void checkActiveBlocks(const BlockCounter& count) {
  const int threadsPerBlock = deviceAttribute(hipDeviceAttributeMaxThreadsPerBlock);
  const int sharedPerBlock = deviceAttribute(hipDeviceAttributeMaxSharedMemoryPerBlock);
  subcase("bounded by threads", [&] {
    const int capacity = deviceAttribute(hipDeviceAttributeMaxThreadsPerMultiProcessor);
    int fewest = INT_MAX;
    for (const int threads : {1, 64, 65, 256, threadsPerBlock}) {
      CAPTURE(threads);
      const int blocks = activeBlocks(count, InspectorKind::kPlain, threads, 0);
      CHECK(blocks >= 1);
      CHECK(blocks * threads <= capacity);
      CHECK(blocks <= std::exchange(fewest, blocks));
    }
  });
  subcase("bounded by shared memory", [&] {
    const int capacity = deviceAttribute(hipDeviceAttributeMaxSharedMemoryPerMultiprocessor);
    const int most = activeBlocks(count, InspectorKind::kBounded, 64, 0);
    for (const int bytes : {sharedPerBlock / 4, sharedPerBlock / 2, sharedPerBlock}) {
      CAPTURE(bytes);
      const int blocks =
          activeBlocks(count, InspectorKind::kBounded, 64, bytes - kBoundedSharedBytes);
      CHECK(blocks >= 1);
      CHECK(blocks < most);
      CHECK(blocks * bytes <= capacity);
    }
  });
  subcase("none of a block that cannot run", [&] {
    CHECK(activeBlocks(count, InspectorKind::kPlain, threadsPerBlock + 1, 0) == 0);
    CHECK(activeBlocks(count, InspectorKind::kPlain, 64, size_t{1} << 24) == 0);
  });
  subcase("empty block", [&] {
    int blocks = 0;
    HIP_CHECK_ERROR(count(&blocks, InspectorKind::kPlain, 0, 0), hipErrorInvalidValue);
  });
}

// The suggestion can be launched, and its grid fills the device.
void checkSuggestion(const SuggestedLaunch& suggested, InspectorKind kernel, size_t bytes,
                     int limit) {
  REQUIRE(suggested.threads >= 1);
  REQUIRE(suggested.threads <= limit);
  CHECK(suggested.blocks == activeBlocks(countBlocksByAddress, kernel, suggested.threads, bytes) *
                                deviceAttribute(hipDeviceAttributeMultiprocessorCount));
  checkLaunch(launchByAddress,
              {kernel, {1}, dim3(suggested.threads), static_cast<unsigned>(bytes)});
}

void checkSuggestions(const Suggester& suggest) {
  const int deviceLimit = deviceAttribute(hipDeviceAttributeMaxThreadsPerBlock);
  const auto checkWith = [&](InspectorKind kernel, size_t bytes, int limit, int mostThreads) {
    SuggestedLaunch suggested;
    HIP_CHECK(suggest(suggested, kernel, bytes, limit));
    checkSuggestion(suggested, kernel, bytes, mostThreads);
  };
  subcase("no limit", [&] { checkWith(InspectorKind::kPlain, 0, 0, deviceLimit); });
  subcase("limit of whole warps", [&] { checkWith(InspectorKind::kPlain, 0, 192, 192); });
  subcase("limit within a warp", [&] { checkWith(InspectorKind::kPlain, 0, 100, 100); });
  subcase("shared memory", [&] { checkWith(InspectorKind::kPlain, 20000, 128, 128); });
  subcase("launch bounds", [&] { checkWith(InspectorKind::kBounded, 0, 0, kBoundedThreads); });
}

}  // namespace

HIP_TEST_CASE(Unit_hipOccupancyMaxActiveBlocksPerMultiprocessor_WithinTheDevice,
              "[hipOccupancyMaxActiveBlocksPerMultiprocessor]"
              "[hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags]") {
  subcase("plain", [] { checkActiveBlocks(countBlocksByAddress); });
  subcase("with flags", [] {
    checkActiveBlocks([](int* blocks, InspectorKind kernel, int threads, size_t bytes) {
      return hipOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
          blocks, inspectorAddress(kernel), threads, bytes, hipOccupancyDefault);
    });
  });
}

HIP_TEST_CASE(Unit_hipModuleOccupancyMaxActiveBlocksPerMultiprocessor_WithinTheDevice,
              "[hipModuleOccupancyMaxActiveBlocksPerMultiprocessor]"
              "[hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags]") {
  const InspectModule module;
  subcase("plain", [&] {
    checkActiveBlocks([&](int* blocks, InspectorKind kernel, int threads, size_t bytes) {
      return hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(blocks, module.function(kernel),
                                                                threads, bytes);
    });
  });
  subcase("with flags", [&] {
    checkActiveBlocks([&](int* blocks, InspectorKind kernel, int threads, size_t bytes) {
      return hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
          blocks, module.function(kernel), threads, bytes, hipOccupancyDefault);
    });
  });
}

HIP_TEST_CASE(Unit_hipOccupancyMaxPotentialBlockSize_CanBeLaunched,
              "[hipOccupancyMaxPotentialBlockSize][hipOccupancyMaxPotentialBlockSizeWithFlags]") {
  subcase("plain", [] { checkSuggestions(suggestLaunch); });
  subcase("with flags", [] {
    const auto suggest =
        probe<hipError_t(int*, int*, const void*, size_t, int)>("block_size_with_flags");
    checkSuggestions([&](SuggestedLaunch& out, InspectorKind kernel, size_t bytes, int limit) {
      return suggest(&out.blocks, &out.threads, inspectorAddress(kernel), bytes, limit);
    });
  });
}

HIP_TEST_CASE(Unit_hipModuleOccupancyMaxPotentialBlockSize_CanBeLaunched,
              "[hipModuleOccupancyMaxPotentialBlockSize]"
              "[hipModuleOccupancyMaxPotentialBlockSizeWithFlags]") {
  const InspectModule module;
  subcase("plain", [&] {
    checkSuggestions([&](SuggestedLaunch& out, InspectorKind kernel, size_t bytes, int limit) {
      return hipModuleOccupancyMaxPotentialBlockSize(&out.blocks, &out.threads,
                                                     module.function(kernel), bytes, limit);
    });
  });
  subcase("with flags", [&] {
    checkSuggestions([&](SuggestedLaunch& out, InspectorKind kernel, size_t bytes, int limit) {
      return hipModuleOccupancyMaxPotentialBlockSizeWithFlags(
          &out.blocks, &out.threads, module.function(kernel), bytes, limit, hipOccupancyDefault);
    });
  });
}

HIP_TEST_CASE(Unit_hipOccupancyMaxPotentialBlockSizeVariableSMem_CanBeLaunched,
              "[hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags]") {
#if HIP_CTS_HAS_VARIABLE_SHARED_OCCUPANCY
  // At 200 bytes each, shared memory runs out before threads do.
  for (const size_t bytesPerThread : {0, 200}) {
    subcase(fmt::format("{} bytes a thread", bytesPerThread), [&] {
      SuggestedLaunch suggested;
      HIP_CHECK(
          suggestLaunchBySharedPerThread(suggested, InspectorKind::kPlain, bytesPerThread, 512));
      checkSuggestion(suggested, InspectorKind::kPlain, bytesPerThread * suggested.threads, 512);
    });
  }
#else
  HIP_CTS_SKIP_ABSENT("hipOccupancyMaxPotentialBlockSizeVariableSMemWithFlags");
#endif
}
