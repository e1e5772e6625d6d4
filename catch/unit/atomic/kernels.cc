#include <hip_test_bits.hh>
#include <hip_test_guards.hh>

#include "functions.hh"

namespace hip_cts::atomic {
namespace {

// Returns false if there is no such overload.
template <typename T>
__device__ __forceinline__ bool call(Function function, T* cell, T operand, T compare,
                                     T& returned) {
  switch (function) {
#define HIP_CTS_CALL(name, ...)                                 \
  case Function::name:                                          \
    if constexpr (requires { name(cell, compare, operand); }) { \
      returned = name(cell, compare, operand);                  \
    } else if constexpr (requires { name(cell, operand); }) {   \
      returned = name(cell, operand);                           \
    } else {                                                    \
      return false;                                             \
    }                                                           \
    break;
    HIP_CTS_ATOMIC_FUNCTIONS(HIP_CTS_CALL)  // NOLINT(bugprone-branch-clone): absent ones are alike.
#undef HIP_CTS_CALL
  }
  return true;
}

// The two calls are apart so that each compiles to the instructions of its own kind of memory.
template <typename T>
__global__ void callOnce(Launch launch, int* isDeclared) {
  __shared__ uint64_t sharedCells[kBlockSize];
  const unsigned thread = blockIdx.x * kBlockSize + threadIdx.x;
  const Request request = launch.requests[thread];
  const T operand = fromLowBytes<T>(request.operand);
  const T compare = fromLowBytes<T>(request.compare);
  T returned{};
  if (launch.inSharedMemory) {
    sharedCells[threadIdx.x] = launch.cells[thread];
    __syncthreads();
    T* cell = reinterpret_cast<T*>(&sharedCells[request.cell % kBlockSize]);
    call(launch.function, cell, operand, compare, returned);
    __syncthreads();
    launch.cells[thread] = sharedCells[threadIdx.x];
  } else {
    T* cell = reinterpret_cast<T*>(&launch.cells[request.cell]);
    const bool wasCalled = call(launch.function, cell, operand, compare, returned);
    if (isDeclared != nullptr) *isDeclared = wasCalled;
  }
  launch.returned[thread] = inLowBytes(returned);
}

auto kernelFor(CellType type) {
  switch (type) {
    case kInt:
      return callOnce<int>;
    case kUnsigned:
      return callOnce<unsigned>;
    case kLong:
      return callOnce<unsigned long>;
    case kLongLong:
      return callOnce<unsigned long long>;
    case kSignedLongLong:
      return callOnce<long long>;
    case kFloat:
      return callOnce<float>;
    default:
      return callOnce<double>;
  }
}

}  // namespace

void launchCalls(const Launch& launch) {
  kernelFor(launch.type)<<<launch.threads / kBlockSize, kBlockSize>>>(launch, nullptr);
}

bool isDeclared(Function function, CellType type) {
  const DeviceBuffer<uint64_t> cell(1), returned(1);
  const DeviceBuffer<Request> request(std::vector<Request>(1));
  const DeviceBuffer<int> answer(1);
  const Launch launch{function, type, false, 1, cell.data(), request.data(), returned.data()};
  kernelFor(type)<<<1, 1>>>(launch, answer.data());
  finishLaunch();
  return answer.download()[0] != 0;
}

}  // namespace hip_cts::atomic
