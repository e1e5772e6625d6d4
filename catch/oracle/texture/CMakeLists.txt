add_library(hip_cts_texture_judge STATIC
  conversion.cc footprint.cc image.cc judge.cc requests.cc
  diagnosis.cc explanation.cc pictures.cc texture.cc)
target_include_directories(hip_cts_texture_judge PUBLIC ../.. ../../include)
target_link_libraries(hip_cts_texture_judge PRIVATE fmt::fmt hip_cts::parallel hip_cts::stb)
target_compile_options(hip_cts_texture_judge PRIVATE -O3)
# The first five files make up the loop over every sample, and inline into each other.
set_target_properties(hip_cts_texture_judge PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 5)
add_library(hip_cts::texture_judge ALIAS hip_cts_texture_judge)
