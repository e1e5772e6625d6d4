add_executable(SoftgpuBench throughput.cc)
hip_cts_device_sources(SoftgpuBench)
target_link_libraries(SoftgpuBench PRIVATE hip_cts::host)
set_target_properties(SoftgpuBench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
