set(kernels fetch/object_kernels.cc fetch/reference_kernels.cc)
# These instantiate every overload, which an edit to another file should not have to wait for.
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

list(APPEND TEXTURE_SOURCES ${kernels} fetch/argument_use.cc)
list(APPEND TEXTURE_HOST_SOURCES
  fetch/configuration.cc fetch/device_texture.cc fetch/fetch_checker.cc fetch/resource.cc
  fetch/formats.cc fetch/mipmaps.cc fetch/resources.cc fetch/samplers.cc fetch/sizes.cc)
list(APPEND TEXTURE_FAST_SOURCES fetch/parallel.cc)
list(APPEND TEXTURE_LIBRARIES hip_cts::texture_judge)
