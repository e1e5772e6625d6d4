# A user's project, built against the installed package.
cmake_minimum_required(VERSION 3.25)
project(user CXX)
find_package(hip-cts REQUIRED)
enable_testing()
hip_cts_add_test(NAME MyTest SOURCES my.cc)

file(CONFIGURE OUTPUT broken.cc CONTENT "#error This area does not compile\n")
hip_cts_add_test(NAME BrokenTest HOST_SOURCES "${CMAKE_BINARY_DIR}/broken.cc")
