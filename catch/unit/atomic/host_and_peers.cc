// The _system forms are atomic for the host and for other devices too. Only addition, exchange and
// compare-and-swap are tried, because PCIe carries no others.

#include <atomic>
#include <cstring>
#include <hip_test_common.hh>

#include "workloads.hh"

using namespace hip_cts;
using namespace hip_cts::atomic;

namespace {

// Contended cells in coherent host memory. Two parties each make half of the calls.
class SharedCells {
 public:
  SharedCells(Function function, Operation operation)
      : function_(function),
        operation_(operation),
        workload_(contention(operation, Type::kUint64, false)),
        cells_(pin(cellMemory_, workload_.cells)),
        requests_(pin(requestMemory_, workload_.requests)),
        returned_(pin(returnedMemory_, std::vector(2 * half(), poisoned<uint64_t>()))) {}

  void launchHalf(unsigned which) const {
    launchCalls({function_, kLongLong, false, half(), cells_, requests_ + which * half(),
                 returned_ + which * half()});
    HIP_CHECK(hipGetLastError());
  }

  void runHalfOnHost(unsigned which) const {
    for (size_t i = which * half(); i < (which + 1) * half(); ++i) {
      const Call call{requests_[i].operand, requests_[i].compare, 0};
      const std::atomic_ref cell(cells_[requests_[i].cell]);
      uint64_t old = cell;
      while (!cell.compare_exchange_weak(old, stored(operation_, Type::kUint64, old, call))) {
      }
      returned_[i] = old;
    }
  }

  void check() const {
    checkHistories(operation_, Type::kUint64, workload_, {returned_, returned_ + 2 * half()},
                   {cells_, cells_ + 2 * half()});
  }

 private:
  template <typename T>
  static T* pin(HostMemory& memory, const std::vector<T>& values) {
    const size_t bytes = values.size() * sizeof(T);
    HIP_CHECK(hipHostMalloc(memory.out(), bytes, hipHostMallocPortable | hipHostMallocCoherent));
    return static_cast<T*>(std::memcpy(memory.get(), values.data(), bytes));
  }

  unsigned half() const { return workload_.requests.size() / 2; }

  Function function_;
  Operation operation_;
  Workload workload_;
  HostMemory cellMemory_, requestMemory_, returnedMemory_;
  uint64_t* cells_;
  Request* requests_;
  uint64_t* returned_;
};

void forEachLinkAtomic(void (*contend)(const SharedCells&)) {
#if HIP_CTS_HAS_HOST_ATOMIC_QUERY
  REQUIRE_DEVICE_ATTRIBUTE(hipDeviceAttributeHostNativeAtomicSupported);
#else
  HIP_SKIP_TEST("hipDeviceAttributeHostNativeAtomicSupported is absent from this HIP runtime");
#endif
  const auto run = [&](const char* name, Function function, Operation operation) {
    subcase(name, [&] {
      const SharedCells cells(function, operation);
      contend(cells);
      cells.check();
    });
  };
  run("atomicAdd_system", Function::atomicAdd_system, Operation::kAdd);
  run("atomicExch_system", Function::atomicExch_system, Operation::kExchange);
  run("atomicCAS_system", Function::atomicCAS_system, Operation::kCompareSwap);
}

}  // namespace

HIP_TEST_CASE(Unit_atomic_system_SharesCellsWithTheHost,
              "[atomicAdd_system][atomicExch_system][atomicCAS_system]") {
  forEachLinkAtomic([](const SharedCells& cells) {
    cells.launchHalf(0);
    cells.runHalfOnHost(1);
    finishLaunch();
  });
}

HIP_TEST_CASE(Unit_atomic_system_SharesCellsWithAnotherDevice,
              "[atomicAdd_system][atomicExch_system][atomicCAS_system][multigpu]") {
  requireDevices(2);
  forEachLinkAtomic([](const SharedCells& cells) {
    for (const int device : {0, 1}) {
      HIP_CHECK(hipSetDevice(device));
      cells.launchHalf(device);
    }
    for (const int device : {1, 0}) {
      HIP_CHECK(hipSetDevice(device));
      HIP_CHECK(hipDeviceSynchronize());
    }
  });
}
