add_library(hip_cts_texture_judge STATIC
  conversion.cc diagnosis.cc explanation.cc footprint.cc image.cc judge.cc pictures.cc requests.cc
  texture.cc)
target_include_directories(hip_cts_texture_judge PUBLIC ../.. ../../include)
target_link_libraries(hip_cts_texture_judge PRIVATE fmt::fmt hip_cts::stb)
target_compile_options(hip_cts_texture_judge PRIVATE -O2)
add_library(hip_cts::texture_judge ALIAS hip_cts_texture_judge)
