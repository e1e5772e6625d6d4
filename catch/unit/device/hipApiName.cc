// The interface for tracers.
#include <array>
#include <set>

#include "device_test.hh"

using namespace hip_cts;

namespace {

// The names of the functions from id 1 on. Retired ids have none.
std::vector<std::string> apiNames() {
#if HIP_CTS_HAS_AMD_EXTENSIONS
  constexpr uint32_t kIdsTried = 1000;
  std::vector<std::string> names;
  for (uint32_t id = 1; id <= kIdsTried; ++id) names.emplace_back(hipApiName(id));
  return names;
#else
  HIP_SKIP_TEST("hipApiName is absent from this HIP version");
#endif
}

uint32_t apiId(const std::string& name) {
  const std::vector<std::string> names = apiNames();
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) failNow("no id has the name " + name);
  return 1 + (found - names.begin());
}

// The runtime asks the activity callback for room in which to record a call's arguments.
void* provideRecord(uint32_t, void*, const void*, void*) {
  static std::array<uint64_t, 512> record;
  return record.data();
}

void noteCall(uint32_t, uint32_t id, const void*, void* ids) {
  static_cast<std::vector<uint32_t>*>(ids)->push_back(id);
}

}  // namespace

HIP_TEST_CASE(Unit_hipApiName_NamesEachFunctionOnce, "[hipApiName]") {
  std::multiset<std::string> names;
  for (const std::string& name : apiNames()) {
    if (name != "unknown") names.insert(name);
  }
  CHECK(std::set(names.begin(), names.end()).size() == names.size());
  for (const char* name : {"hipMalloc", "hipMemcpy", "hipLaunchKernel"})
    CHECK(names.contains(name));
}

HIP_TEST_CASE(Unit_hipRegisterApiCallback_ReportsEntryAndExit,
              "[hipRegisterApiCallback][hipRemoveApiCallback]"
              "[hipRegisterActivityCallback][hipRemoveActivityCallback]") {
  const uint32_t id = apiId("hipGetDevice");
  static std::vector<uint32_t> reported;
  HIP_CHECK(hipRegisterActivityCallback(id, reinterpret_cast<void*>(provideRecord), nullptr));
  HIP_CHECK(hipRegisterApiCallback(id, reinterpret_cast<void*>(noteCall), &reported));
  reported.clear();
  currentDevice();
  deviceCount();

  HIP_CHECK(hipRemoveApiCallback(id));
  currentDevice();
  HIP_CHECK(hipRemoveActivityCallback(id));
  CHECK(reported == std::vector{id, id});
}
