# What a test file needs in order to compile.
add_library(hip_cts_headers INTERFACE)
target_include_directories(hip_cts_headers INTERFACE include .)
target_link_libraries(hip_cts_headers INTERFACE hip_cts::host Catch2::Catch2)
set_target_properties(hip_cts_headers PROPERTIES HIP_CTS_INCLUDE "${CMAKE_CURRENT_SOURCE_DIR}/include")
add_library(hip_cts::headers ALIAS hip_cts_headers)

add_subdirectory(hipTestMain)

# One precompiled header serves the host-only sources of every area. On NVIDIA the forced
# include comes first and would keep g++ from using it.
if(HIP_PLATFORM STREQUAL "amd")
  file(CONFIGURE OUTPUT precompiled.cc CONTENT "")
  add_library(hip_cts_precompiled OBJECT "${CMAKE_CURRENT_BINARY_DIR}/precompiled.cc")
  target_link_libraries(hip_cts_precompiled PRIVATE hip_cts::headers fmt::fmt)
  target_compile_options(hip_cts_precompiled PRIVATE -O0)
  target_precompile_headers(hip_cts_precompiled PRIVATE
    include/hip_test_checkers.hh <fmt/core.h> <algorithm> <array> <atomic> <bit> <map> <numeric>
    <set> <thread>)
endif()

if(HIP_PLATFORM STREQUAL "amd" AND CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  add_subdirectory(coverage EXCLUDE_FROM_ALL)
endif()

# A link, so that an edited entry needs no rebuild.
file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/expectations" "${PROJECT_BINARY_DIR}/expectations"
  SYMBOLIC)

set(HIP_CTS_UNITY_BUILD ON CACHE BOOL "Compile an area's files in batches")
hip_cts_add_folders(oracle "*" EXCLUDE_FROM_ALL)
hip_cts_add_folders(unit "${HIP_CTS_AREAS}")
