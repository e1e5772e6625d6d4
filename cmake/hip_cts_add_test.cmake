# hip_cts_add_test() and its companions. docs/writing-tests.md describes them.

set(HIP_CTS_LAUNCHER "" CACHE STRING "A command that prefixes every test that CTest runs")
configure_file("${CMAKE_CURRENT_LIST_DIR}/hip_cts_ctest.cmake"
  "${CMAKE_BINARY_DIR}/ctest/hip_cts_ctest.cmake" COPYONLY)
add_custom_target(build_tests)

# Forget the binaries of an earlier configuration.
file(GLOB listed "${CMAKE_BINARY_DIR}/ctest/*.binary")
if(listed)
  file(REMOVE ${listed})
endif()

# Compiles a group of a test's sources into an object library of its own.
function(_hip_cts_source_group test group batch)
  add_library(${test}_${group} OBJECT ${ARGN})
  target_link_libraries(${test}_${group} PRIVATE hip_cts::headers $<TARGET_NAME_IF_EXISTS:fmt::fmt> ${arg_LIBRARIES})
  target_include_directories(${test}_${group} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  target_sources(${test} PRIVATE $<TARGET_OBJECTS:${test}_${group}>)
  if(HIP_CTS_UNITY_BUILD)
    set_target_properties(${test}_${group} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${batch})
  endif()
endfunction()

function(hip_cts_add_test)
  cmake_parse_arguments(PARSE_ARGV 0 arg "UNLISTED;ONE_QUEUE" "NAME;AREA;BATCH"
    "SOURCES;HOST_SOURCES;FAST_SOURCES;LIBRARIES")
  if(NOT arg_NAME OR arg_UNPARSED_ARGUMENTS OR NOT (arg_SOURCES OR arg_HOST_SOURCES))
    message(FATAL_ERROR "Usage: hip_cts_add_test(NAME name [AREA tag] [SOURCES file...] "
      "[HOST_SOURCES file...] [FAST_SOURCES file...] [LIBRARIES target...] [BATCH count])")
  endif()
  set(test ${arg_NAME})
  if(NOT arg_AREA AND HIP_CTS_AREA)
    set(arg_AREA ${HIP_CTS_AREA})
  elseif(NOT arg_AREA)
    set(arg_AREA ${test})
  endif()
  if(NOT arg_BATCH)
    set(arg_BATCH 6)
  endif()

  string(TOLOWER ${arg_ONE_QUEUE} one_queue)
  file(CONFIGURE OUTPUT ${test}_area.cc @ONLY CONTENT [[
namespace hip_cts::harness {
extern const char* const kArea = "@arg_AREA@";
extern const bool kAreaNeedsOneQueue = @one_queue@;
}
]])
  add_executable(${test} "${CMAKE_CURRENT_BINARY_DIR}/${test}_area.cc")
  target_link_libraries(${test} PRIVATE hip_cts::main ${arg_LIBRARIES})
  set_target_properties(${test} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/bin" LINKER_LANGUAGE CXX)

  if(arg_SOURCES)
    _hip_cts_source_group(${test} device ${arg_BATCH} ${arg_SOURCES})
    hip_cts_device_sources(${test}_device)
  endif()
  if(arg_HOST_SOURCES)
    _hip_cts_source_group(${test} host 16 ${arg_HOST_SOURCES})
    target_compile_options(${test}_host PRIVATE -O0)
    if(TARGET hip_cts_precompiled)
      target_precompile_headers(${test}_host REUSE_FROM hip_cts_precompiled)
    endif()
  endif()
  if(arg_FAST_SOURCES)
    _hip_cts_source_group(${test} fast 16 ${arg_FAST_SOURCES})
    target_compile_options(${test}_fast PRIVATE -O2)
  endif()

  if(arg_UNLISTED)
    return()
  endif()

  # The binary lists its own cases when it is linked, so that ctest starts at once.
  set(ctest "${CMAKE_BINARY_DIR}/ctest/${test}")
  add_custom_command(TARGET ${test} POST_BUILD BYPRODUCTS "${ctest}.cases" "${ctest}.names" VERBATIM
    COMMAND "${CMAKE_COMMAND}" -E env ${HIP_CTS_LISTING_ENVIRONMENT} --
      $<TARGET_FILE:${test}> --list-ctest "${ctest}")
  list(JOIN HIP_CTS_LAUNCHER " " launcher)
  file(CONFIGURE OUTPUT "${ctest}.binary" @ONLY CONTENT [[
include("${CMAKE_CURRENT_LIST_DIR}/hip_cts_ctest.cmake")
hip_cts_binary("${CMAKE_CURRENT_LIST_DIR}" @test@ @arg_AREA@ [=[@launcher@]=])
]])
  set_property(DIRECTORY APPEND PROPERTY TEST_INCLUDE_FILES "${ctest}.binary")

  if(NOT TARGET area_${arg_AREA})
    add_custom_target(area_${arg_AREA})
    add_dependencies(build_tests area_${arg_AREA})
  endif()
  add_dependencies(area_${arg_AREA} ${test})
  set_property(GLOBAL APPEND PROPERTY HIP_CTS_BINARIES ${test})
endfunction()

function(hip_cts_add_code_object)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "TEST;NAME;SOURCE" "DEPENDS;OPTIONS")
  set(folder "${CMAKE_BINARY_DIR}/assets/${arg_TEST}")
  set(output "${folder}/${arg_NAME}.code")
  cmake_path(ABSOLUTE_PATH arg_SOURCE)
  hip_cts_code_object_command(command "${arg_SOURCE}" "${output}")
  add_custom_command(OUTPUT "${output}" DEPENDS "${arg_SOURCE}" ${arg_DEPENDS}
    COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
    COMMAND ${command} ${arg_OPTIONS} "-I$<TARGET_PROPERTY:hip_cts::headers,HIP_CTS_INCLUDE>"
    COMMENT "Building code object ${arg_NAME}" VERBATIM)
  target_sources(${arg_TEST} PRIVATE "${output}")
endfunction()

function(hip_cts_add_probe)
  cmake_parse_arguments(PARSE_ARGV 0 arg "HOST_ONLY" "TEST;NAME;SOURCE"
    "DEFINITIONS;OPTIONS;LIBRARIES")
  set(probe ${arg_TEST}_probe_${arg_NAME})
  add_library(${probe} MODULE ${arg_SOURCE})
  target_include_directories(${probe} PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(${probe} PRIVATE hip_cts::host ${arg_LIBRARIES})
  target_include_directories(${probe} PRIVATE $<TARGET_PROPERTY:hip_cts::headers,HIP_CTS_INCLUDE>)
  if(NOT arg_HOST_ONLY)
    hip_cts_device_sources(${probe})
  endif()
  target_compile_definitions(${probe} PRIVATE ${arg_DEFINITIONS})
  target_compile_options(${probe} PRIVATE ${arg_OPTIONS})
  target_link_options(${probe} PRIVATE LINKER:--no-undefined)
  set(builder "sh \"${CMAKE_CURRENT_FUNCTION_LIST_DIR}/build-probe\"")
  set_target_properties(${probe} PROPERTIES
    PREFIX "" OUTPUT_NAME ${arg_NAME} LINKER_LANGUAGE CXX COMPILE_WARNING_AS_ERROR OFF
    EXPORT_COMPILE_COMMANDS OFF LIBRARY_OUTPUT_DIRECTORY "${CMAKE_BINARY_DIR}/assets/${arg_TEST}"
    RULE_LAUNCH_COMPILE "${builder} compile" RULE_LAUNCH_LINK "${builder} link")
  add_dependencies(${arg_TEST} ${probe})
endfunction()
