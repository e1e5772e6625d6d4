hip_cts_add_test(NAME VectorTypesTest ONE_QUEUE SOURCES layout.cc operators.cc)
