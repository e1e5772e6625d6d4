hip_cts_add_test(NAME AtomicsTest ONE_QUEUE
  SOURCES kernels.cc
  HOST_SOURCES atomic_functions.cc host_and_peers.cc
  FAST_SOURCES workloads.cc
  LIBRARIES hip_cts::atomic_judge hip_cts::parallel)
