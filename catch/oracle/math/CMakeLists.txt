add_library(hip_cts_math_oracle STATIC
  format.cc judge.cc real.cc special_values.cc parallel.cc bound.cc
  references.cc wide_series.cc hard_cases.cc measurement.cc findings.cc)
target_include_directories(hip_cts_math_oracle PUBLIC ../.. ../../include)
target_link_libraries(hip_cts_math_oracle PUBLIC hip_cts::mpfr hip_cts::parallel PRIVATE fmt::fmt)
target_compile_options(hip_cts_math_oracle PRIVATE -O2 -ffp-contract=off)
set_target_properties(hip_cts_math_oracle PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)
add_library(hip_cts::math_oracle ALIAS hip_cts_math_oracle)
