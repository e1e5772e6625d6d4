// The variables are those of code_object.cc.
#include "inspected_launch.hh"

using namespace hip_cts;

namespace {

template <typename T>
std::vector<T> readGlobal(hipModule_t module, const char* name) {
  hipDeviceptr_t address{};
  size_t bytes = 0;
  HIP_CHECK(hipModuleGetGlobal(&address, &bytes, module, name));
  REQUIRE(bytes % sizeof(T) == 0);
  std::vector<T> values(bytes / sizeof(T), poisoned<T>());
  HIP_CHECK(hipMemcpyDtoH(values.data(), address, bytes));
  return values;
}

template <typename T>
void writeGlobal(hipModule_t module, const char* name, std::vector<T> values) {
  hipDeviceptr_t address{};
  size_t bytes = 0;
  HIP_CHECK(hipModuleGetGlobal(&address, &bytes, module, name));
  REQUIRE(bytes == values.size() * sizeof(T));
  HIP_CHECK(hipMemcpyHtoD(address, values.data(), bytes));
}

// Adds the first and the last addend to the total.
void addToTotal(hipModule_t module) {
  HIP_CHECK(launchFunction(functionOf(module, "addToTotal"), {}, nullptr));
}

}  // namespace

HIP_TEST_CASE(Unit_hipModuleGetGlobal_InitialValues, "[hipModuleGetGlobal][smoke]") {
  const InspectModule module;
  checkEqual(readGlobal<int>(module, "total"), std::vector{5});
  checkEqual(readGlobal<int>(module, "addends"), std::vector{10, 20, 30});
  checkEqual(readGlobal<short>(module, "untouched"), std::vector<short>(7));
}

HIP_TEST_CASE(Unit_hipModuleGetGlobal_KernelsShareTheVariable, "[hipModuleGetGlobal]") {
  const InspectModule module;
  writeGlobal<int>(module, "total", {100});
  writeGlobal<int>(module, "addends", {1, 2, 4});
  addToTotal(module);
  checkEqual(readGlobal<int>(module, "total"), std::vector{105});
}

HIP_TEST_CASE(Unit_hipModuleGetGlobal_EachLoadHasItsOwn,
              "[hipModuleGetGlobal][hipModuleLoad][hipModuleUnload]") {
  InspectModule first;
  const InspectModule second;
  addToTotal(first);
  checkEqual(readGlobal<int>(first, "total"), std::vector{45});
  checkEqual(readGlobal<int>(second, "total"), std::vector{5});

  HIP_CHECK(hipModuleUnload(first.release()));
  addToTotal(second);
  checkEqual(readGlobal<int>(second, "total"), std::vector{45});
  checkEqual(readGlobal<int>(InspectModule(), "total"), std::vector{5});
}

// hip_runtime_api.h: if one of dptr and bytes is null, it is ignored.
HIP_TEST_CASE(Unit_hipModuleGetGlobal_OptionalOutputs, "[hipModuleGetGlobal]") {
  const InspectModule module;
  subcase("size alone", [&] {
    size_t bytes = 0;
    HIP_CHECK(hipModuleGetGlobal(nullptr, &bytes, module, "addends"));
    CHECK(bytes == 3 * sizeof(int));
  });
  subcase("address alone", [&] {
    hipDeviceptr_t address{};
    HIP_CHECK(hipModuleGetGlobal(&address, nullptr, module, "total"));
    REQUIRE(address != hipDeviceptr_t{});
    int total = 0;
    HIP_CHECK(hipMemcpyDtoH(&total, address, sizeof(total)));
    CHECK(total == 5);
  });
}

HIP_TEST_CASE(Unit_hipModuleGetGlobal_NoSuchVariable, "[hipModuleGetGlobal][negative]") {
  const InspectModule module;
  hipDeviceptr_t address{};
  size_t bytes = 0;
  HIP_CHECK_ERROR(hipModuleGetGlobal(&address, &bytes, module, "missing"), hipErrorNotFound);
  HIP_CHECK_REFUSED(hipModuleGetGlobal(&address, &bytes, module, "inspect"));
  HIP_CHECK_ERROR(hipModuleGetGlobal(&address, &bytes, module, nullptr), hipErrorInvalidValue);
}
