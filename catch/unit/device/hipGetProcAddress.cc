#include "device_test.hh"

using namespace hip_cts;

// hip_runtime_api.h: the version is 100 * major + minor, and picks the layout of structures.
HIP_TEST_CASE(Unit_hipGetProcAddress_FindsWorkingFunctions, "[hipGetProcAddress]") {
#if HIP_CTS_HAS_PROC_ADDRESS
  constexpr int kVersion = 100 * HIP_VERSION_MAJOR + HIP_VERSION_MINOR;
  void* function = nullptr;
  auto status = HIP_GET_PROC_ADDRESS_VERSION_NOT_SUFFICIENT;
  subcase("a plain function", [&] {
    HIP_CHECK(hipGetProcAddress("hipGetDeviceCount", &function, kVersion, 0, &status));
    CHECK(status == HIP_GET_PROC_ADDRESS_SUCCESS);
    int count = 0;
    HIP_CHECK(reinterpret_cast<decltype(&hipGetDeviceCount)>(function)(&count));
    CHECK(count == deviceCount());
  });
  subcase("a versioned function", [&] {
    HIP_CHECK(hipGetProcAddress("hipGetDeviceProperties", &function, kVersion, 0, nullptr));
    hipDeviceProp_t properties{};
    HIP_CHECK(reinterpret_cast<decltype(&hipGetDeviceProperties)>(function)(&properties, 0));
    CHECK(properties.totalGlobalMem == propertiesOf(0).totalGlobalMem);
  });
  subcase("an unknown name", [&] {
    // HIP also returns an error, and CUDA does not.
    static_cast<void>(hipGetProcAddress("hipNoSuchFunction", &function, kVersion, 0, &status));
    CHECK(status == HIP_GET_PROC_ADDRESS_SYMBOL_NOT_FOUND);
    CHECK(function == nullptr);
  });
#else
  HIP_SKIP_TEST("hipGetProcAddress is absent from this HIP version");
#endif
}
