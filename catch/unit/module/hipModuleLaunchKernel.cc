// What only this form has. launch.cc holds the rules that all forms share.
#include <hip_test_threads.hh>

#include "inspected_launch.hh"

using namespace hip_cts;

// CUDA driver API, cuLaunchKernel: arguments come through kernelParams or extra, never both.
HIP_TEST_CASE(Unit_hipModuleLaunchKernel_InvalidArguments, "[hipModuleLaunchKernel][negative]") {
  const InspectModule module;
  hipFunction_t function = module.function(InspectorKind::kPlain);
  InspectedLaunch inspected({});
  subcase("both kinds of argument", [&] {
    const auto both = [&](const Launch& launch, InspectArguments& arguments) {
      size_t size = sizeof(arguments);
      void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &arguments, HIP_LAUNCH_PARAM_BUFFER_SIZE,
                       &size, HIP_LAUNCH_PARAM_END};
      return launchFunction(function, launch, addressesOf(arguments).data(), extra);
    };
    HIP_CHECK_ERROR(inspected.submit(both), hipErrorInvalidValue);
  });
  subcase("no arguments",
          [&] { HIP_CHECK_ERROR(launchFunction(function, {}, nullptr), hipErrorInvalidValue); });
  subcase("no function", [&] { HIP_CHECK_REFUSED(launchFunction(nullptr, {}, nullptr)); });
}

// CUDA driver API, cuLaunchKernel: extra is a list of names, each followed by its value.
HIP_TEST_CASE(Unit_hipModuleLaunchKernel_ExtraWithSizeFirst, "[hipModuleLaunchKernel]") {
  const InspectModule module;
  const auto sizeFirst = [&](const Launch& launch, InspectArguments& arguments) {
    size_t size = sizeof(arguments);
    void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_SIZE, &size, HIP_LAUNCH_PARAM_BUFFER_POINTER,
                     &arguments, HIP_LAUNCH_PARAM_END};
    return launchFunction(module.function(launch.kernel), launch, nullptr, extra);
  };
  checkLaunch(sizeFirst, {});
}

HIP_TEST_CASE(Unit_hipModuleLaunchKernel_LargestArguments, "[hipModuleLaunchKernel]") {
  const InspectModule module;
  LargeArgument argument{};
  const DeviceBuffer<uint32_t> copy(std::size(argument.words));
  for (size_t i = 0; i < copy.size(); ++i) argument.words[i] = randomBits(seed(), i);
  uint32_t* address = copy.data();
  void* parameters[] = {&address, &argument};
  HIP_CHECK(
      launchFunction(functionOf(module, "copyArgument"), {.grid = dim3(copy.size())}, parameters));
  checkEqual(copy.download(), argument.words);
}

// Each thread must get its own arguments through to a function that all share.
HIP_TEST_CASE(Unit_hipModuleLaunchKernel_FromManyThreads, "[hipModuleLaunchKernel]") {
  constexpr int kThreads = 8;
  constexpr unsigned kLaunches = 50;
  const InspectModule module;
  hipFunction_t function = module.function(InspectorKind::kPlain);
  const std::vector<PinnedValue<Inspection>> seen(kThreads);
  const std::vector<Stream> streams(kThreads);

  onThreads(kThreads, [&](int thread) {
    HIP_CHECK_THREAD(hipSetDevice(0));
    InspectArguments arguments{};
    arguments.inspection = seen[thread].get();
    const Launch launch{.block = dim3(thread + 1), .stream = streams[thread]};
    for (unsigned i = 0; i < kLaunches; ++i) {
      HIP_CHECK_THREAD(launchFunction(function, launch, addressesOf(arguments).data()));
    }
    HIP_CHECK_THREAD(hipStreamSynchronize(streams[thread]));
    REQUIRE_THREAD(seen[thread]->threads == kLaunches * (thread + 1));
  });
}
