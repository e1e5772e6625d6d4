find_package(CLI11 REQUIRED)
add_executable(hip-cts-bench build_tables.cc main.cc run_tables.cc timed_run.cc)
target_link_libraries(hip-cts-bench PRIVATE hip_cts_formats CLI11::CLI11)
target_compile_definitions(hip-cts-bench PRIVATE
  HIP_CTS_BUILD_TREE="${PROJECT_BINARY_DIR}" HIP_CTS_SOURCE_TREE="${PROJECT_SOURCE_DIR}"
  HIP_CTS_LAUNCHER="${HIP_CTS_LAUNCHER}")
set_target_properties(hip-cts-bench PROPERTIES
  UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
