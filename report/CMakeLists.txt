find_package(CLI11 REQUIRED)

# The page is self-contained, so its style and script are compiled in.
file(READ page.css style)
file(READ page.js script)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page.css page.js)
file(CONFIGURE OUTPUT page_assets.hh @ONLY CONTENT [[
inline constexpr const char* kPageStyle = R"asset(@style@)asset";
inline constexpr const char* kPageScript = R"asset(@script@)asset";
]])

add_executable(hip-cts-report
  accuracy.cc baseline.cc compare.cc coverage.cc defects.cc html.cc main.cc plot.cc run.cc summary.cc)
target_include_directories(hip-cts-report PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(hip-cts-report PRIVATE hip_cts_formats CLI11::CLI11 Threads::Threads)
target_compile_options(hip-cts-report PRIVATE -O1)
# CLI11 is slow to optimise, and runs once.
set_source_files_properties(main.cc PROPERTIES COMPILE_OPTIONS -O0)
set_target_properties(hip-cts-report PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
add_dependencies(build_tests hip-cts-report)
