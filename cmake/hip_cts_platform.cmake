# Defines, for either platform:
#   hip_cts::host    to call the HIP API from ordinary C++
#   hip_cts::device  to compile kernels, with hip_cts_device_sources()
#   hip_cts::rtc     to call hipRTC
# and HIP_CTS_HIP_VERSION, as major.minor.patch.

add_library(hip_cts::host INTERFACE IMPORTED)
add_library(hip_cts::device INTERFACE IMPORTED)
add_library(hip_cts::rtc INTERFACE IMPORTED)
find_package(Threads REQUIRED)
target_link_libraries(hip_cts::host INTERFACE Threads::Threads ${CMAKE_DL_LIBS})
target_compile_features(hip_cts::host INTERFACE cxx_std_20)
# Deprecated calls are under test too.
target_compile_options(hip_cts::host INTERFACE -Wno-deprecated-declarations)
string(REGEX REPLACE "[ ,]+" ";" GPU_TARGETS "${GPU_TARGETS}")

macro(hip_cts_read_version)
  file(STRINGS "${HIP_CTS_HIP_INCLUDE}/hip/hip_version.h" HIP_CTS_HIP_VERSION REGEX "define HIP_VERSION_")
  string(REGEX REPLACE ".*MAJOR ([0-9]+).*MINOR ([0-9]+).*PATCH ([0-9]+).*" "\\1.\\2.\\3"
    HIP_CTS_HIP_VERSION "${HIP_CTS_HIP_VERSION}")
endmacro()

include("${CMAKE_CURRENT_LIST_DIR}/hip_cts_${HIP_PLATFORM}.cmake")
message(STATUS "HIP ${HIP_CTS_HIP_VERSION} on ${HIP_PLATFORM}, for ${GPU_TARGETS}")
