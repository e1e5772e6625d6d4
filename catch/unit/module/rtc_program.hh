#pragma once

#include <hip/hiprtc.h>

#include "inspected_launch.hh"

namespace hip_cts {

inline hiprtcResult destroyRtcProgram(hiprtcProgram program) {
  return hiprtcDestroyProgram(&program);
}
HIP_CTS_GUARD(RtcProgramGuard, hiprtcProgram, destroyRtcProgram);

using RtcOptions = std::vector<const char*>;

struct RtcProgram : RtcProgramGuard {
  RtcProgram() = default;
  explicit RtcProgram(const char* source, const char* name = "source.cu") {
    HIPRTC_CHECK(hiprtcCreateProgram(out(), source, name, 0, nullptr, nullptr));
  }

  hiprtcResult tryToCompile(RtcOptions options = {}) const {
    return hiprtcCompileProgram(get(), options.size(), options.data());
  }

  void compile(const RtcOptions& options = {}) const {
    const hiprtcResult compiled = tryToCompile(options);
    INFO(log());
    HIPRTC_CHECK(compiled);
  }

  // As many bytes as hiprtcGetProgramLogSize asks for.
  std::string log() const { return read(hiprtcGetProgramLogSize, hiprtcGetProgramLog); }
  std::string code() const { return read(hiprtcGetCodeSize, hiprtcGetCode); }

  // Fails if the contents overrun the size.
  std::string read(hiprtcResult (*getSize)(hiprtcProgram, size_t*),
                   hiprtcResult (*getContents)(hiprtcProgram, char*)) const {
    size_t size = 0;
    HIPRTC_CHECK(getSize(get(), &size));
    std::string contents(size + 1, poisoned<char>());
    HIPRTC_CHECK(getContents(get(), contents.data()));
    REQUIRE(contents.back() == poisoned<char>());
    contents.pop_back();
    return contents;
  }
};

// Runs a kernel that takes an int* in one thread, and returns what it stored there.
inline int resultOfKernel(const void* image, const char* kernel = "answer") {
  Module module;
  HIP_CHECK(hipModuleLoadData(module.out(), image));
  const DeviceBuffer<int> result(1);
  int* address = result.data();
  void* parameters[] = {&address};
  HIP_CHECK(launchFunction(functionOf(module, kernel), {}, parameters));
  return result.download()[0];
}

// Ends the section unless the call returned this result.
inline void checkRtcResult(hiprtcResult result, hiprtcResult expected,
                           Place place = Place::here()) {
  if (result == expected) return pass(place);
  failNow(std::string("hipRTC returned ") + hiprtcGetErrorString(result) + ", expected " +
              hiprtcGetErrorString(expected),
          place);
}

}  // namespace hip_cts
