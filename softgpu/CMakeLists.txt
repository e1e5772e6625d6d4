# The software GPU: a replacement for libhsa-runtime64.so.1, and the launcher that preloads it.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.25)
  project(softgpu CXX)
  set(CMAKE_CXX_STANDARD 20)
endif()

if(NOT TARGET fmt::fmt-header-only)
  find_package(fmt REQUIRED)
endif()
find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)
find_path(HSA_INCLUDE_DIR hsa/hsa_ext_amd.h HINTS ${ROCM_PATH}/include /opt/rocm/include REQUIRED)
find_path(LIBELF_INCLUDE_DIR gelf.h REQUIRED)
find_library(LIBELF_LIBRARY elf REQUIRED)

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
add_subdirectory(isa)

add_library(softgpu_settings STATIC settings.cc)
target_include_directories(softgpu_settings PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(softgpu_settings PUBLIC fmt::fmt-header-only)

add_library(softgpu_image STATIC image/format.cc image/image.cc image/texture_unit.cc)
target_include_directories(softgpu_image PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(softgpu_image PRIVATE fmt::fmt-header-only)
# It runs once for each texel, so it is optimised in every build type.
target_compile_options(softgpu_image PRIVATE -O2 -ffp-contract=off -fno-math-errno)

add_library(softgpu_loader STATIC hsa/code_object.cc hsa/elf_file.cc)
target_include_directories(softgpu_loader PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(softgpu_loader SYSTEM PUBLIC ${LIBELF_INCLUDE_DIR})
target_link_libraries(softgpu_loader PUBLIC ${LIBELF_LIBRARY} PRIVATE fmt::fmt-header-only)

add_library(softgpu_hsa SHARED
  hsa/address_space.cc
  hsa/agent.cc
  hsa/agent_api.cc
  hsa/allocation.cc
  hsa/copy.cc
  hsa/executable.cc
  hsa/hip_library.cc
  hsa/image_api.cc
  hsa/ipc_api.cc
  hsa/kernel_launch.cc
  hsa/mapping.cc
  hsa/memory_api.cc
  hsa/newer_api.cc
  hsa/queue.cc
  hsa/runtime.cc
  hsa/shared_memory.cc
  hsa/signal.cc
  hsa/signal_api.cc
  hsa/signal_watcher.cc
  hsa/statistics.cc
  hsa/system_api.cc
  hsa/virtual_memory_api.cc)
target_include_directories(softgpu_hsa SYSTEM PUBLIC ${HSA_INCLUDE_DIR})
target_link_libraries(softgpu_hsa PRIVATE
  softgpu_image softgpu_isa softgpu_loader softgpu_settings Threads::Threads ${CMAKE_DL_LIBS})
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/hsa/exports.map)
# nodelete: its threads outlive a dlclose of HIP.
target_link_options(softgpu_hsa PRIVATE "LINKER:--version-script=${exports}" LINKER:-z,nodelete)
set_target_properties(softgpu_hsa PROPERTIES
  UNITY_BUILD ON
  UNITY_BUILD_BATCH_SIZE 0
  OUTPUT_NAME hsa-runtime64
  SUFFIX .so.1
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/lib/softgpu
  LINK_DEPENDS ${exports})
# These declare functions that newer HSA headers declare differently.
set_source_files_properties(hsa/newer_api.cc hsa/virtual_memory_api.cc
  PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(softgpu launcher/main.cc launcher/environment.cc)
target_link_libraries(softgpu PRIVATE softgpu_settings CLI11::CLI11)
set_target_properties(softgpu PROPERTIES UNITY_BUILD ON RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
add_dependencies(softgpu softgpu_hsa)

add_subdirectory(blit_cache)

install(TARGETS softgpu RUNTIME DESTINATION bin)
install(TARGETS softgpu_hsa LIBRARY DESTINATION lib/softgpu)
