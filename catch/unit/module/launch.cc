// The rules of a launch, for every form of launch.
#include <hip_test_gate.hh>
#include <hip_test_graph_guards.hh>

#include "launch_forms.hh"

using namespace hip_cts;

namespace {

unsigned deviceLimit(hipDeviceAttribute_t attribute) { return deviceAttribute(attribute); }

void checkShapes(const Launcher& launcher) {
  const unsigned threads = deviceLimit(hipDeviceAttributeMaxThreadsPerBlock);
  const unsigned depth = deviceLimit(hipDeviceAttributeMaxBlockDimZ);
  const unsigned shared = deviceLimit(hipDeviceAttributeMaxSharedMemoryPerBlock);
  const std::pair<const char*, Launch> shapes[] = {
      {"one thread", {}},
      {"three unequal axes", {.grid = {2, 3, 5}, .block = {7, 4, 6}}},
      {"widest block", {.block = {threads}}},
      {"tallest block", {.block = {1, threads}}},
      {"deepest block", {.block = {1, 1, depth}}},
      {"odd shared size", {.grid = {3}, .block = {33}, .sharedBytes = 1001}},
      {"all shared memory", {.block = {256}, .sharedBytes = shared}},
      {"static and dynamic shared memory",
       {InspectorKind::kBounded, {2}, {kBoundedThreads}, shared - kBoundedSharedBytes}},
  };
  for (const auto& shape : shapes) {
    subcase(shape.first, [&] { checkLaunch(launcher, shape.second); });
  }
}

void checkStreamOrder(const Launcher& launcher) {
  const Stream stream(hipStreamNonBlocking);
  checkLaunch(launcher, {.stream = stream});  // Loads the kernel while nothing is held.
  InspectedLaunch inspected({.stream = stream});
  Gate gate(stream);
  HIP_CHECK(inspected.submit(launcher));
  giveHeadStart();
  CHECK(gate.isClosed());
  CHECK(inspected.threadsSeen() == 0);
  gate.open();
  HIP_CHECK(hipStreamSynchronize(stream));
  inspected.check();
}

void checkCaptured(const Launcher& launcher) {
  const Stream stream;
  InspectedLaunch inspected({InspectorKind::kPlain, {2, 3, 5}, {7, 4, 6}, 1001, stream});
  const GraphGuard graph = captureGraph(stream, [&] { HIP_CHECK(inspected.submit(launcher)); });
  HIP_CHECK(hipDeviceSynchronize());
  if (inspected.threadsSeen() != 0) failNow("the kernel ran instead of being captured");
  runGraph(graph);
  inspected.check();
}

// hip_ext.h: the two events track the start and the end of the kernel.
void checkEvents(const Launcher& launcher) {
  const Stream stream;
  const Event start;
  const Event stop;
  InspectedLaunch inspected({.stream = stream, .start = start, .stop = stop});
  Gate gate(stream);
  HIP_CHECK(inspected.submit(launcher));
  CHECK(hipEventQuery(start) == hipErrorNotReady);
  CHECK(hipEventQuery(stop) == hipErrorNotReady);
  CHECK(gate.blocks([&] { HIP_CHECK(hipEventSynchronize(stop)); }));
  inspected.check();
  float milliseconds = -1;
  HIP_CHECK(hipEventElapsedTime(&milliseconds, start, stop));
  CHECK(milliseconds >= 0);
}

void checkRuns(const LaunchForm& form) {
  const InspectModule module;
  const Launcher launcher = form.launcher(module);
  checkShapes(launcher);
  subcase("waits its turn", [&] { checkStreamOrder(launcher); });
  subcase("per-thread stream", [&] { checkLaunch(launcher, {.stream = hipStreamPerThread}); });
  subcase("captured", [&] { checkCaptured(launcher); });
  if (form.takesEvents) subcase("events", [&] { checkEvents(launcher); });
}

struct InvalidLaunch {
  const char* name;
  Launch launch;
  hipError_t errorSinceHip7 = hipSuccess;  // hipSuccess where no source names one.
};

std::vector<InvalidLaunch> invalidLaunches(const LaunchForm& form) {
  const unsigned threads = deviceLimit(hipDeviceAttributeMaxThreadsPerBlock);
  const unsigned shared = deviceLimit(hipDeviceAttributeMaxSharedMemoryPerBlock);
  std::vector<InvalidLaunch> launches = {
      {"empty grid", {.grid = {1, 0, 1}}, hipErrorInvalidValue},
      {"empty block", {.block = {1, 1, 0}}},
      {"one thread too many", {.block = {threads + 1}}, hipErrorInvalidConfiguration},
      {"too many threads over two axes", {.block = {threads, 2}}, hipErrorInvalidConfiguration},
      {"beyond the launch bounds", {InspectorKind::kBounded, {1}, {kBoundedThreads + 1}}},
      {"too much shared memory", {.sharedBytes = shared + 1}, hipErrorInvalidValue},
      {"too much shared memory with the static part",
       {.kernel = InspectorKind::kBounded, .sharedBytes = shared - kBoundedSharedBytes + 1}},
  };
  // hip_runtime_api.h: an axis has fewer than 2^32 threads. This one is also too long for CUDA.
  if (!form.countsWorkItems) {
    launches.push_back(
        {"2^32 threads on an axis", {.grid = {1, (1 << 25) + 1}, .block = {1, 128}}});
  }
  return launches;
}

void checkRefusals(const LaunchForm& form) {
  const InspectModule module;
  const Launcher launcher = form.launcher(module);
  for (const InvalidLaunch& invalid : invalidLaunches(form)) {
    subcase(invalid.name, [&] {
      InspectedLaunch inspected(invalid.launch);
      const hipError_t launched = inspected.submit(launcher);
      HIP_CHECK(hipDeviceSynchronize());
      if (invalid.errorSinceHip7 == hipSuccess) {
        HIP_CHECK_REFUSED(launched);
      } else if (kLaunchErrorsAreExact) {
        HIP_CHECK_ERROR(launched, invalid.errorSinceHip7);
      } else {
        HIP_CHECK_ERROR(launched, hipErrorInvalidValue, hipErrorInvalidConfiguration);
      }
      CHECK(inspected.threadsSeen() == 0);
    });
  }
  subcase("a valid launch afterwards", [&] { checkLaunch(launcher, {}); });
}

[[maybe_unused]] const bool kLaunchCasesRegistered = [] {
  for (const LaunchForm& form : launchForms()) {
    const std::string name = std::string("Unit_") + form.name;
    const std::string tags = form.tags;
    registerCase(name + "_RunsAsAsked", tags, [&form] { checkRuns(form); });
    registerCase(name + "_InvalidLaunch", tags + "[negative]", [&form] { checkRefusals(form); });
  }
  return true;
}();

}  // namespace

// More blocks on an axis than 16 bits hold, and the most that every platform allows on the others.
HIP_TEST_CASE(Unit_hipLaunchKernel_LongGrids, "[hipLaunchKernel]") {
  subcase("x", [] { checkLaunch(launchByAddress, {.grid = {65537}}); });
  subcase("y", [] { checkLaunch(launchByAddress, {.grid = {1, 65535}}); });
  subcase("z", [] { checkLaunch(launchByAddress, {.grid = {1, 1, 65535}}); });
}

HIP_TEST_CASE(Unit_hipLaunchKernel_NotAKernel, "[hipLaunchKernel][negative]") {
  HIP_CHECK_ERROR(hipLaunchKernel(nullptr, dim3(1), dim3(1), nullptr, 0, nullptr),
                  hipErrorInvalidDeviceFunction);
}

// 2^16 x 2^16 threads are none in 32-bit arithmetic.
HIP_TEST_CASE(Unit_hipLaunchKernel_BlockOf2To32Threads,
              "[hipLaunchKernel][hipModuleLaunchKernel][negative]") {
  const auto checkRefusedBy = [](const Launcher& launcher) {
    InspectedLaunch inspected({.block = {1 << 16, 1 << 16}});
    const hipError_t launched = inspected.submit(launcher);
    HIP_CHECK(hipDeviceSynchronize());
    HIP_CHECK_ERROR(launched, hipErrorInvalidValue, hipErrorInvalidConfiguration);
  };
  subcase("by address", [&] { checkRefusedBy(launchByAddress); });
  subcase("from a module", [&] { checkRefusedBy(launcherOf(InspectModule())); });
}
