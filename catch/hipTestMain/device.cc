#include "device.hh"

#include <fmt/core.h>
#include <unistd.h>

#include <sstream>

#include "hip_test_checks.hh"
#include "settings.hh"

namespace hip_cts::inline harness {
namespace {

std::string noDeviceAdvice() {
  if (HT_NVIDIA) return "Check that nvidia-smi lists a GPU.";
  if (access("/dev/kfd", F_OK) == 0 && access("/dev/kfd", R_OK | W_OK) != 0) {
    return "/dev/kfd cannot be opened. Join the render group (sudo usermod -aG render $USER) and "
           "log in again.";
  }
  const std::filesystem::path beside = settings().binary.parent_path() / "softgpu";
  return fmt::format("To use the software GPU, build the softgpu preset and run:\n  {} {} [ARG...]",
                     exists(beside) ? beside.string() : "softgpu", settings().binary.string());
}

// CTest names the GPU that it set aside as "id:N,slots:1". This runs before the runtime starts.
void honourCtestResourceGroup() {
  const char* group = std::getenv("CTEST_RESOURCE_GROUP_0_GPUS");
  if (group == nullptr || settings().child) return;
  const std::string text = group;
  std::string id = text.substr(3, text.find(',') - 3);
  // N counts the devices that are visible already.
  const char* variable = HT_AMD ? "HIP_VISIBLE_DEVICES" : "CUDA_VISIBLE_DEVICES";
  if (const char* visible = std::getenv(variable); visible != nullptr && *visible != '\0') {
    std::istringstream list(visible);
    for (int remaining = std::stoi(id); remaining >= 0; --remaining) {
      if (!std::getline(list, id, ',')) {
        throw std::runtime_error(fmt::format("the resource file has more GPUs than {}", variable));
      }
    }
  }
  setenv(variable, id.c_str(), 1);
}

}  // namespace

// CUDA sets up eight for each process, and one process at a time, which is half of a short case.
void askForOneQueue() {
  if (HT_NVIDIA) setenv("CUDA_DEVICE_MAX_CONNECTIONS", "1", 0);
}

Device identifyDevice() {
  honourCtestResourceGroup();
  hipDeviceProp_t properties{};
  int count = 0;
  hipError_t result = hipGetDeviceCount(&count);
  if (result == hipSuccess) result = hipGetDeviceProperties(&properties, 0);
  if (result != hipSuccess) {
    throw std::runtime_error(
        fmt::format("there is no HIP device ({}).\n{}", errorName(result), noDeviceAdvice()));
  }
  int version = HIP_VERSION;
#if HT_AMD
  // LD_LIBRARY_PATH may have picked another runtime than the one we were built with.
  static_cast<void>(hipRuntimeGetVersion(&version));
  const std::string target = properties.gcnArchName;
  const std::string architecture = target.substr(0, target.find(':'));
#else
  const std::string architecture = fmt::format("sm_{}{}", properties.major, properties.minor);
#endif
  return {HT_AMD ? "amd" : "nvidia", properties.name, architecture,
          fmt::format("{}.{}.{}", version / 10000000, version / 100000 % 100, version % 100000)};
}

void prepareDevice() {
  hipError_t result = hipSetDevice(0);
  if (result == hipSuccess) result = hipFree(nullptr);
  if (result != hipSuccess) failNow("the device is unusable before the case: " + errorName(result));
  clearLastError();
}

void drainDevice() {
  const hipError_t result = hipDeviceSynchronize();
  if (result != hipSuccess) fail({"work that the case left behind ended in " + errorName(result)});
}

void clearLastError() { static_cast<void>(hipGetLastError()); }

}  // namespace hip_cts::inline harness
