#include "support/copy_table.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipMemcpy2D_CopiesExactly, "[hipMemcpy2D][hipMemcpy2D_spt]") {
  subcase("plain", [] {
    checkBlockingCopies({2}, [](const Copy& copy) {
      HIP_CHECK(hipMemcpy2D(copy.dst.first(), copy.dst.pitch, copy.src.first(), copy.src.pitch,
                            copy.extent.width, copy.extent.height, copy.kind));
    });
  });
  subcase("spt", [] {
    checkBlockingCopies({2}, [](const Copy& copy) {
      HIP_CHECK(hipMemcpy2D_spt(copy.dst.first(), copy.dst.pitch, copy.src.first(), copy.src.pitch,
                                copy.extent.width, copy.extent.height, copy.kind));
    });
  });
}

HIP_TEST_CASE(Unit_hipMemcpy2DAsync_CopiesExactly, "[hipMemcpy2DAsync][hipMemcpy2DAsync_spt]") {
  subcase("plain", [] {
    checkAsyncCopies({2}, [](const Copy& copy, hipStream_t stream) {
      HIP_CHECK(hipMemcpy2DAsync(copy.dst.first(), copy.dst.pitch, copy.src.first(), copy.src.pitch,
                                 copy.extent.width, copy.extent.height, copy.kind, stream));
    });
  });
  subcase("spt", [] {
    checkAsyncCopies({2}, [](const Copy& copy, hipStream_t stream) {
      HIP_CHECK(hipMemcpy2DAsync_spt(copy.dst.first(), copy.dst.pitch, copy.src.first(),
                                     copy.src.pitch, copy.extent.width, copy.extent.height,
                                     copy.kind, stream));
    });
  });
}

// cudaMemcpy2D: the width must not exceed either pitch.
HIP_TEST_CASE(Unit_hipMemcpy2D_RefusesInvalidCopies, "[hipMemcpy2D][negative]") {
  const Allocation src(Memory::Pageable, patternBytes(1024));
  const Allocation dst(Memory::Device, 256);
  const auto copy = [&](size_t dstPitch, size_t srcPitch) {
    return hipMemcpy2D(dst.data(), dstPitch, src.data(), srcPitch, 32, 2, hipMemcpyHostToDevice);
  };
  subcase("narrow destination", [&] { HIP_CHECK_ERROR(copy(31, 32), hipErrorInvalidPitchValue); });
  subcase("narrow source", [&] { HIP_CHECK_ERROR(copy(32, 31), hipErrorInvalidPitchValue); });

  checkBytes(dst.read(), Bytes(256, kUntouched));
}
