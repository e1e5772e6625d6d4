hip_cts_add_test(NAME VectorTypesTest SOURCES layout.cc operators.cc)
