hip_cts_add_test(NAME WarpTest ONE_QUEUE
  HOST_SOURCES coalesced_group.cc shuffles.cc thread_block_tile.cc votes.cc warps.cc)

# The assertions of tiled_partition do not compile in HIP 5.7. The dynamic_tile probe has them.
set(options -DHIP_ENABLE_WARP_SYNC_BUILTINS -DNDEBUG)
hip_cts_add_code_object(TEST WarpTest NAME native SOURCE kernels.cc DEPENDS collectives.hh
  OPTIONS ${options})

# HIP supports warps of 64 on gfx9 alone. So that the software GPU can run those paths of the
# headers too, they are told that this wave64 gfx1030 is a gfx9. A real gfx1030 skips them.
if(GPU_TARGETS STREQUAL "gfx1030")
  hip_cts_add_code_object(TEST WarpTest NAME wave64 SOURCE kernels.cc DEPENDS collectives.hh
    OPTIONS ${options} -mwavefrontsize64 -U__gfx1030__ -D__GFX9__)
  target_compile_definitions(WarpTest_host PRIVATE HIP_CTS_HAS_WAVE64_CODE)
endif()

hip_cts_add_probe(TEST WarpTest NAME deduced_tile SOURCE probes/deduced_tile.cc)
hip_cts_add_probe(TEST WarpTest NAME dynamic_tile SOURCE probes/dynamic_tile.cc OPTIONS -UNDEBUG)
hip_cts_add_probe(TEST WarpTest NAME nested_tile SOURCE probes/nested_tile.cc)
