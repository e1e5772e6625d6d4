# Seeded faults: docs/seeded-faults.md. Only what the sample needs is built by default.
if(NOT HIP_CTS_SOFTGPU OR NOT CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  return()
endif()
set(output "${PROJECT_BINARY_DIR}/faults")
include_directories(.)

add_library(faulty_hip SHARED
  runtime/interposer.cc runtime/textures.cc runtime/arrays.cc runtime/memory.cc runtime/streams.cc
  runtime/graphs.cc runtime/modules.cc runtime/device.cc)
target_link_libraries(faulty_hip PRIVATE hip_cts::host hip_cts::rtc)
set_target_properties(faulty_hip PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${output}")

add_library(fault_tables OBJECT device_faults.cc math_faults.cc)

add_executable(hip-cts-faults main.cc suite.cc)
target_link_libraries(hip-cts-faults PRIVATE faulty_hip fault_tables hip_cts_formats)
set_target_properties(hip-cts-faults PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

add_executable(seed seed.cc)
target_include_directories(seed PRIVATE "${PROJECT_SOURCE_DIR}/catch/include")
target_link_libraries(seed PRIVATE fault_tables fmt::fmt)
set_target_properties(faulty_hip fault_tables hip-cts-faults PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

# Every build writes these copies, so that an edit which a fault no longer fits is noticed at once.
set(image_files image/format.cc image/texture_unit.cc)
set(isa_files atomics.cc control_flow.cc data_movement.cc vector_conversion.cc vector_float.cc
  vector_integer.cc)
list(TRANSFORM isa_files PREPEND isa/instructions/)
set(files ${image_files} ${isa_files})
list(TRANSFORM files PREPEND "${PROJECT_SOURCE_DIR}/softgpu/" OUTPUT_VARIABLE originals)
list(TRANSFORM files PREPEND "${output}/src/" OUTPUT_VARIABLE altered_sources)
add_custom_command(OUTPUT ${altered_sources} DEPENDS seed ${originals} VERBATIM
  COMMAND seed device "${PROJECT_SOURCE_DIR}/softgpu" "${output}/src" ${files}
  COMMENT "Seeding faults in copies of the software GPU's sources")
add_custom_target(faulty_softgpu_sources ALL DEPENDS ${altered_sources})

add_subdirectory(variants EXCLUDE_FROM_ALL)

if(HIP_CTS_AREAS STREQUAL "*")
  add_test(NAME Self_faults COMMAND hip-cts-faults --near
    "hipBindTexture2D loses" "hipMemcpyAtoH" "hipMemsetD16" "hipEventSynchronize"
    "hipGraphGetEdges" "hipModuleLaunchKernel" "hipPeekAtLastError")
  set_tests_properties(Self_faults PROPERTIES LABELS self)
endif()
