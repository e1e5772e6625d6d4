#include "support/allocation.hh"

using namespace hip_cts;

// Each call would write outside an allocation of 256 bytes. One that is wrongly accepted must never
// run, so the child ends with its stream still held.
HIP_TEST_CASE(
    Unit_hipMemcpyAsync_RefusesToOverrun,
    "[hipMemcpyAsync][hipMemcpy2DAsync][hipMemcpy3DAsync][hipMemsetAsync][hipMemsetD32Async]"
    "[hipMemset2DAsync][hipMemset3DAsync][negative]") {
  childSubcase("held", [] {
    static const Allocation src(Memory::Device, 1024);
    static const Allocation dst(Memory::Device, 256);
    static const Stream stream;
    static const Gate gate(stream);
    const auto checkInvalid = [](const char* name, hipError_t (*call)()) {
      subcase(name, [&] { HIP_CHECK_ERROR(call(), hipErrorInvalidValue); });
    };
    checkInvalid("null address", [] { return hipMemsetAsync(nullptr, 1, 4, stream); });
    checkInvalid("fill of bytes", [] { return hipMemsetAsync(dst.data() + 1, 1, 256, stream); });
    checkInvalid("fill of words",
                 [] { return hipMemsetD32Async(driverHandle(dst.data()), 1, 65, stream); });
    checkInvalid("fill of rows", [] { return hipMemset2DAsync(dst.data(), 64, 1, 16, 5, stream); });
    checkInvalid("fill of slices", [] {
      return hipMemset3DAsync({dst.data(), 32, 16, 2}, 1, {16, 2, 5}, stream);
    });
    checkInvalid("copy of bytes", [] {
      return hipMemcpyAsync(dst.data() + 1, src.data(), 256, hipMemcpyDeviceToDevice, stream);
    });
    checkInvalid("copy of rows", [] {
      return hipMemcpy2DAsync(dst.data(), 64, src.data(), 32, 32, 5, hipMemcpyDeviceToDevice,
                              stream);
    });
    checkInvalid("copy of slices", [] {
      hipMemcpy3DParms copy{};
      copy.srcPtr = {src.data(), 16, 16, 4};
      copy.dstPtr = {dst.data(), 16, 16, 4};
      copy.dstPos.z = 1;
      copy.extent = {16, 4, 4};
      copy.kind = hipMemcpyDeviceToDevice;
      return hipMemcpy3DAsync(&copy, stream);
    });
  });
}
