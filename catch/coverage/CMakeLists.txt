# The public functions of this HIP version. Read as C, the headers lose their templates and
# overloads; what remains ends in a semicolon unless it is defined inline.
file(CONFIGURE OUTPUT headers.c CONTENT "#include <hip/hip_runtime_api.h>\n#include <hip/hiprtc.h>\n")
execute_process(
  COMMAND "${CMAKE_CXX_COMPILER}" -x c -E -P -D__HIP_PLATFORM_AMD__ "-I${HIP_CTS_HIP_INCLUDE}" headers.c
  WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE "\"[^\"\n]*\"" "" text "${text}")
string(REPLACE ";" "@" text "${text}")
string(REGEX MATCHALL "(hipError_t|hiprtcResult|int|char ?\\*|Desc)[ \n]+hip[A-Za-z0-9_]+ ?\\([^{@]*@"
  functions "${text}")
list(TRANSFORM functions REPLACE "^[^(]*[ \n](hip[A-Za-z0-9_]+) ?\\(.*" "\\1")
list(REMOVE_DUPLICATES functions)
list(SORT functions)

list(JOIN functions "\n" lines)
file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/coverage/functions.txt" CONTENT "${lines}\n")
list(JOIN functions ")\nTRACE(" lines)
file(CONFIGURE OUTPUT functions.inc CONTENT "TRACE(${lines})\n")

add_library(hip_cts_tracer MODULE tracer.cc)
target_include_directories(hip_cts_tracer PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(hip_cts_tracer PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(hip_cts_tracer PROPERTIES
  PREFIX "" OUTPUT_NAME tracer LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/coverage")
