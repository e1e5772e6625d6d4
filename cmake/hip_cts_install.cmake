# The movable test tree, the programs, the CMake package and the tarball.

set(tree share/hip/catch_tests)
set(private lib/hip-cts)
set(package lib/cmake/hip-cts)

# The runtime under test comes from LD_LIBRARY_PATH, the same prefix, or where it was at build time.
function(hip_cts_install_program target destination)
  file(RELATIVE_PATH root "/${destination}" /)
  set_target_properties(${target} PROPERTIES
    INSTALL_RPATH "$ORIGIN/${root}${private};$ORIGIN/${root}lib" INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS ${target} RUNTIME DESTINATION ${destination} ${ARGN})
endfunction()

# An area that did not build is left out, and then fails as <binary>_NOT_BUILT.
get_property(binaries GLOBAL PROPERTY HIP_CTS_BINARIES)
foreach(binary IN LISTS binaries)
  hip_cts_install_program(${binary} ${tree}/bin OPTIONAL)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/assets/${binary}" DESTINATION ${tree}/assets OPTIONAL)
endforeach()
install(DIRECTORY "${PROJECT_BINARY_DIR}/ctest" catch/expectations DESTINATION ${tree})

# Only in a subfolder does ctest tell a file its own path.
list(TRANSFORM binaries REPLACE "(.+)" "include(\"\${CMAKE_CURRENT_LIST_DIR}/\\1.binary\")\n")
list(JOIN binaries "" includes)
file(WRITE "${PROJECT_BINARY_DIR}/package/tree/CTestTestfile.cmake" "subdirs(ctest)\n")
file(WRITE "${PROJECT_BINARY_DIR}/package/tree/ctest/CTestTestfile.cmake" "${includes}")
install(DIRECTORY "${PROJECT_BINARY_DIR}/package/tree/" DESTINATION ${tree})

hip_cts_install_program(hip-cts-report bin)
hip_cts_install_program(hip-cts-resources bin)
install(PROGRAMS fleet/hip-cts-shard DESTINATION bin)
install(PROGRAMS fleet/slurm-array.sh DESTINATION share/hip-cts)
install(FILES LICENSE fleet/github-actions.yml DESTINATION share/hip-cts)

# The package carries the very Catch2 and fmt that its main was compiled against.
install(TARGETS hip_cts_main hip_cts_formats ARCHIVE DESTINATION ${private})
install(FILES $<TARGET_FILE:Catch2::Catch2> DESTINATION ${private} RENAME libCatch2.a)
get_target_property(fmt_type fmt::fmt TYPE)
if(fmt_type STREQUAL "SHARED_LIBRARY")
  install(IMPORTED_RUNTIME_ARTIFACTS fmt::fmt DESTINATION ${private})
else()
  install(FILES $<TARGET_FILE:fmt::fmt> DESTINATION ${private})
endif()
install(DIRECTORY catch/include/ DESTINATION include/hip-cts)
foreach(library IN ITEMS Catch2::Catch2 fmt::fmt)
  string(REGEX REPLACE "::.*" "" name ${library})
  string(TOLOWER ${name} name)
  get_target_property(folders ${library} INTERFACE_INCLUDE_DIRECTORIES)
  list(FILTER folders EXCLUDE REGEX INSTALL_INTERFACE)
  foreach(folder IN LISTS folders)
    install(DIRECTORY "${folder}/${name}" DESTINATION include/hip-cts)
  endforeach()
endforeach()

include(CMakePackageConfigHelpers)
write_basic_package_version_file("${PROJECT_BINARY_DIR}/package/hip-cts-config-version.cmake"
  COMPATIBILITY SameMajorVersion)
configure_file(cmake/hip-cts-config.cmake.in package/hip-cts-config.cmake @ONLY)
install(FILES
  "${PROJECT_BINARY_DIR}/package/hip-cts-config.cmake"
  "${PROJECT_BINARY_DIR}/package/hip-cts-config-version.cmake"
  cmake/build-probe cmake/hip_cts_add_test.cmake cmake/hip_cts_amd.cmake cmake/hip_cts_ctest.cmake
  cmake/hip_cts_nvidia.cmake cmake/hip_cts_platform.cmake cmake/hip_on_cuda.hh
  DESTINATION ${package})

set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_FILE_NAME "hip-cts-${PROJECT_VERSION}-${HIP_PLATFORM}-hip${HIP_CTS_HIP_VERSION}")
include(CPack)
