#include "inspected_launch.hh"

using namespace hip_cts;

namespace {

void checkAttributes(InspectorKind kernel, const hipFuncAttributes& attributes,
                     const Launcher& launcher) {
  const bool bounded = kernel == InspectorKind::kBounded;
  subcase("threads", [&] {
    const int deviceLimit = deviceAttribute(hipDeviceAttributeMaxThreadsPerBlock);
    CHECK(attributes.maxThreadsPerBlock == (bounded ? kBoundedThreads : deviceLimit));
  });
  subcase("static shared memory",
          [&] { CHECK(attributes.sharedSizeBytes == (bounded ? kBoundedSharedBytes : 0)); });
  subcase("dynamic shared memory", [&] {
    const int room = deviceAttribute(hipDeviceAttributeMaxSharedMemoryPerBlock) -
                     (bounded ? kBoundedSharedBytes : 0);
    REQUIRE(attributes.maxDynamicSharedSizeBytes == room);
    checkLaunch(launcher, {kernel, {1}, {kBoundedThreads}, static_cast<unsigned>(room)});
  });
  subcase("registers", [&] { CHECK(attributes.numRegs > 0); });
  // CUDA runtime API: the major version of the architecture times ten, plus the minor version.
  subcase("binary version", [&] {
    CHECK(attributes.binaryVersion / 10 ==
          deviceAttribute(hipDeviceAttributeComputeCapabilityMajor));
  });
}

}  // namespace

HIP_TEST_CASE(Unit_hipFuncGetAttributes_DescribeTheKernel, "[hipFuncGetAttributes]") {
  for (const InspectorKind kernel : {InspectorKind::kPlain, InspectorKind::kBounded}) {
    subcase(inspectorName(kernel), [&] {
      auto attributes = poisoned<hipFuncAttributes>();
      HIP_CHECK(hipFuncGetAttributes(&attributes, inspectorAddress(kernel)));
      checkAttributes(kernel, attributes, launchByAddress);
    });
  }
}

HIP_TEST_CASE(Unit_hipFuncGetAttribute_DescribesTheKernel, "[hipFuncGetAttribute]") {
  const InspectModule module;
  for (const InspectorKind kernel : {InspectorKind::kPlain, InspectorKind::kBounded}) {
    const auto read = [&](hipFunction_attribute attribute) {
      int value = poisoned<int>();
      HIP_CHECK(hipFuncGetAttribute(&value, attribute, module.function(kernel)));
      return value;
    };
    subcase(inspectorName(kernel), [&] {
      hipFuncAttributes attributes{};
      attributes.maxThreadsPerBlock = read(HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK);
      attributes.sharedSizeBytes = read(HIP_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES);
      attributes.maxDynamicSharedSizeBytes = read(HIP_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES);
      attributes.numRegs = read(HIP_FUNC_ATTRIBUTE_NUM_REGS);
      attributes.binaryVersion = read(HIP_FUNC_ATTRIBUTE_BINARY_VERSION);
      checkAttributes(kernel, attributes, launcherOf(module));
    });
  }
}

HIP_TEST_CASE(Unit_hipFuncGetAttributes_InvalidArguments,
              "[hipFuncGetAttributes][hipFuncGetAttribute][negative]") {
  const InspectModule module;
  hipFuncAttributes attributes{};
  int value = 0;
  HIP_CHECK_ERROR(hipFuncGetAttributes(&attributes, nullptr), hipErrorInvalidDeviceFunction,
                  hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipFuncGetAttributes(nullptr, inspectorAddress(InspectorKind::kPlain)),
                  hipErrorInvalidValue);
  HIP_CHECK_ERROR(
      hipFuncGetAttribute(&value, HIP_FUNC_ATTRIBUTE_MAX, module.function(InspectorKind::kPlain)),
      hipErrorInvalidValue);
  HIP_CHECK_REFUSED(hipFuncGetAttribute(&value, HIP_FUNC_ATTRIBUTE_NUM_REGS, nullptr));
}
