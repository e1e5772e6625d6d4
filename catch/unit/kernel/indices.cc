// HIP's "C++ language extensions", "Coordinate built-ins".

#include "threads.hh"

namespace hip_cts::kernel {
namespace {

constexpr unsigned kIndexWords = 12;

// A counter gives each thread its row, so that no index under test decides where it is written.
__global__ void reportIndices(unsigned* rows, unsigned* nextRow, bool usesMacros) {
  const unsigned structs[] = {blockIdx.z,  blockIdx.y,  blockIdx.x, threadIdx.z,
                              threadIdx.y, threadIdx.x, gridDim.z,  gridDim.y,
                              gridDim.x,   blockDim.z,  blockDim.y, blockDim.x};
  const size_t macros[] = {hipBlockIdx_z,  hipBlockIdx_y,  hipBlockIdx_x, hipThreadIdx_z,
                           hipThreadIdx_y, hipThreadIdx_x, hipGridDim_z,  hipGridDim_y,
                           hipGridDim_x,   hipBlockDim_z,  hipBlockDim_y, hipBlockDim_x};
  unsigned* row = rows + kIndexWords * atomicAdd(nextRow, 1);
  for (unsigned i = 0; i < kIndexWords; ++i) row[i] = usesMacros ? macros[i] : structs[i];
}

// Every combination of block and thread index occurs once, and all threads see the same extents.
void checkIndices(dim3 grid, dim3 block, bool usesMacros = false) {
  const unsigned extents[] = {grid.z, grid.y, grid.x, block.z, block.y, block.x};
  const unsigned threads = grid.x * grid.y * grid.z * block.x * block.y * block.z;
  const DeviceBuffer<unsigned> rows(threads * kIndexWords), nextRow(std::vector{0U});
  reportIndices<<<grid, block>>>(rows.data(), nextRow.data(), usesMacros);
  finishLaunch();

  const std::vector<unsigned> words = rows.download();
  std::vector<unsigned> visits(threads);
  for (const unsigned* row = words.data(); row != words.data() + words.size(); row += kIndexWords) {
    unsigned thread = 0;
    for (int axis = 0; axis < 6; ++axis) {
      if (row[6 + axis] != extents[axis] || row[axis] >= extents[axis]) {
        failNow("a thread has index " + std::to_string(row[axis]) + " of " +
                std::to_string(row[6 + axis]) + " on an axis of " + std::to_string(extents[axis]));
      }
      thread = thread * extents[axis] + row[axis];
    }
    ++visits[thread];
  }
  checkEqual(visits, std::vector(threads, 1U));
}

__global__ void reportWarpSize(int* size) { *size = warpSize; }

}  // namespace

HIP_TEST_CASE(Unit_threadIdx_CoversTheLaunchOnce,
              "[threadIdx][blockIdx][blockDim][gridDim][smoke]") {
  subcase("one thread", [] { checkIndices(1, 1); });
  subcase("a partial warp", [] { checkIndices(5, 97); });
  subcase("two dimensions", [] { checkIndices({3, 4}, {17, 6}); });
  subcase("three dimensions", [] { checkIndices({2, 3, 4}, {7, 5, 6}); });
  subcase("the hipThreadIdx macros", [] { checkIndices({2, 3, 4}, {7, 5, 6}, true); });
}

HIP_TEST_CASE(Unit_threadIdx_ReachesTheLargestBlock, "[threadIdx][blockDim]") {
  subcase("x", [] { checkIndices(2, dim3(deviceAttribute(hipDeviceAttributeMaxBlockDimX))); });
  subcase("y", [] { checkIndices(2, dim3(1, deviceAttribute(hipDeviceAttributeMaxBlockDimY))); });
  subcase("z",
          [] { checkIndices(2, dim3(1, 1, deviceAttribute(hipDeviceAttributeMaxBlockDimZ))); });
}

HIP_TEST_CASE(Unit_blockIdx_ReachesBeyond15Bits, "[blockIdx][gridDim]") {
  subcase("x", [] { checkIndices(65537, 1); });
  subcase("y", [] { checkIndices({1, 65535}, 1); });
  subcase("z", [] { checkIndices({1, 1, 65535}, 1); });
}

HIP_TEST_CASE(Unit_warpSize_AgreesWithTheDevice, "[warpSize]") {
  const DeviceBuffer<int> size(1);
  reportWarpSize<<<1, 1>>>(size.data());
  checkEach(size, [](unsigned) { return deviceAttribute(hipDeviceAttributeWarpSize); });
}

}  // namespace hip_cts::kernel
