hip_cts_add_test(NAME SurfaceTest ONE_QUEUE
  SOURCES kernels.cc
  HOST_SOURCES boundary_modes.cc reads_and_writes.cc surface.cc surface_objects.cc)
