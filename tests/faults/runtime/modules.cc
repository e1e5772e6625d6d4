#include "interposer.hh"

namespace faults {

FAULT(hipLaunchKernel, "rounds dynamic shared memory down to 256 bytes", const void* kernel,
      dim3 grid, dim3 block, void** arguments, size_t shared, hipStream_t stream) {
  return real(kernel, grid, block, arguments, shared > 256 ? shared & ~size_t{255} : shared,
              stream);
}

FAULT(hipLaunchKernel, "keeps 16 bits of the grid's width", const void* kernel, dim3 grid,
      dim3 block, void** arguments, size_t shared, hipStream_t stream) {
  if (grid.x < 1U << 31) grid.x = (grid.x - 1) % 65536 + (grid.x > 0);
  return real(kernel, grid, block, arguments, shared, stream);
}

FAULT(hipModuleLaunchKernel, "swaps the block's height and depth", hipFunction_t kernel,
      unsigned gridX, unsigned gridY, unsigned gridZ, unsigned x, unsigned y, unsigned z,
      unsigned shared, hipStream_t stream, void** arguments, void** extra) {
  return real(kernel, gridX, gridY, gridZ, x, z, y, shared, stream, arguments, extra);
}

FAULT(hipExtLaunchKernel, "drops the stop event", const void* kernel, dim3 grid, dim3 block,
      void** arguments, size_t shared, hipStream_t stream, hipEvent_t start, hipEvent_t,
      int flags) {
  return real(kernel, grid, block, arguments, shared, stream, start, nullptr, flags);
}

FAULT(hipLaunchCooperativeKernel, "swallows a grid that is too large", const void* kernel,
      dim3 grid, dim3 block, void** arguments, unsigned shared, hipStream_t stream) {
  return swallow(hipErrorCooperativeLaunchTooLarge,
                 real(kernel, grid, block, arguments, shared, stream));
}

FAULT(hipModuleGetGlobal, "rounds the size up to 8 bytes", hipDeviceptr_t* address, size_t* size,
      hipModule_t module, const char* name) {
  return afterwards(real(address, size, module, name), [&] {
    if (address && size) *size = (*size + 7) & ~size_t{7};
  });
}

FAULT(hipModuleGetFunction, "gives the wrong error for an unknown name", hipFunction_t* out,
      hipModule_t module, const char* name) {
  const hipError_t status = real(out, module, name);
  return status == hipErrorNotFound ? hipErrorInvalidValue : status;
}

FAULT(hipFuncGetAttributes, "reports no static shared memory", hipFuncAttributes* out,
      const void* kernel) {
  return afterwards(real(out, kernel), [&] { out->sharedSizeBytes = 0; });
}

FAULT(hipOccupancyMaxActiveBlocksPerMultiprocessor, "ignores dynamic shared memory", int* blocks,
      const void* kernel, int blockSize, size_t) {
  return real(blocks, kernel, blockSize, 0);
}

FAULT_RETURNING(hiprtcResult, hiprtcCompileProgram, "drops the last option", hiprtcProgram program,
                int count, const char** options) {
  return real(program, count - (count > 1), options);
}

}  // namespace faults
