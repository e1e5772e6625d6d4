list(APPEND TEXTURE_SOURCES api/kernels.cc)
list(APPEND TEXTURE_HOST_SOURCES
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
  api/reference_settings.cc)
