# Builds one table of a header as a probe of the same name. Further arguments are definitions.
function(hip_cts_add_probed_table table header)
  hip_cts_add_probe(TEST MathsTest NAME ${table} SOURCE exact/probe.cc
    DEFINITIONS HIP_CTS_PROBE=${table} HIP_CTS_PROBED_HEADER="${header}" ${ARGN}
    OPTIONS "-I${PROJECT_SOURCE_DIR}/catch")
endfunction()

foreach(table directedSumsAndProducts directedQuotientsAndRoots)
  hip_cts_add_probed_table(${table} exact/directed_arithmetic.hh OCML_BASIC_ROUNDED_OPERATIONS)
endforeach()
