#include "support/copy_table.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipMemcpy3D_CopiesExactly, "[hipMemcpy3D][hipMemcpy3D_spt]") {
  subcase("plain", [] {
    checkBlockingCopies({3}, [](const Copy& copy) {
      const hipMemcpy3DParms parameters = copy.parameters3D();
      HIP_CHECK(hipMemcpy3D(&parameters));
    });
  });
  subcase("spt", [] {
    checkBlockingCopies({3}, [](const Copy& copy) {
      const hipMemcpy3DParms parameters = copy.parameters3D();
      HIP_CHECK(hipMemcpy3D_spt(&parameters));
    });
  });
}

HIP_TEST_CASE(Unit_hipMemcpy3DAsync_CopiesExactly, "[hipMemcpy3DAsync][hipMemcpy3DAsync_spt]") {
  subcase("plain", [] {
    checkAsyncCopies({3}, [](const Copy& copy, hipStream_t stream) {
      const hipMemcpy3DParms parameters = copy.parameters3D();
      HIP_CHECK(hipMemcpy3DAsync(&parameters, stream));
    });
  });
  subcase("spt", [] {
    checkAsyncCopies({3}, [](const Copy& copy, hipStream_t stream) {
      const hipMemcpy3DParms parameters = copy.parameters3D();
      HIP_CHECK(hipMemcpy3DAsync_spt(&parameters, stream));
    });
  });
}

// cudaMemcpy3D: each side names an object, whose rows must be wide enough.
HIP_TEST_CASE(Unit_hipMemcpy3D_RefusesInvalidCopies, "[hipMemcpy3D][negative]") {
  const Allocation src(Memory::Pageable, patternBytes(1024));
  const Allocation dst(Memory::Device, 256);
  const auto checkRefusedAfter = [&](const char* name, void (*spoil)(hipMemcpy3DParms&)) {
    subcase(name, [&] {
      hipMemcpy3DParms parameters{};
      parameters.srcPtr = {src.data(), 16, 16, 4};
      parameters.dstPtr = {dst.data(), 16, 16, 4};
      parameters.extent = {16, 4, 4};
      parameters.kind = hipMemcpyHostToDevice;
      spoil(parameters);
      HIP_CHECK_REFUSED(hipMemcpy3D(&parameters));
    });
  };
  checkRefusedAfter("no source", [](hipMemcpy3DParms& copy) { copy.srcPtr.ptr = nullptr; });
  checkRefusedAfter("wider than the pitch", [](hipMemcpy3DParms& copy) { copy.extent.width = 17; });

  checkBytes(dst.read(), Bytes(256, kUntouched));
}
