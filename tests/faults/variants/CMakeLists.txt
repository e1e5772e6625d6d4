# The software GPU and MathsTest again, with faults. The target `faults` builds everything.
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
add_custom_target(faults)
add_dependencies(faults hip-cts-faults build_tests faulty_softgpu)

# The altered files come first in the link, and so win over the originals in the libraries.
add_library(faulty_softgpu SHARED ${altered_sources} $<TARGET_OBJECTS:softgpu_hsa>)
add_dependencies(faulty_softgpu faulty_softgpu_sources softgpu)
target_include_directories(faulty_softgpu PRIVATE
  "${PROJECT_SOURCE_DIR}/softgpu/image" "${PROJECT_SOURCE_DIR}/softgpu/isa/instructions")
target_compile_options(faulty_softgpu PRIVATE $<TARGET_PROPERTY:softgpu_isa,COMPILE_OPTIONS>)
get_target_property(libraries softgpu_hsa LINK_LIBRARIES)
target_link_libraries(faulty_softgpu PRIVATE ${libraries})
target_link_options(faulty_softgpu PRIVATE
  $<TARGET_PROPERTY:softgpu_hsa,LINK_OPTIONS> LINKER:--allow-multiple-definition)
set_target_properties(faulty_softgpu PROPERTIES
  OUTPUT_NAME hsa-runtime64 SUFFIX .so.1 LIBRARY_OUTPUT_DIRECTORY "${output}/lib/softgpu")

# The launcher finds the library, and the library its cache, by relative paths.
file(MAKE_DIRECTORY "${output}/bin" "${output}/lib/softgpu")
add_custom_command(OUTPUT "${output}/bin/softgpu" DEPENDS softgpu VERBATIM
  COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:softgpu> "${output}/bin")
target_sources(faulty_softgpu PRIVATE "${output}/bin/softgpu")
file(CREATE_LINK "${PROJECT_BINARY_DIR}/lib/softgpu/blit-cache.so"
  "${output}/lib/softgpu/blit-cache.so" SYMBOLIC)

# The math faults are edits to one release of OCML.
if(NOT TARGET MathsTest OR NOT HIP_CTS_HIP_VERSION MATCHES "^5\\.2\\."
   OR NOT HIP_CTS_CLANG_FLAGS MATCHES "--hip-device-lib-path=([^;]+)")
  return()
endif()
set(installed "${CMAKE_MATCH_1}")
set(bitcode "${output}/bitcode")
file(COPY "${installed}/" DESTINATION "${bitcode}" PATTERN ocml.bc EXCLUDE)
set(convert "${CMAKE_CXX_COMPILER}" -cc1 -triple amdgcn-amd-amdhsa -disable-llvm-passes -x ir)
add_custom_command(OUTPUT "${bitcode}/ocml.bc" DEPENDS seed "${installed}/ocml.bc" VERBATIM
  COMMAND ${convert} -emit-llvm "${installed}/ocml.bc" -o ocml.ll
  COMMAND seed math ocml.ll "${bitcode}/ocml.ll"
  COMMAND ${convert} -emit-llvm-bc "${bitcode}/ocml.ll" -o "${bitcode}/ocml.bc"
  COMMENT "Seeding faults in a copy of OCML")

# Only the tables that call an altered function are compiled again.
set(tables elementary.cc roots.cc special.cc)
list(JOIN tables "|" recompiled)
list(TRANSFORM tables PREPEND "${PROJECT_SOURCE_DIR}/catch/unit/math/functions/")
set_source_files_properties(${tables} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
  COMPILE_OPTIONS "--hip-device-lib-path=${bitcode}" OBJECT_DEPENDS "${bitcode}/ocml.bc")
get_target_property(libraries MathsTest LINK_LIBRARIES)
list(REMOVE_ITEM libraries hip_cts::main)
hip_cts_add_test(NAME FaultyMathsTest AREA math UNLISTED SOURCES ${tables} LIBRARIES ${libraries})
target_include_directories(FaultyMathsTest_device PRIVATE "${PROJECT_SOURCE_DIR}/catch/unit/math")
target_sources(FaultyMathsTest PRIVATE
  "$<FILTER:$<TARGET_OBJECTS:MathsTest_device>,EXCLUDE,/functions/(${recompiled})>"
  $<TARGET_OBJECTS:MathsTest_host> $<TARGET_OBJECTS:MathsTest_fast>)
add_dependencies(faults FaultyMathsTest)
