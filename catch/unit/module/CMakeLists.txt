hip_cts_add_test(NAME ModuleTest
  SOURCES kernels.cc
  HOST_SOURCES
    hipExtLaunchMultiKernelMultiDevice.cc
    hipFuncGetAttributes.cc
    hipFuncSetAttribute.cc
    hipKernelNameRef.cc
    hipModuleGetGlobal.cc
    hipModuleLaunchKernel.cc
    hipModuleLoad.cc
    hipOccupancy.cc
    hiprtcCompileProgram.cc
    hiprtcGetLoweredName.cc
    hiprtcLink.cc
    launch.cc
    launch_forms.cc
  LIBRARIES hip_cts::rtc)

hip_cts_add_code_object(TEST ModuleTest NAME inspect SOURCE code_object.cc
  DEPENDS inspection.hh inspection_kernels.hh)
hip_cts_add_probe(TEST ModuleTest NAME block_size_with_flags
  SOURCE probes/block_size_with_flags.cc)
