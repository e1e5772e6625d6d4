add_library(hip_cts_exact_oracle STATIC
  arithmetic_rules.cc comparison_rules.cc complex_rules.cc conversion_rules.cc elementary_rules.cc
  inputs.cc integer_rules.cc judge.cc rule.cc types.cc)
target_link_libraries(hip_cts_exact_oracle PUBLIC hip_cts::math_oracle PRIVATE fmt::fmt)
target_compile_options(hip_cts_exact_oracle PRIVATE -O2 -ffp-contract=off)
set_target_properties(hip_cts_exact_oracle PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 5)
add_library(hip_cts::exact_oracle ALIAS hip_cts_exact_oracle)
