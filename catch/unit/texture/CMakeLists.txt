# Each part appends to TEXTURE_SOURCES, TEXTURE_HOST_SOURCES, TEXTURE_FAST_SOURCES and
# TEXTURE_LIBRARIES in its sources.cmake, and adds probes and code objects in its assets.cmake.
# Paths in both are relative to this folder.
set(HIP_CTS_TEXTURE_PARTS "api;fetch" CACHE STRING "The folders of catch/unit/texture to build")

foreach(part IN LISTS HIP_CTS_TEXTURE_PARTS)
  include(${part}/sources.cmake)
endforeach()

hip_cts_add_test(NAME TextureTest
  SOURCES ${TEXTURE_SOURCES}
  HOST_SOURCES ${TEXTURE_HOST_SOURCES}
  FAST_SOURCES ${TEXTURE_FAST_SOURCES}
  LIBRARIES ${TEXTURE_LIBRARIES})

foreach(part IN LISTS HIP_CTS_TEXTURE_PARTS)
  include(${part}/assets.cmake)
endforeach()
