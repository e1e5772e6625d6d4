// The driver-style copies in two and three dimensions.
#include "support/copy_table.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipMemcpyParam2D_CopiesExactly, "[hipMemcpyParam2D]") {
  checkBlockingCopies({2}, [](const Copy& copy) {
    const hip_Memcpy2D parameters = copy.driverParameters2D();
    HIP_CHECK(hipMemcpyParam2D(&parameters));
  });
}

HIP_TEST_CASE(Unit_hipMemcpyParam2DAsync_CopiesExactly, "[hipMemcpyParam2DAsync]") {
  checkAsyncCopies({2}, [](const Copy& copy, hipStream_t stream) {
    const hip_Memcpy2D parameters = copy.driverParameters2D();
    HIP_CHECK(hipMemcpyParam2DAsync(&parameters, stream));
  });
}

HIP_TEST_CASE(Unit_hipDrvMemcpy2DUnaligned_CopiesExactly, "[hipDrvMemcpy2DUnaligned]") {
  checkBlockingCopies({2}, [](const Copy& copy) {
    const hip_Memcpy2D parameters = copy.driverParameters2D();
    HIP_CHECK(hipDrvMemcpy2DUnaligned(&parameters));
  });
}

HIP_TEST_CASE(Unit_hipDrvMemcpy3D_CopiesExactly, "[hipDrvMemcpy3D]") {
  checkBlockingCopies({3}, [](const Copy& copy) {
    const HIP_MEMCPY3D parameters = copy.driverParameters3D();
    HIP_CHECK(hipDrvMemcpy3D(&parameters));
  });
}

HIP_TEST_CASE(Unit_hipDrvMemcpy3DAsync_CopiesExactly, "[hipDrvMemcpy3DAsync]") {
  checkAsyncCopies({3}, [](const Copy& copy, hipStream_t stream) {
    const HIP_MEMCPY3D parameters = copy.driverParameters3D();
    HIP_CHECK(hipDrvMemcpy3DAsync(&parameters, stream));
  });
}

// The argument points to const, so a caller may keep it in read-only memory or reuse it.
HIP_TEST_CASE(Unit_hipDrvMemcpy3D_LeavesItsArgumentAlone, "[hipDrvMemcpy3D]") {
  const Allocation src(Memory::Pinned, arenaSize());
  const Allocation dst(Memory::Device, arenaSize());
  const Shape shape = sampleShape(3);
  const Copy copy{{dst, shape, shape.dst}, {src, shape, shape.src}, shape.extent, hipMemcpyDefault};
  HIP_MEMCPY3D parameters = copy.driverParameters3D();

  HIP_CHECK(hipDrvMemcpy3D(&parameters));
  CHECK(parameters.srcMemoryType == kDriverUnifiedMemory);
  CHECK(parameters.srcHost == nullptr);
}
