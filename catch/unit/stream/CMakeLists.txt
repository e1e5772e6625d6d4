hip_cts_add_test(NAME StreamTest
  SOURCES kernels.cc
  HOST_SOURCES
    default_stream.cc
    hipEventCreate.cc
    hipEventElapsedTime.cc
    hipEventRecord.cc
    hipExtStreamCreateWithCUMask.cc
    hipLaunchHostFunc.cc
    hipStreamAddCallback.cc
    hipStreamCreate.cc
    hipStreamGetDevice.cc
    hipStreamPerThread.cc
    hipStreamSynchronize.cc
    hipStreamWaitEvent.cc
    hipStreamWaitValue.cc
    spt_forms.cc
    threads.cc)

hip_cts_add_probe(TEST StreamTest NAME host_function SOURCE probes/host_function.cc HOST_ONLY)
hip_cts_add_probe(TEST StreamTest NAME per_thread_record SOURCE probes/per_thread_record.cc HOST_ONLY
  DEFINITIONS HIP_API_PER_THREAD_DEFAULT_STREAM CUDA_API_PER_THREAD_DEFAULT_STREAM)
