# A test of our own code that drives the built programs through a shell.
function(hip_cts_add_shell_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PROGRAMS")
  add_executable(${name}_test ${arg_SOURCES})
  target_include_directories(${name}_test PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(${name}_test PRIVATE Catch2::Catch2WithMain hip_cts_formats)
  target_compile_definitions(${name}_test PRIVATE
    HIP_CTS_BUILD_TREE="${PROJECT_BINARY_DIR}" HIP_CTS_SOURCE_TREE="${PROJECT_SOURCE_DIR}")
  set_target_properties(${name}_test PROPERTIES UNITY_BUILD ON)
  add_dependencies(${name}_test ${arg_PROGRAMS})
  add_test(NAME Self_${name} COMMAND ${name}_test)
  set_tests_properties(Self_${name} PROPERTIES LABELS self)
endfunction()

hip_cts_add_folders(. "${HIP_CTS_SELF_TESTS}")
