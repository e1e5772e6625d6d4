#include "constants/rtc.hh"

#include <fmt/core.h>
#include <hip/hiprtc.h>

#include <hip_test_guards.hh>

namespace hip_cts::constants {
namespace {

void destroyProgram(hiprtcProgram program) { static_cast<void>(hiprtcDestroyProgram(&program)); }

using Program = Guard<hiprtcProgram, destroyProgram>;

bool compiles(Program& program, const std::string& source) {
  HIPRTC_CHECK(
      hiprtcCreateProgram(program.out(), source.c_str(), "constants.hip", 0, nullptr, nullptr));
  const char* options[] = {"-std=c++17"};
  return hiprtcCompileProgram(program, 1, options) == HIPRTC_SUCCESS;
}

std::string logOf(hiprtcProgram program) {
  size_t size = 0;
  HIPRTC_CHECK(hiprtcGetProgramLogSize(program, &size));
  std::string log(size, '\0');
  HIPRTC_CHECK(hiprtcGetProgramLog(program, log.data()));
  return log;
}

Module load(hiprtcProgram program) {
  size_t size = 0;
  HIPRTC_CHECK(hiprtcGetCodeSize(program, &size));
  std::string code(size, '\0');
  HIPRTC_CHECK(hiprtcGetCode(program, code.data()));
  Module module;
  HIP_CHECK(hipModuleLoadData(module.out(), code.data()));
  return module;
}

}  // namespace

bool rtcFinds(const std::string& header) {
  Program program;
  return compiles(program, fmt::format("#if !__has_include(<{}>)\n#error\n#endif\n"
                                       "__global__ void nothing() {{}}\n",
                                       header));
}

std::vector<Reading> readUnderRtc(const std::string& preamble,
                                  const std::vector<const char*>& expressions) {
  std::string source = fmt::format("{}\nnamespace constants {{\n{}\n", preamble, kReadingSource);
  source += "extern \"C\" __global__ void readAll(Reading* readings) {\n";
  for (const char* expression : expressions) {
    source += fmt::format("  *readings++ = read({});\n", expression);
  }
  source += "}\n}\n";

  Program program;
  constexpr size_t kLogShown = 1000;
  if (!compiles(program, source)) {
    failNow("does not compile under hipRTC:\n" + logOf(program).substr(0, kLogShown));
  }
  const Module module = load(program);
  hipFunction_t kernel = nullptr;
  HIP_CHECK(hipModuleGetFunction(&kernel, module, "readAll"));
  const DeviceBuffer<Reading> readings(expressions.size());
  Reading* pointer = readings.data();
  void* arguments[] = {&pointer};
  HIP_CHECK(hipModuleLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, nullptr, arguments, nullptr));
  finishLaunch();
  return readings.download();
}

}  // namespace hip_cts::constants
