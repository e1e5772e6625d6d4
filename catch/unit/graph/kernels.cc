#include <hip_test_journal_kernels.hh>

namespace hip_cts {

__device__ int deviceInt;

const void* deviceIntSymbol() { return &deviceInt; }

}  // namespace hip_cts
