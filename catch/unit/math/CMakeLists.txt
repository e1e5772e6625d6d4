# These include no Catch2, so a batch would save little and slow down the edit of one row.
set(tables elementary.cc exactly_specified.cc intrinsics.cc overloads.cc roots.cc special.cc)
list(TRANSFORM tables PREPEND functions/)
# Before HIP 6.1, hip_complex.h changes the operators of float2 for whatever follows it.
list(APPEND tables complex/complex_functions.cc)
set_source_files_properties(${tables} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

hip_cts_add_test(NAME MathsTest ONE_QUEUE
  SOURCES
    ${tables}
    functions/sweep_kernels.cc
    functions/nan.cc
    functions/planted_errors.cc
    exact/conversions.cc
    exact/integers.cc
    exact/rounded_arithmetic.cc
    exact/sweep.cc
    half/half_conversions.cc
    half/half_functions.cc
    half/bfloat16_conversions.cc
    half/bfloat16_functions.cc
    half/plain_bfloat16.cc
    half/fp8.cc
    constants/readers.cc
  HOST_SOURCES
    chosen_profile.cc
    functions/options.cc
    functions/row.cc
    functions/same_results.cc
    exact/cases.cc
    constants/numeric_constants.cc
    constants/rtc.cc
  FAST_SOURCES functions/device_subject.cc
  LIBRARIES hip_cts::math_oracle hip_cts::exact_oracle hip_cts::rtc)

# Builds one table of a header as a probe of the same name. Further arguments are definitions.
function(hip_cts_add_probed_table table header)
  hip_cts_add_probe(TEST MathsTest NAME ${table} SOURCE exact/probe.cc
    DEFINITIONS HIP_CTS_PROBE=${table} HIP_CTS_PROBED_HEADER="${header}" ${ARGN}
    OPTIONS "-I${PROJECT_SOURCE_DIR}/catch")
endfunction()

foreach(table directedSumsAndProducts directedQuotientsAndRoots)
  hip_cts_add_probed_table(${table} exact/directed_arithmetic.hh OCML_BASIC_ROUNDED_OPERATIONS)
endforeach()
foreach(table halfReciprocal halfSaturationOnHost half2MathOnHost)
  hip_cts_add_probed_table(${table} half/probed_rows.hh)
endforeach()
foreach(table complexProductAndQuotient complexCompoundAssignment)
  hip_cts_add_probed_table(${table} complex/probed_rows.hh)
endforeach()
