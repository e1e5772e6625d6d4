# Each part is a folder. Its sources.cmake appends to MATH_SOURCES, MATH_HOST_SOURCES,
# MATH_FAST_SOURCES and MATH_LIBRARIES; its assets.cmake, if any, adds probes and code objects.
set(HIP_CTS_MATH_PARTS "functions;exact;half;complex;constants" CACHE STRING
  "The folders of catch/unit/math to build")

set(MATH_HOST_SOURCES chosen_profile.cc)
set(MATH_LIBRARIES hip_cts::math_oracle)
foreach(part IN LISTS HIP_CTS_MATH_PARTS)
  include(${part}/sources.cmake OPTIONAL)
endforeach()

hip_cts_add_test(NAME MathsTest
  SOURCES ${MATH_SOURCES}
  HOST_SOURCES ${MATH_HOST_SOURCES}
  FAST_SOURCES ${MATH_FAST_SOURCES}
  LIBRARIES ${MATH_LIBRARIES})

foreach(part IN LISTS HIP_CTS_MATH_PARTS)
  include(${part}/assets.cmake OPTIONAL)
endforeach()
