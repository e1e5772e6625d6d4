add_library(hip_cts_atomic_judge STATIC history.cc)
target_include_directories(hip_cts_atomic_judge PUBLIC ../..)
target_compile_options(hip_cts_atomic_judge PRIVATE -O2)
add_library(hip_cts::atomic_judge ALIAS hip_cts_atomic_judge)
