#include <hip_test_gate.hh>
#include <hip_test_scratch_file.hh>
#include <hip_test_threads.hh>

#include "rtc_program.hh"

using namespace hip_cts;

namespace {

constexpr const char* kAnswerSource = R"(
extern "C" __global__ void answer(int* out) { *out = ANSWER; }
)";

bool mentions(const std::string& log, const char* text) { return log.find(text) != log.npos; }

std::string rtcArchitecture(const hipDeviceProp_t& device) {
  if (kRtcTakesGcnArchName) return device.gcnArchName;
  return "compute_" + std::to_string(device.major * 10 + device.minor);
}

}  // namespace

// Built-in variables, vector types, shared memory, atomics and math need no include.
HIP_TEST_CASE(Unit_hiprtcCompileProgram_TheCodeRuns,
              "[hiprtcCreateProgram][hiprtcCompileProgram][hiprtcGetCodeSize][hiprtcGetCode]"
              "[hiprtcDestroyProgram][smoke]") {
  RtcProgram program(R"(
    extern "C" __global__ void answer(int* out) {
      __shared__ int sum;
      sum = threadIdx.x;
      __syncthreads();
      const int2 terms = make_int2(blockDim.x, __popc(6u * gridDim.x));
      atomicAdd(&sum, 100 * terms.x + 10 * terms.y + static_cast<int>(floorf(3.5f * blockDim.y)));
      *out = sum;
    })");
  program.compile();
  const std::string code = program.code();
  hiprtcProgram handle = program.release();
  HIPRTC_CHECK(hiprtcDestroyProgram(&handle));
  CHECK(resultOfKernel(code.data()) == 123);
}

HIP_TEST_CASE(Unit_hiprtcCreateProgram_HeadersAndOptions,
              "[hiprtcCreateProgram][hiprtcCompileProgram]") {
  const char* names[] = {"outer.h", "inner.h"};
  const char* headers[] = {"#include \"inner.h\"\nconstexpr int kOuter = 10 * kInner;",
                           "constexpr int kInner = FROM_OPTION;"};
  const char* source = R"(
    #include "outer.h"
    static_assert(__cplusplus == 201402L, "-std was ignored");
    extern "C" __global__ void answer(int* out) { *out = kOuter + FLAG; })";
  RtcProgram program;
  HIPRTC_CHECK(hiprtcCreateProgram(program.out(), source, nullptr, 2, headers, names));
  program.compile({"-DFROM_OPTION=7", "-DFLAG", "-std=c++14"});
  CHECK(resultOfKernel(program.code().data()) == 71);
}

HIP_TEST_CASE(Unit_hiprtcCompileProgram_ArchitectureAndIncludePath, "[hiprtcCompileProgram]") {
  hipDeviceProp_t properties{};
  HIP_CHECK(hipGetDeviceProperties(&properties, 0));
  const ScratchFile header("#define ANSWER 6\n");
  const std::filesystem::path path = header.path();
  const std::string source = "#include \"" + path.filename().string() + '"' + kAnswerSource;
  const std::string includePath = "-I" + path.parent_path().string();
  const std::string architecture = "--gpu-architecture=" + rtcArchitecture(properties);

  const RtcProgram program(source.c_str());
  program.compile({includePath.c_str(), architecture.c_str()});
  CHECK(resultOfKernel(program.code().data()) == 6);
}

HIP_TEST_CASE(Unit_hiprtcCompileProgram_FromTwoThreads, "[hiprtcCompileProgram]") {
  const auto compileTwo = [](const std::function<void(int thread)>& beforehand) {
    const RtcProgram programs[] = {RtcProgram(kAnswerSource), RtcProgram(kAnswerSource)};
    const char* options[] = {"-DANSWER=1", "-DANSWER=2"};
    onThreads(2, [&](int thread) {
      beforehand(thread);
      REQUIRE_THREAD(programs[thread].tryToCompile({options[thread]}) == HIPRTC_SUCCESS);
    });
    CHECK(resultOfKernel(programs[0].code().data()) == 1);
    CHECK(resultOfKernel(programs[1].code().data()) == 2);
  };
  const auto useHip = [](int) { HIP_CHECK_THREAD(hipSetDevice(0)); };
  subcase("both have used HIP", [&] { compileTwo(useHip); });
  // The newcomer has to arrive during the other's compilation, which a busy host can upset.
  subcase("one is new to HIP", [&] {
    for (int round = 0; round < 4; ++round) {
      compileTwo([&](int thread) { thread == 0 ? useHip(thread) : giveHeadStart(); });
    }
  });
}

HIP_TEST_CASE(Unit_hiprtcGetProgramLog_ExplainsAnError,
              "[hiprtcGetProgramLog][hiprtcGetProgramLogSize][hiprtcCompileProgram][negative]") {
  const RtcProgram program(kAnswerSource, "named_by_the_caller.cu");
  checkRtcResult(program.tryToCompile(), HIPRTC_ERROR_COMPILATION);
  const std::string log = program.log();
  subcase("names the cause", [&] { CHECK(mentions(log, "ANSWER")); });
  subcase("names the source", [&] { CHECK(mentions(log, "named_by_the_caller.cu")); });
}

HIP_TEST_CASE(Unit_hiprtcGetProgramLog_KeepsWarnings, "[hiprtcGetProgramLog]") {
  const RtcProgram program(R"(
    #warning mind_the_gap
    extern "C" __global__ void answer(int* out) { *out = 4; })");
  program.compile();
  CHECK(mentions(program.log(), "mind_the_gap"));
  CHECK(resultOfKernel(program.code().data()) == 4);
}

HIP_TEST_CASE(Unit_hiprtcCompileProgram_UnknownOption, "[hiprtcCompileProgram][negative]") {
  const RtcProgram program(kAnswerSource);
  const hiprtcResult result = program.tryToCompile({"-DANSWER=1", "--no-such-option"});
  CHECK((result == HIPRTC_ERROR_INVALID_OPTION || result == HIPRTC_ERROR_COMPILATION));
  CHECK(mentions(program.log(), "no-such-option"));
}

// hiprtc.h: any invalid input gives HIPRTC_ERROR_INVALID_INPUT or HIPRTC_ERROR_INVALID_PROGRAM.
HIP_TEST_CASE(Unit_hiprtcCreateProgram_InvalidArguments,
              "[hiprtcCreateProgram][hiprtcDestroyProgram][negative]") {
  const auto checkInvalid = [](hiprtcResult result) {
    if (result == HIPRTC_ERROR_INVALID_PROGRAM) return pass();
    checkRtcResult(result, HIPRTC_ERROR_INVALID_INPUT);
  };
  RtcProgram program;
  subcase("nowhere to put it", [&] {
    checkInvalid(hiprtcCreateProgram(nullptr, kAnswerSource, "a.cu", 0, nullptr, nullptr));
  });
  subcase("no source", [&] {
    checkInvalid(hiprtcCreateProgram(program.out(), nullptr, "a.cu", 0, nullptr, nullptr));
  });
  subcase("negative header count", [&] {
    checkInvalid(hiprtcCreateProgram(program.out(), kAnswerSource, "a.cu", -1, nullptr, nullptr));
  });
  subcase("missing headers", [&] {
    checkInvalid(hiprtcCreateProgram(program.out(), kAnswerSource, "a.cu", 1, nullptr, nullptr));
  });
  subcase("nothing to destroy", [&] { checkInvalid(hiprtcDestroyProgram(nullptr)); });
}

// hiprtc.h: the text is the name of the result. NVRTC's has another prefix.
HIP_TEST_CASE(Unit_hiprtcGetErrorString_NamesTheResult, "[hiprtcGetErrorString]") {
  const std::pair<hiprtcResult, const char*> results[] = {
      {HIPRTC_SUCCESS, "RTC_SUCCESS"},
      {HIPRTC_ERROR_OUT_OF_MEMORY, "RTC_ERROR_OUT_OF_MEMORY"},
      {HIPRTC_ERROR_PROGRAM_CREATION_FAILURE, "RTC_ERROR_PROGRAM_CREATION_FAILURE"},
      {HIPRTC_ERROR_INVALID_INPUT, "RTC_ERROR_INVALID_INPUT"},
      {HIPRTC_ERROR_INVALID_PROGRAM, "RTC_ERROR_INVALID_PROGRAM"},
      {HIPRTC_ERROR_INVALID_OPTION, "RTC_ERROR_INVALID_OPTION"},
      {HIPRTC_ERROR_COMPILATION, "RTC_ERROR_COMPILATION"},
      {HIPRTC_ERROR_BUILTIN_OPERATION_FAILURE, "RTC_ERROR_BUILTIN_OPERATION_FAILURE"},
      {HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION, "EXPRESSIONS_AFTER_COMPILATION"},
      {HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION, "NAMES_BEFORE_COMPILATION"},
      {HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID, "RTC_ERROR_NAME_EXPRESSION_NOT_VALID"},
      {HIPRTC_ERROR_INTERNAL_ERROR, "RTC_ERROR_INTERNAL_ERROR"},
  };
  for (const auto& [result, ending] : results) {
    const char* text = hiprtcGetErrorString(result);
    REQUIRE(text != nullptr);
    CAPTURE(text);
    CHECK(std::string_view(text).ends_with(ending));
  }
}

// hiprtc.h and NVRTC both have a text for a value that is no result.
HIP_TEST_CASE(Unit_hiprtcGetErrorString_UnknownResult, "[hiprtcGetErrorString][negative]") {
  CHECK(hiprtcGetErrorString(static_cast<hiprtcResult>(15)) != nullptr);
}

HIP_TEST_CASE(Unit_hiprtcVersion_IsReported, "[hiprtcVersion]") {
  int major = -1;
  int minor = -1;
  HIPRTC_CHECK(hiprtcVersion(&major, &minor));
  CHECK(major > 0);
  CHECK(minor >= 0);
  checkRtcResult(hiprtcVersion(nullptr, nullptr), HIPRTC_ERROR_INVALID_INPUT);
}
