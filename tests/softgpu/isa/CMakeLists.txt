find_library(SOFTGPU_COMGR_LIBRARY amd_comgr HINTS ${ROCM_PATH}/lib REQUIRED)

add_executable(SoftgpuIsaTest
  assembler.cc
  exact_float.cc
  test_gpu.cc
  approximate_test.cc
  cross_lane_test.cc
  decoding_test.cc
  float_test.cc
  image_test.cc
  integer_test.cc
  memory_test.cc
  scalar_test.cc
  scheduling_test.cc)
set_target_properties(SoftgpuIsaTest PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
target_include_directories(SoftgpuIsaTest SYSTEM PRIVATE ${SOFTGPU_COMGR_INCLUDE_DIR})
target_link_libraries(SoftgpuIsaTest PRIVATE
  softgpu_isa ${SOFTGPU_COMGR_LIBRARY} hip_cts::mpfr fmt::fmt Catch2::Catch2WithMain)

add_test(NAME Self_softgpu_instructions COMMAND SoftgpuIsaTest)
set_tests_properties(Self_softgpu_instructions PROPERTIES LABELS self TIMEOUT 300)
