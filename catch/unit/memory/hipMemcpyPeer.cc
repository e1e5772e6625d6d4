#include "support/copy_table.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipMemcpyPeer_CopiesExactly, "[hipMemcpyPeer][multigpu]") {
  checkBlockingCopies({1, Routes::DeviceToDevice}, [](const Copy& copy) {
    HIP_CHECK(hipMemcpyPeer(copy.dst.first(), deviceOf(copy.dst.memory), copy.src.first(),
                            deviceOf(copy.src.memory), copy.extent.width));
  });
}

// Not captured: CUDA does not allow this call in a capture.
HIP_TEST_CASE(Unit_hipMemcpyPeerAsync_CopiesExactly, "[hipMemcpyPeerAsync][multigpu]") {
  const Stream stream(hipStreamNonBlocking);
  checkCopies({1, Routes::DeviceToDevice}, [&](const Copy& copy) {
    HIP_CHECK(hipMemcpyPeerAsync(copy.dst.first(), deviceOf(copy.dst.memory), copy.src.first(),
                                 deviceOf(copy.src.memory), copy.extent.width, stream));
    HIP_CHECK(hipStreamSynchronize(stream));
  });
}

HIP_TEST_CASE(Unit_hipMemcpyPeerAsync_FollowsItsStream, "[hipMemcpyPeerAsync][multigpu]") {
  const Allocation dst(Memory::Peer, 100);
  const Allocation src(Memory::Device, 100);
  const Stream stream(hipStreamNonBlocking);
  Gate{stream}.blocks([&] {
    HIP_CHECK(hipMemsetAsync(src.data(), 7, 100, stream));
    HIP_CHECK(hipMemcpyPeerAsync(dst.data(), 1, src.data(), 0, 100, stream));
  });
  checkBytes(dst.read(), Bytes(100, 7));
}

HIP_TEST_CASE(Unit_hipMemcpyPeer_RefusesAnUnknownDevice,
              "[hipMemcpyPeer][hipMemcpyPeerAsync][negative]") {
  const Allocation src(Memory::Device, patternBytes(64));
  const Allocation dst(Memory::Device, 64);
  const int unknown = deviceCount();
  HIP_CHECK_ERROR(hipMemcpyPeer(dst.data(), unknown, src.data(), 0, 64), hipErrorInvalidDevice);
  HIP_CHECK_ERROR(hipMemcpyPeerAsync(dst.data(), 0, src.data(), unknown, 64, nullptr),
                  hipErrorInvalidDevice);
  checkBytes(dst.read(), Bytes(64, kUntouched));
}
