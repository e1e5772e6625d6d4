# The libraries that the suite uses. scripts/setup unpacks those that the system lacks.

set(HIP_CTS_DEPS "${PROJECT_SOURCE_DIR}/build/deps" CACHE PATH "Where scripts/setup unpacks packages")
list(APPEND CMAKE_PREFIX_PATH "${HIP_CTS_DEPS}/common/usr")
if(HIP_PLATFORM STREQUAL "nvidia")
  list(PREPEND CMAKE_PREFIX_PATH "${HIP_CTS_DEPS}/nvidia/usr")
endif()

find_package(Catch2 3.7.1 QUIET)
if(NOT Catch2_FOUND)
  message(STATUS "Catch2 3.7.1 or later is not installed; downloading it")
  include(FetchContent)
  FetchContent_Declare(Catch2 SYSTEM
    GIT_REPOSITORY https://github.com/catchorg/Catch2.git GIT_TAG v3.7.1 GIT_SHALLOW ON)
  FetchContent_MakeAvailable(Catch2)
  set_target_properties(Catch2 Catch2WithMain PROPERTIES COMPILE_WARNING_AS_ERROR OFF)
endif()

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.10 REQUIRED)

# Static where possible, so that an installed tree needs no MPFR on the runner.
add_library(hip_cts::mpfr INTERFACE IMPORTED)
foreach(name mpfr gmp)
  find_path(HIP_CTS_${name}_INCLUDE ${name}.h REQUIRED)
  find_library(HIP_CTS_${name}_LIBRARY NAMES lib${name}.a ${name} REQUIRED)
  target_include_directories(hip_cts::mpfr INTERFACE "${HIP_CTS_${name}_INCLUDE}")
  target_link_libraries(hip_cts::mpfr INTERFACE "${HIP_CTS_${name}_LIBRARY}")
endforeach()

add_library(hip_cts::stb INTERFACE IMPORTED)
find_path(HIP_CTS_STB_INCLUDE stb_image_write.h PATH_SUFFIXES stb REQUIRED)
target_include_directories(hip_cts::stb INTERFACE "${HIP_CTS_STB_INCLUDE}")
