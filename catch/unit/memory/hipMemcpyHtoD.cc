#include "support/copy_table.hh"

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipMemcpyHtoD_CopiesExactly, "[hipMemcpyHtoD]") {
  checkBlockingCopies({1, Routes::HostToDevice}, [](const Copy& copy) {
    HIP_CHECK(hipMemcpyHtoD(driverHandle(copy.dst.first()), copy.src.first(), copy.extent.width));
  });
}

HIP_TEST_CASE(Unit_hipMemcpyDtoH_CopiesExactly, "[hipMemcpyDtoH]") {
  checkBlockingCopies({1, Routes::DeviceToHost}, [](const Copy& copy) {
    HIP_CHECK(hipMemcpyDtoH(copy.dst.first(), driverHandle(copy.src.first()), copy.extent.width));
  });
}

HIP_TEST_CASE(Unit_hipMemcpyDtoD_CopiesExactly, "[hipMemcpyDtoD]") {
  checkBlockingCopies({1, Routes::DeviceToDevice}, [](const Copy& copy) {
    HIP_CHECK(hipMemcpyDtoD(driverHandle(copy.dst.first()), driverHandle(copy.src.first()),
                            copy.extent.width));
  });
}

HIP_TEST_CASE(Unit_hipMemcpyHtoDAsync_CopiesExactly, "[hipMemcpyHtoDAsync]") {
  checkAsyncCopies({1, Routes::HostToDevice}, [](const Copy& copy, hipStream_t stream) {
    HIP_CHECK(hipMemcpyHtoDAsync(driverHandle(copy.dst.first()), copy.src.first(),
                                 copy.extent.width, stream));
  });
}

HIP_TEST_CASE(Unit_hipMemcpyDtoHAsync_CopiesExactly, "[hipMemcpyDtoHAsync]") {
  checkAsyncCopies({1, Routes::DeviceToHost}, [](const Copy& copy, hipStream_t stream) {
    HIP_CHECK(hipMemcpyDtoHAsync(copy.dst.first(), driverHandle(copy.src.first()),
                                 copy.extent.width, stream));
  });
}

HIP_TEST_CASE(Unit_hipMemcpyDtoDAsync_CopiesExactly, "[hipMemcpyDtoDAsync]") {
  checkAsyncCopies({1, Routes::DeviceToDevice}, [](const Copy& copy, hipStream_t stream) {
    HIP_CHECK(hipMemcpyDtoDAsync(driverHandle(copy.dst.first()), driverHandle(copy.src.first()),
                                 copy.extent.width, stream));
  });
}
