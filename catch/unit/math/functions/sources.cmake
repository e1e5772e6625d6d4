set(tables elementary.cc roots.cc special.cc exactly_specified.cc intrinsics.cc overloads.cc)
list(TRANSFORM tables PREPEND functions/)
list(APPEND MATH_SOURCES ${tables} functions/sweep_kernels.cc functions/nan.cc
  functions/planted_errors.cc)
list(APPEND MATH_HOST_SOURCES functions/options.cc functions/row.cc functions/same_results.cc)
list(APPEND MATH_FAST_SOURCES functions/device_subject.cc)
# They include no Catch2, so a batch would save little and slow down the edit of one row.
set_source_files_properties(${tables} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
