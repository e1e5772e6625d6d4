list(APPEND MATH_SOURCES
  exact/conversions.cc exact/integers.cc exact/rounded_arithmetic.cc exact/sweep.cc)
list(APPEND MATH_HOST_SOURCES exact/cases.cc)
list(APPEND MATH_LIBRARIES hip_cts::exact_oracle)
