hip_cts_add_shell_test(report SOURCES report_test.cc PROGRAMS hip-cts-report Specimens)
