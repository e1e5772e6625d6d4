hip_cts_add_test(NAME KernelTest BATCH 5
  SOURCES
    indices.cc
    launch_bounds.cc
    qualifiers.cc
    shared_memory.cc
    barriers.cc
    fences.cc
    clocks.cc
    device_malloc.cc
    printf.cc
  HOST_SOURCES assert.cc)

hip_cts_add_probe(TEST KernelTest NAME assertions SOURCE probes/assertions.cc)
hip_cts_add_probe(TEST KernelTest NAME new_and_delete SOURCE probes/new_and_delete.cc)
hip_cts_add_probe(TEST KernelTest NAME print_index SOURCE probes/print_index.cc)
hip_cts_add_probe(TEST KernelTest NAME unoptimised_count SOURCE probes/unoptimised_count.cc)

# A debug build as hipcc makes it. Set on the file, to come after the inlining that HIP 5 asks for.
if(HIP_PLATFORM STREQUAL "amd")
  set(unoptimised -O0 -mllvm -amdgpu-early-inline-all=false -mllvm -amdgpu-function-calls=true)
else()
  set(unoptimised -G)
endif()
set_property(SOURCE probes/unoptimised_count.cc PROPERTY COMPILE_OPTIONS ${unoptimised})
