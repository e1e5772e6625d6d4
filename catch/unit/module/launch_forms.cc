#include "launch_forms.hh"

#if HIP_CTS_HAS_AMD_EXTENSIONS
#include <hip/hip_ext.h>
#endif

namespace hip_cts {
namespace {

template <hipError_t (*Call)(const Launch&, InspectArguments&)>
hipError_t withoutModule(const Launch& launch, InspectArguments& arguments, hipFunction_t) {
  return Call(launch, arguments);
}

hipError_t byParameters(const Launch& launch, InspectArguments& arguments, hipFunction_t function) {
  return launchFunction(function, launch, addressesOf(arguments).data());
}

hipError_t byBuffer(const Launch& launch, InspectArguments& arguments, hipFunction_t function) {
  size_t size = sizeof(arguments);
  void* extra[] = {HIP_LAUNCH_PARAM_BUFFER_POINTER, &arguments, HIP_LAUNCH_PARAM_BUFFER_SIZE, &size,
                   HIP_LAUNCH_PARAM_END};
  return launchFunction(function, launch, nullptr, extra);
}

#if HIP_CTS_HAS_FUNC_BY_SYMBOL
hipError_t bySymbol(const Launch& launch, InspectArguments& arguments, hipFunction_t function) {
  HIP_CHECK(hipGetFuncBySymbol(&function, inspectorAddress(launch.kernel)));
  return byParameters(launch, arguments, function);
}
#else
constexpr auto bySymbol = nullptr;
#endif

#if HIP_CTS_HAS_AMD_EXTENSIONS
hipError_t byConfiguredCall(const Launch& launch, InspectArguments& arguments, hipFunction_t) {
  HIP_CHECK(hipConfigureCall(launch.grid, launch.block, launch.sharedBytes, launch.stream));
  const auto setUp = [&](const auto& member) {
    const size_t offset =
        reinterpret_cast<const char*>(&member) - reinterpret_cast<const char*>(&arguments);
    HIP_CHECK(hipSetupArgument(&member, sizeof(member), offset));
  };
  const auto& [inspection, tiny, real, small, odd, wide, sharedBytes, last] = arguments;
  [&](const auto&... members) { (setUp(members), ...); }(inspection, tiny, real, small, odd, wide,
                                                         sharedBytes, last);
  return hipLaunchByPtr(inspectorAddress(launch.kernel));
}

hipError_t bySptForm(const Launch& launch, InspectArguments& arguments, hipFunction_t) {
  return hipLaunchKernel_spt(inspectorAddress(launch.kernel), launch.grid, launch.block,
                             addressesOf(arguments).data(), launch.sharedBytes, launch.stream);
}

hipError_t byExtCall(const Launch& launch, InspectArguments& arguments, hipFunction_t) {
  return hipExtLaunchKernel(inspectorAddress(launch.kernel), launch.grid, launch.block,
                            addressesOf(arguments).data(), launch.sharedBytes, launch.stream,
                            launch.start, launch.stop, 0);
}

template <auto Call, uint32_t... Flags>
hipError_t byWorkItems(const Launch& launch, InspectArguments& arguments, hipFunction_t function) {
  const dim3 grid = launch.grid;
  const dim3 block = launch.block;
  return Call(function, grid.x * block.x, grid.y * block.y, grid.z * block.z, block.x, block.y,
              block.z, launch.sharedBytes, launch.stream, addressesOf(arguments).data(), nullptr,
              launch.start, launch.stop, Flags...);
}

#define HIP_CTS_AMD_FORM(...) __VA_ARGS__
#else
#define HIP_CTS_AMD_FORM(...) nullptr
#endif

}  // namespace

Launcher LaunchForm::launcher(const InspectModule& module) const {
  if (launch == nullptr) HIP_CTS_SKIP_ABSENT(name);
  const std::array twins = {module.function(InspectorKind::kPlain),
                            module.function(InspectorKind::kBounded)};
  return [call = launch, twins](const Launch& wanted, InspectArguments& arguments) {
    return call(wanted, arguments, twins[static_cast<size_t>(wanted.kernel)]);
  };
}

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
const std::vector<LaunchForm>& launchForms() {
  static const std::vector<LaunchForm> forms = {
      {"hipLaunchKernel", "[hipLaunchKernel]", withoutModule<launchByAddress>},
      {"chevrons", "[__hipPushCallConfiguration][__hipPopCallConfiguration][hipLaunchKernel]",
       withoutModule<launchWithChevrons>},
      {"hipLaunchKernelGGL", "[hipLaunchKernelGGL]", withoutModule<launchWithMacro>},
      {"hipModuleLaunchKernel", "[hipModuleLaunchKernel]", byParameters},
      {"hipModuleLaunchKernel_extra", "[hipModuleLaunchKernel]", byBuffer},
      {"hipGetFuncBySymbol", "[hipGetFuncBySymbol][hipModuleLaunchKernel]", bySymbol},
      {"hipLaunchByPtr", "[hipConfigureCall][hipSetupArgument][hipLaunchByPtr]",
       HIP_CTS_AMD_FORM(byConfiguredCall)},
      {"hipLaunchKernel_spt", "[hipLaunchKernel_spt]", HIP_CTS_AMD_FORM(bySptForm)},
      {.name = "hipExtLaunchKernel",
       .tags = "[hipExtLaunchKernel]",
       .launch = HIP_CTS_AMD_FORM(byExtCall),
       .takesEvents = true},
      {.name = "hipExtLaunchKernelGGL",
       .tags = "[hipExtLaunchKernelGGL]",
       .launch = HIP_CTS_AMD_FORM(withoutModule<launchWithExtTemplate>),
       .takesEvents = true},
      {.name = "hipExtModuleLaunchKernel",
       .tags = "[hipExtModuleLaunchKernel]",
       .launch = HIP_CTS_AMD_FORM(byWorkItems<hipExtModuleLaunchKernel, 0>),
       .takesEvents = true,
       .countsWorkItems = true},
      {.name = "hipHccModuleLaunchKernel",
       .tags = "[hipHccModuleLaunchKernel]",
       .launch = HIP_CTS_AMD_FORM(byWorkItems<hipHccModuleLaunchKernel>),
       .takesEvents = true,
       .countsWorkItems = true},
  };
  return forms;
}
#pragma GCC diagnostic pop

}  // namespace hip_cts
