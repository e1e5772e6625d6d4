hip_cts_add_test(NAME CooperativeTest
  SOURCES kernels.cc
  HOST_SOURCES groups.cc hipLaunchCooperativeKernel.cc hipLaunchCooperativeKernelMultiDevice.cc)

if(HIP_CTS_HIP_VERSION VERSION_GREATER_EQUAL 5.5)
  hip_cts_add_code_object(TEST CooperativeTest NAME relay SOURCE kernels.cc DEPENDS kernels.hh
    OPTIONS -DHIP_CTS_CODE_OBJECT)
endif()
