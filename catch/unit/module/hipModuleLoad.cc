#include <algorithm>
#include <hip_test_scratch_file.hh>
#include <hip_test_threads.hh>

#include "inspected_launch.hh"

using namespace hip_cts;

namespace {

void checkModuleRuns(hipModule_t module) {
  checkLaunch(launcherOf(module), {.grid = {2}, .block = {3}});
  checkLaunch(launcherOf(module), {.kernel = InspectorKind::kBounded, .block = {64}});
}

std::string inspectImage() { return readWholeFile(codeObjectPath("inspect")); }

}  // namespace

HIP_TEST_CASE(
    Unit_hipModuleLoad_KernelsRun,
    "[hipModuleLoad][hipModuleGetFunction][hipModuleLaunchKernel][hipModuleUnload][smoke]") {
  for (int round = 0; round < 2; ++round) {
    InspectModule module;
    checkModuleRuns(module);
    HIP_CHECK(hipModuleUnload(module.release()));
  }
}

HIP_TEST_CASE(Unit_hipModuleLoad_FileMayGoAfterwards, "[hipModuleLoad]") {
  Module module;
  HIP_CHECK(hipModuleLoad(module.out(), ScratchFile(inspectImage()).path()));
  checkModuleRuns(module);
}

HIP_TEST_CASE(Unit_hipModuleLoadData_KernelsRun, "[hipModuleLoadData][hipModuleLoadDataEx]") {
  std::string image = inspectImage();
  Module module;
  subcase("plain", [&] {
    HIP_CHECK(hipModuleLoadData(module.out(), image.data()));
    checkModuleRuns(module);
  });
  subcase("no options", [&] {
    HIP_CHECK(hipModuleLoadDataEx(module.out(), image.data(), 0, nullptr, nullptr));
    checkModuleRuns(module);
  });
  subcase("an option", [&] {
    auto maxRegisters = static_cast<hipJitOption>(0);  // Its name differs between versions.
    void* value = reinterpret_cast<void*>(uintptr_t{64});
    HIP_CHECK(hipModuleLoadDataEx(module.out(), image.data(), 1, &maxRegisters, &value));
    checkModuleRuns(module);
  });
  subcase("image overwritten afterwards", [&] {
    HIP_CHECK(hipModuleLoadData(module.out(), image.data()));
    std::ranges::fill(image, '\0');
    checkModuleRuns(module);
  });
}

HIP_TEST_CASE(Unit_hipModuleLoad_OnEachDevice, "[hipModuleLoad][multigpu]") {
  requireDevices(2);
  const InspectModule first;
  HIP_CHECK(hipSetDevice(1));
  checkModuleRuns(InspectModule());
  HIP_CHECK(hipSetDevice(0));
  checkModuleRuns(first);
}

HIP_TEST_CASE(Unit_hipModuleLoadData_FromManyThreads, "[hipModuleLoadData]") {
  const std::string image = inspectImage();
  std::vector<Module> modules(4);
  onThreads(modules.size(), [&](int thread) {
    HIP_CHECK_THREAD(hipSetDevice(0));
    HIP_CHECK_THREAD(hipModuleLoadData(modules[thread].out(), image.data()));
  });
  for (const Module& module : modules) checkModuleRuns(module);
}

HIP_TEST_CASE(Unit_hipModuleLoad_BadImage,
              "[hipModuleLoad][hipModuleLoadData][hipModuleLoadDataEx][negative]") {
  // A refused load may still write the handle, so no guard owns it.
  hipModule_t module = nullptr;
  const std::string text(4096, '?');
  subcase("missing file", [&] {
    const std::string path = codeObjectPath("inspect") + ".missing";
    HIP_CHECK_ERROR(hipModuleLoad(&module, path.c_str()), hipErrorFileNotFound);
  });
  subcase("empty file", [&] { HIP_CHECK_REFUSED(hipModuleLoad(&module, ScratchFile().path())); });
  subcase("file of text",
          [&] { HIP_CHECK_REFUSED(hipModuleLoad(&module, ScratchFile(text).path())); });
  subcase("image of text", [&] {
    HIP_CHECK_REFUSED(hipModuleLoadData(&module, text.c_str()));
    HIP_CHECK_REFUSED(hipModuleLoadDataEx(&module, text.c_str(), 0, nullptr, nullptr));
  });
  subcase("null path",
          [&] { HIP_CHECK_ERROR(hipModuleLoad(&module, nullptr), hipErrorInvalidValue); });
  subcase("null image",
          [&] { HIP_CHECK_ERROR(hipModuleLoadData(&module, nullptr), hipErrorInvalidValue); });
  subcase("a good one afterwards", [] { checkModuleRuns(InspectModule()); });
}

HIP_TEST_CASE(Unit_hipModuleGetFunction_NoSuchKernel,
              "[hipModuleGetFunction][hipModuleUnload][negative]") {
  const InspectModule module;
  hipFunction_t function = nullptr;
  for (const char* name : {"missing", "inspec", "total"}) {
    subcase(name, [&] {
      HIP_CHECK_ERROR(hipModuleGetFunction(&function, module, name), hipErrorNotFound);
    });
  }
  subcase("null name", [&] {
    HIP_CHECK_ERROR(hipModuleGetFunction(&function, module, nullptr), hipErrorInvalidValue);
  });
  subcase("null module", [&] {
    HIP_CHECK_REFUSED(hipModuleGetFunction(&function, nullptr, "inspect"));
    HIP_CHECK_REFUSED(hipModuleUnload(nullptr));
  });
}
