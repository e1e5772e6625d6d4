if(HIP_PLATFORM STREQUAL "amd")
  hip_cts_add_code_object(TEST TextureTest NAME references SOURCE api/reference_module.cc
    DEPENDS api/reference_kernel.hh api/kernels.hh)
endif()

foreach(probe external_mipmap linear_width reference_mipmap)
  string(TOUPPER ${probe} definition)
  hip_cts_add_probe(TEST TextureTest NAME ${probe} SOURCE api/link_probes.cc HOST_ONLY
    DEFINITIONS ${definition})
endforeach()
