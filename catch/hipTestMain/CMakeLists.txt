# The file formats, which hip-cts-report shares. All JSON code belongs here: the linker would prefer
# the unoptimised copies of its templates from anywhere else.
add_library(hip_cts_formats STATIC
  formats/events.cc formats/exclusions.cc formats/expectation.cc formats/expectation_file.cc
  formats/json_file.cc formats/record.cc)
target_include_directories(hip_cts_formats PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR};${PROJECT_SOURCE_DIR}/catch/include>")
target_link_libraries(hip_cts_formats PUBLIC fmt::fmt nlohmann_json::nlohmann_json)
target_compile_options(hip_cts_formats PRIVATE -O2 -DNDEBUG)

add_library(hip_cts_main STATIC
  assertion.cc assets.cc case_run.cc checks.cc command_line.cc console_reporter.cc device.cc
  ledger.cc main.cc referee.cc registry.cc relay.cc runner.cc settings.cc spawn.cc
  subcase.cc watchdog.cc)
target_link_libraries(hip_cts_main PUBLIC hip_cts::headers PRIVATE hip_cts_formats)
target_compile_definitions(hip_cts_main PRIVATE HIP_CTS_DEFAULT_LEVEL=${HIP_CTS_DEFAULT_LEVEL})
target_compile_options(hip_cts_main PRIVATE -O0)
add_library(hip_cts::main ALIAS hip_cts_main)

set_target_properties(hip_cts_formats hip_cts_main PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
