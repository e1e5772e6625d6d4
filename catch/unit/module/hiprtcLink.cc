// Separately compiled bitcode is linked into a code object that runs.
#include <hip_test_scratch_file.hh>

#include "rtc_program.hh"

using namespace hip_cts;

#if HIP_CTS_HAS_RTC_LINKER
namespace {

HIP_CTS_GUARD(RtcLinker, hiprtcLinkState, hiprtcLinkDestroy);
#if HIP_CTS_HAS_RUNTIME_LINKER
HIP_CTS_GUARD(RuntimeLinker, hipLinkState_t, hipLinkDestroy);
#endif

constexpr const char* kCallerSource = R"(
extern __device__ int twice(int);
extern "C" __global__ void answer(int* out) { *out = twice(20 + blockDim.x); }
)";
constexpr const char* kCalleeSource = "__device__ int twice(int value) { return 2 * value; }";

std::string bitcodeOf(const char* source) {
  const RtcProgram program(source);
  program.compile({"-fgpu-rdc"});
  return program.read(hiprtcGetBitcodeSize, hiprtcGetBitcode);
}

}  // namespace
#endif

HIP_TEST_CASE(Unit_hiprtcLinkComplete_JoinsBitcode,
              "[hiprtcGetBitcode][hiprtcGetBitcodeSize][hiprtcLinkCreate][hiprtcLinkAddData]"
              "[hiprtcLinkAddFile][hiprtcLinkComplete][hiprtcLinkDestroy]") {
#if HIP_CTS_HAS_RTC_LINKER
  constexpr auto kBitcode = HIPRTC_JIT_INPUT_LLVM_BITCODE;
  std::string caller = bitcodeOf(kCallerSource);
  RtcLinker linker;
  const auto startWithCaller = [&] {
    HIPRTC_CHECK(hiprtcLinkCreate(0, nullptr, nullptr, linker.out()));
    HIPRTC_CHECK(hiprtcLinkAddData(linker, kBitcode, caller.data(), caller.size(), "caller", 0,
                                   nullptr, nullptr));
  };
  void* image = nullptr;
  size_t size = 0;
  subcase("from memory and from a file", [&] {
    const ScratchFile callee(bitcodeOf(kCalleeSource));
    startWithCaller();
    HIPRTC_CHECK(hiprtcLinkAddFile(linker, kBitcode, callee.path(), 0, nullptr, nullptr));
    HIPRTC_CHECK(hiprtcLinkComplete(linker, &image, &size));
    CHECK(resultOfKernel(std::string(static_cast<char*>(image), size).data()) == 42);
    HIPRTC_CHECK(hiprtcLinkDestroy(linker.release()));
  });
  subcase("undefined function", [&] {
    startWithCaller();
    checkRtcResult(hiprtcLinkComplete(linker, &image, &size), HIPRTC_ERROR_LINKING);
  });
  subcase("missing file", [&] {
    startWithCaller();
    const std::string path = codeObjectPath("inspect") + ".missing";
    checkRtcResult(hiprtcLinkAddFile(linker, kBitcode, path.c_str(), 0, nullptr, nullptr),
                   HIPRTC_ERROR_PROGRAM_CREATION_FAILURE);
  });
#else
  HIP_CTS_SKIP_ABSENT("hiprtcLinkCreate");
#endif
}

// linker_types.h lists LLVM bitcode among the inputs.
HIP_TEST_CASE(Unit_hipLinkComplete_JoinsBitcode,
              "[hipLinkCreate][hipLinkAddData][hipLinkAddFile][hipLinkComplete][hipLinkDestroy]") {
#if HIP_CTS_HAS_RUNTIME_LINKER
  RuntimeLinker linker;
  void* image = nullptr;
  size_t size = 0;
  subcase("from memory and from a file", [&] {
    std::string caller = bitcodeOf(kCallerSource);
    HIP_CHECK(hipLinkCreate(0, nullptr, nullptr, linker.out()));
    HIP_CHECK(hipLinkAddData(linker, hipJitInputLLVMBitcode, caller.data(), caller.size(), "caller",
                             0, nullptr, nullptr));
    const ScratchFile callee(bitcodeOf(kCalleeSource));
    HIP_CHECK(hipLinkAddFile(linker, hipJitInputLLVMBitcode, callee.path(), 0, nullptr, nullptr));
    HIP_CHECK(hipLinkComplete(linker, &image, &size));
    CHECK(resultOfKernel(image) == 42);
  });
  subcase("missing file", [&] {
    const std::string path = codeObjectPath("inspect") + ".missing";
    HIP_CHECK(hipLinkCreate(0, nullptr, nullptr, linker.out()));
    HIP_CHECK_ERROR(hipLinkAddFile(linker, hipJitInputSpirv, path.c_str(), 0, nullptr, nullptr),
                    hipErrorInvalidConfiguration);
  });
  subcase("nowhere to put the result", [&] {
    HIP_CHECK_ERROR(hipLinkCreate(0, nullptr, nullptr, nullptr), hipErrorInvalidValue);
    HIP_CHECK(hipLinkCreate(0, nullptr, nullptr, linker.out()));
    HIP_CHECK_ERROR(hipLinkComplete(linker, nullptr, &size), hipErrorInvalidValue);
  });
#else
  HIP_CTS_SKIP_ABSENT("hipLinkCreate");
#endif
}
