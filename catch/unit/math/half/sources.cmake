list(APPEND MATH_SOURCES
  half/half_conversions.cc half/half_functions.cc half/bfloat16_conversions.cc
  half/bfloat16_functions.cc half/plain_bfloat16.cc half/fp8.cc)
