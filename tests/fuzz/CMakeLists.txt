# libFuzzer targets for our parsers. scripts/sanitize builds and runs them.
add_custom_target(fuzzers)

function(hip_cts_add_fuzzer name library)
  add_executable(fuzz_${name} EXCLUDE_FROM_ALL ${name}.cc)
  target_link_libraries(fuzz_${name} PRIVATE ${library})
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin")
  add_dependencies(fuzzers fuzz_${name})
endfunction()

hip_cts_add_fuzzer(expectations hip_cts_formats)
hip_cts_add_fuzzer(record hip_cts_formats)
if(HIP_CTS_SOFTGPU)
  hip_cts_add_fuzzer(code_object softgpu_loader)
endif()
