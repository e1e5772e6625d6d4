// Fills in two and three dimensions.
#include "support/fill_table.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipMemset2D_FillsExactly, "[hipMemset2D][hipMemset2D_spt]") {
  subcase("plain", [] {
    checkBlockingFills({2}, [](const Fill& fill) {
      HIP_CHECK(hipMemset2D(fill.dst.first(), fill.dst.pitch, fill.value, fill.extent.width,
                            fill.extent.height));
    });
  });
  subcase("spt", [] {
    checkBlockingFills({2}, [](const Fill& fill) {
      HIP_CHECK(hipMemset2D_spt(fill.dst.first(), fill.dst.pitch, fill.value, fill.extent.width,
                                fill.extent.height));
    });
  });
}

HIP_TEST_CASE(Unit_hipMemset2DAsync_FillsExactly, "[hipMemset2DAsync][hipMemset2DAsync_spt]") {
  subcase("plain", [] {
    checkAsyncFills({2}, [](const Fill& fill, hipStream_t stream) {
      HIP_CHECK(hipMemset2DAsync(fill.dst.first(), fill.dst.pitch, fill.value, fill.extent.width,
                                 fill.extent.height, stream));
    });
  });
  subcase("spt", [] {
    checkAsyncFills({2}, [](const Fill& fill, hipStream_t stream) {
      HIP_CHECK(hipMemset2DAsync_spt(fill.dst.first(), fill.dst.pitch, fill.value,
                                     fill.extent.width, fill.extent.height, stream));
    });
  });
}

HIP_TEST_CASE(Unit_hipMemset3D_FillsExactly, "[hipMemset3D][hipMemset3D_spt]") {
  subcase("plain", [] {
    checkBlockingFills({3}, [](const Fill& fill) {
      HIP_CHECK(hipMemset3D(fill.pitched(), fill.value, fill.pitchedExtent()));
    });
  });
  subcase("spt", [] {
    checkBlockingFills({3}, [](const Fill& fill) {
      HIP_CHECK(hipMemset3D_spt(fill.pitched(), fill.value, fill.pitchedExtent()));
    });
  });
}

HIP_TEST_CASE(Unit_hipMemset3DAsync_FillsExactly, "[hipMemset3DAsync][hipMemset3DAsync_spt]") {
  subcase("plain", [] {
    checkAsyncFills({3}, [](const Fill& fill, hipStream_t stream) {
      HIP_CHECK(hipMemset3DAsync(fill.pitched(), fill.value, fill.pitchedExtent(), stream));
    });
  });
  subcase("spt", [] {
    checkAsyncFills({3}, [](const Fill& fill, hipStream_t stream) {
      HIP_CHECK(hipMemset3DAsync_spt(fill.pitched(), fill.value, fill.pitchedExtent(), stream));
    });
  });
}
