hip_cts_add_shell_test(install SOURCES install_test.cc PROGRAMS build_tests)
target_compile_definitions(install_test PRIVATE HIP_CTS_COMPILER="${CMAKE_CXX_COMPILER}")
