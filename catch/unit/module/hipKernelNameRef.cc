#include "inspected_launch.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipKernelNameRef_NamesTheKernel, "[hipKernelNameRef][hipKernelNameRefByPtr]") {
#if HIP_CTS_HAS_AMD_EXTENSIONS
  const auto checkName = [](const char* name, InspectorKind kernel) {
    REQUIRE(name != nullptr);
    CHECK(std::string(name) == inspectorName(kernel));
  };
  const InspectModule module;
  for (const InspectorKind kernel : {InspectorKind::kPlain, InspectorKind::kBounded}) {
    checkName(hipKernelNameRef(module.function(kernel)), kernel);
    checkName(hipKernelNameRefByPtr(inspectorAddress(kernel), nullptr), kernel);
  }
#else
  HIP_CTS_SKIP_ABSENT("hipKernelNameRef");
#endif
}
