add_executable(atomic_judge_test history_test.cc)
target_link_libraries(atomic_judge_test PRIVATE hip_cts::atomic_judge Catch2::Catch2WithMain)
add_test(NAME Self_atomic_judge COMMAND atomic_judge_test)
set_tests_properties(Self_atomic_judge PROPERTIES LABELS self)
