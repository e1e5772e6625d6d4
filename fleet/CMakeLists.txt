add_executable(hip-cts-resources resources.cc)
target_link_libraries(hip-cts-resources PRIVATE hip_cts::host fmt::fmt)
set_target_properties(hip-cts-resources PROPERTIES
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_dependencies(build_tests hip-cts-resources)
