#include "rtc_program.hh"

using namespace hip_cts;

namespace {

constexpr const char* kNamedSource = R"(
namespace outer {
__device__ int variable = 9;
__global__ void nested(int* out) { *out = variable; }
}
template <int N> __global__ void byValue(int* out) { *out = N; }
template <typename T> __global__ void byType(int* out) { *out = sizeof(T); }
template <typename A, typename B> struct Pair { A a; B b; };
extern "C" __global__ void unmangled(int* out) { *out = 1; }
)";

const char* loweredName(hiprtcProgram program, const char* expression) {
  const char* name = nullptr;
  HIPRTC_CHECK(hiprtcGetLoweredName(program, expression, &name));
  REQUIRE(name != nullptr);
  return name;
}

}  // namespace

// NVRTC, "Accessing Lowered Names": an expression is C++, and naming a template instantiates it.
HIP_TEST_CASE(Unit_hiprtcGetLoweredName_FindsTheInstance,
              "[hiprtcAddNameExpression][hiprtcGetLoweredName]") {
  struct Instance {
    const char* name;
    const char* expression;
    int result;
  };
  const Instance instances[] = {
      {"C linkage", "unmangled", 1},
      {"namespace", "outer::nested", 9},
      {"value", "byValue<3>", 3},
      {"address", "&byValue<4>", 4},
      {"arithmetic", "byValue<2 + 3>", 5},
      {"type", "byType<double>", 8},
      {"type of two words", "byType<unsigned short>", 2},
      {"nested template", "byType<Pair<int, char>>", 8},
  };
  const RtcProgram program(kNamedSource);
  for (const Instance& instance : instances) {
    HIPRTC_CHECK(hiprtcAddNameExpression(program, instance.expression));
  }
  program.compile();
  const std::string code = program.code();

  for (const Instance& instance : instances) {
    subcase(instance.name, [&] {
      const int result = resultOfKernel(code.data(), loweredName(program, instance.expression));
      CHECK(result == instance.result);
    });
  }
  subcase("never added", [&] {
    const char* name = nullptr;
    checkRtcResult(hiprtcGetLoweredName(program, "byValue<99>", &name),
                   HIPRTC_ERROR_NAME_EXPRESSION_NOT_VALID);
  });
  subcase("added too late", [&] {
    checkRtcResult(hiprtcAddNameExpression(program, "byValue<98>"),
                   HIPRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION);
  });
}

HIP_TEST_CASE(Unit_hiprtcGetLoweredName_FindsAVariable,
              "[hiprtcAddNameExpression][hiprtcGetLoweredName]") {
  const RtcProgram program(kNamedSource);
  HIPRTC_CHECK(hiprtcAddNameExpression(program, "&outer::variable"));
  program.compile();
  Module module;
  const std::string code = program.code();
  HIP_CHECK(hipModuleLoadData(module.out(), code.data()));

  hipDeviceptr_t address{};
  size_t bytes = 0;
  HIP_CHECK(hipModuleGetGlobal(&address, &bytes, module, loweredName(program, "&outer::variable")));
  int value = 0;
  HIP_CHECK(hipMemcpyDtoH(&value, address, sizeof(value)));
  CHECK(value == 9);
}

HIP_TEST_CASE(Unit_hiprtcGetLoweredName_InvalidUse,
              "[hiprtcAddNameExpression][hiprtcGetLoweredName][negative]") {
  const RtcProgram program(kNamedSource);
  const char* name = nullptr;
  subcase("null expression", [&] {
    checkRtcResult(hiprtcAddNameExpression(program, nullptr), HIPRTC_ERROR_INVALID_INPUT);
    checkRtcResult(hiprtcGetLoweredName(program, nullptr, &name), HIPRTC_ERROR_INVALID_INPUT);
  });
  subcase("asked too early", [&] {
    HIPRTC_CHECK(hiprtcAddNameExpression(program, "byValue<3>"));
    checkRtcResult(hiprtcGetLoweredName(program, "byValue<3>", &name),
                   HIPRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION);
  });
}
