#pragma once

#include <array>
#include <hip_test_checkers.hh>
#include <hip_test_pinned.hh>

#include "kernels.hh"

namespace hip_cts {

// Submits a launch in one of HIP's many ways.
using Launcher = std::function<hipError_t(const Launch&, InspectArguments&)>;

inline std::array<void*, 8> addressesOf(InspectArguments& a) {
  return {&a.inspection, &a.tiny, &a.real, &a.small, &a.odd, &a.wide, &a.sharedBytes, &a.last};
}

inline hipError_t launchByAddress(const Launch& launch, InspectArguments& arguments) {
  return hipLaunchKernel(inspectorAddress(launch.kernel), launch.grid, launch.block,
                         addressesOf(arguments).data(), launch.sharedBytes, launch.stream);
}

inline hipError_t launchFunction(hipFunction_t function, const Launch& launch, void** parameters,
                                 void** extra = nullptr) {
  return hipModuleLaunchKernel(function, launch.grid.x, launch.grid.y, launch.grid.z,
                               launch.block.x, launch.block.y, launch.block.z, launch.sharedBytes,
                               launch.stream, parameters, extra);
}

inline hipFunction_t functionOf(hipModule_t module, const char* name) {
  hipFunction_t function = nullptr;
  HIP_CHECK(hipModuleGetFunction(&function, module, name));
  return function;
}

// The code object of code_object.cc.
struct InspectModule : Module {
  InspectModule() { HIP_CHECK(hipModuleLoad(out(), codeObjectPath("inspect").c_str())); }
  hipFunction_t function(InspectorKind kernel) const {
    return functionOf(get(), inspectorName(kernel));
  }
};

inline Launcher launcherOf(hipModule_t module) {
  return [module](const Launch& launch, InspectArguments& arguments) {
    return launchFunction(functionOf(module, inspectorName(launch.kernel)), launch,
                          addressesOf(arguments).data());
  };
}

// One launch of an inspecting kernel, and the judgement of what it saw.
class InspectedLaunch {
 public:
  explicit InspectedLaunch(const Launch& launch) : launch_(launch) {}

  // The arguments are spoiled on return: a launch must have copied them by then.
  hipError_t submit(const Launcher& launcher) {
    arguments_ = expectedArguments();
    const hipError_t result = launcher(launch_, arguments_);
    arguments_ = poisoned<InspectArguments>();
    arguments_.inspection = seen_.get();
    arguments_.sharedBytes = 0;
    return result;
  }

  unsigned threadsSeen() const { return seen_->threads; }

  void check() const {
    INFO("the kernel saw another launch than was asked for");
    const dim3 grid = launch_.grid;
    const dim3 block = launch_.block;
    const uint64_t threads = uint64_t{grid.x} * grid.y * grid.z * block.x * block.y * block.z;
    REQUIRE(threadsSeen() == threads);
    checkEqual(seen_->grid, std::array{grid.x, grid.y, grid.z});
    checkEqual(seen_->block, std::array{block.x, block.y, block.z});
    CHECK(seen_->indexSum == static_cast<unsigned>(threads * (threads - 1) / 2));
    CHECK(seen_->sharedErrors == 0);
    checkEqual(valuesOf(seen_->arguments), valuesOf(expectedArguments()));
  }

 private:
  InspectArguments expectedArguments() const {
    return {seen_.get(), 'k', -2.5, -300, {{'x', 'y', 'z'}}, {-7, 11}, launch_.sharedBytes, 13};
  }

  static std::vector<double> valuesOf(const InspectArguments& a) {
    const std::array<int64_t, 8> whole = {
        a.tiny,           a.small,    a.odd.letters[0], a.odd.letters[1],
        a.odd.letters[2], a.wide.low, a.wide.high,      static_cast<int64_t>(a.last)};
    std::vector<double> values(whole.begin(), whole.end());
    values.push_back(a.real);
    return values;
  }

  Launch launch_;
  PinnedValue<Inspection> seen_;
  InspectArguments arguments_{};
};

inline void checkLaunch(const Launcher& launcher, const Launch& launch) {
  InspectedLaunch inspected(launch);
  HIP_CHECK(inspected.submit(launcher));
  HIP_CHECK(hipDeviceSynchronize());
  inspected.check();
}

}  // namespace hip_cts
