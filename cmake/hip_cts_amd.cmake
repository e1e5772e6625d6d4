if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  message(FATAL_ERROR "HIP code for AMD needs HIP's clang, not ${CMAKE_CXX_COMPILER}. Configure "
    "an empty folder with -DCMAKE_CXX_COMPILER=${HIP_CTS_SUGGESTED_COMPILER}")
endif()

# The driver lists each GPU as major * 10000 + minor * 100 + stepping, and each CPU as 0.
if(NOT GPU_TARGETS)
  file(GLOB nodes /sys/class/kfd/kfd/topology/nodes/*/properties)
  foreach(node IN LISTS nodes)
    file(STRINGS "${node}" line REGEX "^gfx_target_version [1-9]")
    if(line MATCHES "([0-9]+)$")
      math(EXPR major "${CMAKE_MATCH_1} / 10000")
      math(EXPR rest "256 + ${CMAKE_MATCH_1} / 100 % 100 * 16 + ${CMAKE_MATCH_1} % 100"
        OUTPUT_FORMAT HEXADECIMAL)
      string(SUBSTRING "${rest}" 3 2 rest)
      list(APPEND GPU_TARGETS "gfx${major}${rest}")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES GPU_TARGETS)
endif()
if(NOT GPU_TARGETS)
  message(FATAL_ERROR "There is no AMD GPU here. Name the architectures to build for, as in "
    "-DGPU_TARGETS=gfx90a, or use the softgpu preset.")
endif()
set(GPU_TARGETS "${GPU_TARGETS}" CACHE STRING "The architectures to build for" FORCE)
set(GPU_BUILD_TARGETS "${GPU_TARGETS}" CACHE STRING "HIP 6's copy of GPU_TARGETS" FORCE)

find_package(hip REQUIRED HINTS "${ROCM_PATH}" PATHS /opt/rocm)
set(HIP_CTS_HIP_INCLUDE "${hip_INCLUDE_DIR}")
hip_cts_read_version()
cmake_path(GET hip_INCLUDE_DIR PARENT_PATH root)
# Debian 12's compiler-rt, which hip::host links, converts halves with an ABI that its own clang no
# longer uses. libgcc's conversions go first.
target_link_libraries(hip_cts::host INTERFACE gcc hip::host)
target_link_libraries(hip_cts::device INTERFACE hip::device)

# Debian keeps the version and the device libraries where clang does not look.
set(HIP_CTS_CLANG_FLAGS "--hip-version=${HIP_CTS_HIP_VERSION}")
if(EXISTS "${hip_LIB_INSTALL_DIR}/amdgcn/bitcode")
  list(APPEND HIP_CTS_CLANG_FLAGS "--rocm-path=${root}"
    "--hip-device-lib-path=${hip_LIB_INSTALL_DIR}/amdgcn/bitcode")
elseif(EXISTS "${root}/amdgcn/bitcode")
  list(APPEND HIP_CTS_CLANG_FLAGS "--rocm-path=${root}")
endif()
target_compile_options(hip_cts::device INTERFACE ${HIP_CTS_CLANG_FLAGS})
list(JOIN HIP_CTS_CLANG_FLAGS "\n" flags)
file(CONFIGURE OUTPUT "${CMAKE_BINARY_DIR}/clang-flags" CONTENT "${flags}\n") # For clang-tidy.

# Before HIP 5.3 it is part of the runtime.
find_library(HIP_CTS_HIPRTC hiprtc PATHS "${hip_LIB_INSTALL_DIR}" NO_DEFAULT_PATH)
if(HIP_CTS_HIPRTC)
  target_link_libraries(hip_cts::rtc INTERFACE "${HIP_CTS_HIPRTC}")
endif()

# Kernels are optimised as users' are; the host code around them only has to compile quickly.
function(hip_cts_device_sources target)
  target_link_libraries(${target} PRIVATE hip_cts::device)
  target_compile_options(${target} PRIVATE -O3 "SHELL:-Xarch_host -O0")
endfunction()

function(hip_cts_code_object_command out source output)
  list(TRANSFORM GPU_TARGETS PREPEND --offload-arch= OUTPUT_VARIABLE architectures)
  set(${out} "${CMAKE_CXX_COMPILER}" -x hip --cuda-device-only -std=c++20 -O3 ${architectures}
    ${HIP_CTS_CLANG_FLAGS} "-I${HIP_CTS_HIP_INCLUDE}" -c "${source}" -o "${output}"
    PARENT_SCOPE)
endfunction()
