add_subdirectory(isa)

set(sample "${CMAKE_CURRENT_BINARY_DIR}/sample.hsaco")
add_custom_command(OUTPUT "${sample}" DEPENDS sample.cl VERBATIM
  COMMAND "${CMAKE_CXX_COMPILER}" -x cl -cl-std=CL2.0 -O2 --target=amdgcn-amd-amdhsa -mcpu=gfx1030
    -nogpulib -nostdlib -fvisibility=default -Wl,-z,undefs
    "${CMAKE_CURRENT_SOURCE_DIR}/sample.cl" -o "${sample}")
add_custom_target(softgpu_sample DEPENDS "${sample}")

add_executable(SoftgpuRuntimeTest
  format_test.cc loader_test.cc memory_test.cc queue_test.cc texture_unit_test.cc)
add_dependencies(SoftgpuRuntimeTest softgpu_sample)
set_target_properties(SoftgpuRuntimeTest PROPERTIES
  UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
target_compile_definitions(SoftgpuRuntimeTest PRIVATE SAMPLE_CODE_OBJECT="${sample}")
target_link_libraries(SoftgpuRuntimeTest PRIVATE
  softgpu_hsa softgpu_image softgpu_loader Catch2::Catch2WithMain)
add_test(NAME Self_softgpu_runtime COMMAND SoftgpuRuntimeTest)
set_tests_properties(Self_softgpu_runtime PROPERTIES LABELS self TIMEOUT 300)

add_executable(SoftgpuSpecimen specimen.cc)
hip_cts_device_sources(SoftgpuSpecimen)
target_link_libraries(SoftgpuSpecimen PRIVATE hip_cts::host)
set_target_properties(SoftgpuSpecimen PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")

add_library(softgpu_future_hip MODULE future_hip.cc)
set_target_properties(softgpu_future_hip PROPERTIES OUTPUT_NAME amdhip64)
target_link_options(softgpu_future_hip PRIVATE LINKER:-z,lazy)

hip_cts_add_shell_test(softgpu_launcher PROGRAMS softgpu SoftgpuSpecimen softgpu_future_hip
  SOURCES launcher_test.cc program_test.cc)
target_compile_definitions(softgpu_launcher_test PRIVATE
  FUTURE_HIP="$<TARGET_FILE:softgpu_future_hip>"
  HAS_BLIT_CACHE=$<TARGET_EXISTS:softgpu_blit_cache>)
