# Only for comgr 2: later versions have a cache of their own.
find_library(SOFTGPU_COMGR_LIBRARY amd_comgr HINTS ${ROCM_PATH}/lib /opt/rocm/lib)
file(REAL_PATH ${SOFTGPU_COMGR_LIBRARY} comgr)
if(NOT comgr MATCHES "libamd_comgr\\.so\\.2\\.")
  return()
endif()
find_path(SOFTGPU_COMGR_HEADER_DIR amd_comgr.h PATH_SUFFIXES amd_comgr
  HINTS ${ROCM_PATH}/include /opt/rocm/include REQUIRED)

# The cache takes comgr's SONAME, so it must name the real one by path. A linker records only
# SONAMEs, hence this empty library whose SONAME is that path.
file(CONFIGURE OUTPUT empty.cc CONTENT "")
add_library(softgpu_comgr_by_path SHARED ${CMAKE_CURRENT_BINARY_DIR}/empty.cc)
set_target_properties(softgpu_comgr_by_path PROPERTIES NO_SONAME ON EXPORT_COMPILE_COMMANDS OFF)
target_link_options(softgpu_comgr_by_path PRIVATE LINKER:-soname,${comgr})

add_library(softgpu_blit_cache MODULE blit_cache.cc)
target_include_directories(softgpu_blit_cache SYSTEM PRIVATE ${SOFTGPU_COMGR_HEADER_DIR})
target_compile_definitions(softgpu_blit_cache PRIVATE SOFTGPU_REAL_COMGR="${comgr}")
target_link_libraries(softgpu_blit_cache PRIVATE
  softgpu_comgr_by_path fmt::fmt-header-only ${CMAKE_DL_LIBS})
target_link_options(softgpu_blit_cache PRIVATE
  LINKER:-soname,libamd_comgr.so.2 LINKER:--no-as-needed)
set_target_properties(softgpu_blit_cache PROPERTIES
  PREFIX ""
  OUTPUT_NAME blit-cache
  SKIP_BUILD_RPATH ON
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib/softgpu)
install(TARGETS softgpu_blit_cache LIBRARY DESTINATION lib/softgpu)

add_dependencies(softgpu softgpu_blit_cache)
set_property(SOURCE ../hsa/hip_library.cc TARGET_DIRECTORY softgpu_hsa
  PROPERTY COMPILE_DEFINITIONS SOFTGPU_REAL_COMGR="${comgr}")
