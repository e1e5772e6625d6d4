# These instantiate every overload, which an edit to another file should not have to wait for.
set(kernels fetch/object_kernels.cc fetch/reference_kernels.cc)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

hip_cts_add_test(NAME TextureTest ONE_QUEUE
  SOURCES ${kernels} api/kernels.cc fetch/argument_use.cc
  HOST_SOURCES
    api/array_allocation.cc
    api/array_copies.cc
    api/array_queries.cc
    api/channel_descriptors.cc
    api/copy_calls.cc
    api/fixtures.cc
    api/mipmapped_arrays.cc
    api/object_creation.cc
    api/object_getters.cc
    api/object_lifetime.cc
    api/object_styles.cc
    api/reference_binding.cc
    api/reference_resources.cc
    api/reference_settings.cc
    fetch/configuration.cc
    fetch/device_texture.cc
    fetch/fetch_checker.cc
    fetch/formats.cc
    fetch/mipmaps.cc
    fetch/resource.cc
    fetch/resources.cc
    fetch/samplers.cc
    fetch/sizes.cc
  LIBRARIES hip_cts::texture_judge)

if(HIP_PLATFORM STREQUAL "amd")
  hip_cts_add_code_object(TEST TextureTest NAME references SOURCE api/reference_module.cc
    DEPENDS api/reference_kernel.hh api/kernels.hh)
endif()

foreach(probe external_mipmap linear_width reference_mipmap)
  string(TOUPPER ${probe} definition)
  hip_cts_add_probe(TEST TextureTest NAME ${probe} SOURCE api/link_probes.cc HOST_ONLY
    DEFINITIONS ${definition})
endforeach()
foreach(function tex2DLayered tex2Dgather)
  hip_cts_add_probe(TEST TextureTest NAME ${function}_pointer SOURCE fetch/pointer_probe.cc
    DEFINITIONS FUNCTION=${function} LIBRARIES hip_cts::texture_judge)
endforeach()
hip_cts_add_probe(TEST TextureTest NAME fetch_signed_char SOURCE fetch/signed_char_probe.cc
  LIBRARIES hip_cts::texture_judge)
