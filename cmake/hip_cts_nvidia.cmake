if(NOT GPU_TARGETS)
  set(GPU_TARGETS native)
endif()
list(TRANSFORM GPU_TARGETS REPLACE "^sm_" "" OUTPUT_VARIABLE CMAKE_CUDA_ARCHITECTURES)
find_program(CMAKE_CUDA_COMPILER nvcc PATHS /usr/local/cuda/bin REQUIRED)
enable_language(CUDA)
set(CMAKE_CUDA20_STANDARD_COMPILE_OPTION -std=c++20) # CMake 3.25.1 does not know it.
find_package(CUDAToolkit 12 REQUIRED)

find_path(HIP_CTS_HIP_INCLUDE hip/nvidia_detail/nvidia_hip_math_constants.h
  HINTS "${ROCM_PATH}/include" PATHS /opt/rocm/include)
if(NOT HIP_CTS_HIP_INCLUDE)
  message(FATAL_ERROR "HIP's NVIDIA headers (5.7 or later) were not found. Set ROCM_PATH, or run "
    "scripts/setup nvidia.")
endif()
hip_cts_read_version()

target_include_directories(hip_cts::host INTERFACE "${HIP_CTS_HIP_INCLUDE}")
target_compile_definitions(hip_cts::host INTERFACE __HIP_PLATFORM_NVIDIA__)
target_link_libraries(hip_cts::host INTERFACE CUDA::cudart_static CUDA::cuda_driver)
target_link_libraries(hip_cts::rtc INTERFACE CUDA::nvrtc)
set(HIP_CTS_CUDA_PRELUDE "${CMAKE_CURRENT_LIST_DIR}/hip_on_cuda.hh")
target_compile_options(hip_cts::host INTERFACE "SHELL:-include \"${HIP_CTS_CUDA_PRELUDE}\"")
target_compile_options(hip_cts::device INTERFACE --expt-relaxed-constexpr)

# Listing the cases needs no driver, but the loader insists on one.
find_library(HIP_CTS_CUDA_STUB cuda HINTS "${CUDAToolkit_LIBRARY_DIR}/stubs" NO_DEFAULT_PATH)
if(HIP_CTS_CUDA_STUB)
  file(MAKE_DIRECTORY "${CMAKE_BINARY_DIR}/cuda-stub")
  file(CREATE_LINK "${HIP_CTS_CUDA_STUB}" "${CMAKE_BINARY_DIR}/cuda-stub/libcuda.so.1" SYMBOLIC)
  set(HIP_CTS_LISTING_ENVIRONMENT
    --modify "LD_LIBRARY_PATH=path_list_append:${CMAKE_BINARY_DIR}/cuda-stub")
endif()

function(hip_cts_device_sources target)
  target_link_libraries(${target} PRIVATE hip_cts::device)
  set_target_properties(${target} PROPERTIES CUDA_STANDARD 20 CUDA_EXTENSIONS OFF)
  get_target_property(sources ${target} SOURCES)
  set_source_files_properties(${sources} PROPERTIES LANGUAGE CUDA)
endfunction()

function(hip_cts_code_object_command out source output)
  set(architectures -arch=native)
  if(NOT GPU_TARGETS STREQUAL "native")
    list(TRANSFORM CMAKE_CUDA_ARCHITECTURES REPLACE "(.+)" "-gencode=arch=compute_\\1,code=sm_\\1"
      OUTPUT_VARIABLE architectures)
  endif()
  set(${out} "${CMAKE_CUDA_COMPILER}" -x cu -fatbin -std=c++20 --expt-relaxed-constexpr
    ${architectures} -D__HIP_PLATFORM_NVIDIA__ -include "${HIP_CTS_CUDA_PRELUDE}"
    -isystem "${HIP_CTS_HIP_INCLUDE}" "${source}" -o "${output}" PARENT_SCOPE)
endfunction()
