// Cases that need the device compiler. Like the other specimens, many are meant to fail.
#include <hip_test_checkers.hh>

using namespace hip_cts;

namespace {

__global__ void writeIndices(int* out, unsigned count) {
  if (threadIdx.x < count) out[threadIdx.x] = static_cast<int>(threadIdx.x);
}

void checkIndices(unsigned written) {
  const DeviceBuffer<int> out(4);
  writeIndices<<<1, 4>>>(out.data(), written);
  finishLaunch();
  checkEqual(out.download(), std::vector{0, 1, 2, 3});
}

}  // namespace

HIP_TEST_CASE(Kernel_Writes, "[__underscore][smoke]") { checkIndices(4); }
HIP_TEST_CASE(Kernel_WritesNothing) { checkIndices(0); }

HIP_TEST_CASE(Kernel_InCodeObject) {
  Module module;
  hipFunction_t function = nullptr;
  HIP_CHECK(hipModuleLoad(module.out(), codeObjectPath("kernel").c_str()));
  HIP_CHECK(hipModuleGetFunction(&function, module, "store"));
}

HIP_TEST_CASE(Probe) {
  for (const char* name : {"builds", "uncompilable", "unlinkable"}) {
    subcase(name, [&] {
      const DeviceBuffer<int> out(1);
      probe<void(int*)>(name)(out.data());
      finishLaunch();
      CHECK(out.download()[0] == 7);
    });
  }
}
