hip_cts_add_test(NAME Specimens UNLISTED SOURCES kernel_specimens.cc HOST_SOURCES specimens.cc)
hip_cts_add_code_object(TEST Specimens NAME kernel SOURCE probe.cc)
hip_cts_add_probe(TEST Specimens NAME builds SOURCE probe.cc)
hip_cts_add_probe(TEST Specimens NAME uncompilable SOURCE probe.cc DEFINITIONS UNCOMPILABLE)
hip_cts_add_probe(TEST Specimens NAME unlinkable SOURCE probe.cc DEFINITIONS UNLINKABLE)

hip_cts_add_shell_test(harness PROGRAMS Specimens
  SOURCES expectations_test.cc formats_test.cc options_test.cc verdict_test.cc)
