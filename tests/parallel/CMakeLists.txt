add_executable(parallel_test parallel_test.cc)
target_link_libraries(parallel_test PRIVATE hip_cts::parallel Catch2::Catch2WithMain)
add_test(NAME Self_parallel COMMAND parallel_test)
set_tests_properties(Self_parallel PROPERTIES LABELS self TIMEOUT 300)
