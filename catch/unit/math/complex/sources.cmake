list(APPEND MATH_SOURCES complex/complex_functions.cc)
# Before HIP 6.1, hip_complex.h changes the operators of float2 for whatever follows it.
set_source_files_properties(complex/complex_functions.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
