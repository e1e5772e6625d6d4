#include <hip_test_checkers.hh>
#include <hip_test_journal.hh>

#include "signal_memory.hh"

using namespace hip_cts;

namespace {

HIP_CTS_GUARD(SignalMemory, void*, freeSignal);

// A wait for `value` holds while memory is `holding`, and ends when it becomes `releasing`.
struct ValueCondition {
  const char* name;
  unsigned flags;
  uint32_t value;
  uint32_t holding;
  uint32_t releasing;
  uint32_t mask = UINT32_MAX;
};

// The formulas are those of hip_runtime_api.h.
constexpr ValueCondition kValueConditions[] = {
    {"at least, reached", hipStreamWaitValueGte, 5, 4, 5},
    {"at least, passed", hipStreamWaitValueGte, 5, 4, 9},
    {"equal, from below", hipStreamWaitValueEq, 5, 4, 5},
    {"equal, from above", hipStreamWaitValueEq, 5, 6, 5},
    {"and", hipStreamWaitValueAnd, 0b0110, 0b1001, 0b0100},
    {"nor", hipStreamWaitValueNor, 0x0f, 0xfffffff0, 0xffffffe0},
#if HIP_CTS_HAS_AMD_EXTENSIONS
    {"at least, masked", hipStreamWaitValueGte, 5, 0xf4, 0x05, 0x0f},
    {"equal, masked", hipStreamWaitValueEq, 5, 0xf4, 0xf5, 0x0f},
    {"and, masked", hipStreamWaitValueAnd, 0xf2, 0xf1, 0x02, 0x0f},
    {"nor, masked", hipStreamWaitValueNor, 0x03, 0x0c, 0x08, 0x0f},
#endif
};

void requireValueWaits() {
  int can = 0;
  HIP_CHECK(canWaitForValues(&can));
  if (can == 0) HIP_SKIP_TEST("hipDeviceAttributeCanUseStreamWaitValue is 0");
}

void checkValueWait(uint64_t holding, uint64_t releasing,
                    const std::function<hipError_t(hipStream_t, void*)>& wait) {
  const Stream stream;
  const Journal journal;
  SignalMemory signal;
  HIP_CHECK(allocateSignal(signal.out()));
  const std::atomic_ref cell(*static_cast<uint64_t*>(signal.get()));
  cell = holding;

  HIP_CHECK(wait(stream, signal));
  CHECK(journal.tryToAppend(stream, 2) == hipSuccess);
  giveHeadStart();
  journal.appendFromHost(1);
  cell = releasing;
  HIP_CHECK(hipStreamSynchronize(stream));
  journal.check({1, 2});
}

// The write comes after earlier work, and touches nothing beside its target.
template <typename T>
void checkValueWrite(T value, const std::function<hipError_t(hipStream_t, void*)>& write) {
  const Stream stream;
  const DeviceBuffer<T> buffer(3);
  Gate gate(stream);
  HIP_CHECK(hipMemsetAsync(buffer.data(), 0, buffer.bytes(), stream));
  HIP_CHECK(write(stream, buffer.data() + 1));
  gate.openLater();
  HIP_CHECK(hipStreamSynchronize(stream));
  checkEqual(buffer.download(), std::vector<T>{0, value, 0});
}

}  // namespace

HIP_TEST_CASE(Unit_hipStreamWaitValue32_HoldsUntilTrue, "[hipStreamWaitValue32]") {
  requireValueWaits();
  for (const ValueCondition& row : kValueConditions) {
    subcase(row.name, [&] {
      checkValueWait(row.holding, row.releasing, [&](hipStream_t stream, void* signal) {
        return hipStreamWaitValue32(stream, signal, row.value, row.flags, row.mask);
      });
    });
  }
}

HIP_TEST_CASE(Unit_hipStreamWaitValue64_HoldsUntilTrue, "[hipStreamWaitValue64]") {
  requireValueWaits();
  for (const ValueCondition& row : kValueConditions) {
    // Only the upper half decides.
    const uint32_t lower = row.flags == hipStreamWaitValueNor ? UINT32_MAX : 0;
    const auto widen = [&](uint64_t upper) { return upper << 32 | lower; };
    subcase(row.name, [&] {
      checkValueWait(widen(row.holding), widen(row.releasing),
                     [&](hipStream_t stream, void* signal) {
                       return hipStreamWaitValue64(stream, signal, widen(row.value), row.flags,
                                                   widen(row.mask));
                     });
    });
  }
}

HIP_TEST_CASE(Unit_hipStreamWriteValue32_WritesInStreamOrder, "[hipStreamWriteValue32]") {
  const auto checkValue = [](uint32_t value) {
    checkValueWrite(value, [&](hipStream_t stream, void* target) {
      return hipStreamWriteValue32(stream, target, value, 0);
    });
  };
  subcase("top bit clear", [&] { checkValue(0x12345678); });
  subcase("top bit set", [&] { checkValue(0x87654321); });
}

HIP_TEST_CASE(Unit_hipStreamWriteValue64_WritesInStreamOrder, "[hipStreamWriteValue64]") {
  const auto checkValue = [](uint64_t value) {
    checkValueWrite(value, [&](hipStream_t stream, void* target) {
      return hipStreamWriteValue64(stream, target, value, 0);
    });
  };
  subcase("top bit clear", [&] { checkValue(0x0123456789abcdef); });
  subcase("top bit set", [&] { checkValue(0xfedcba9876543210); });
}

HIP_TEST_CASE(Unit_hipStreamWaitValue_NullAddress,
              "[hipStreamWaitValue32][hipStreamWaitValue64][hipStreamWriteValue32]"
              "[hipStreamWriteValue64][negative]") {
  const Stream stream;
  HIP_CHECK_ERROR(hipStreamWaitValue32(stream, nullptr, 0, 0), hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipStreamWaitValue64(stream, nullptr, 0, 0), hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipStreamWriteValue32(stream, nullptr, 0, 0), hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipStreamWriteValue64(stream, nullptr, 0, 0), hipErrorInvalidValue);
}

HIP_TEST_CASE(Unit_hipStreamBatchMemOp_WaitsAndWrites, "[hipStreamBatchMemOp]") {
#if HIP_CTS_HAS_BATCH_MEM_OP
  requireValueWaits();
  hipStreamBatchMemOpParams operation{};
  const auto checkWrite = [&](auto value, hipStreamBatchMemOpType type) {
    checkValueWrite(value, [&](hipStream_t stream, void* target) {
      operation.writeValue.operation = type;
      operation.writeValue.address = reinterpret_cast<hipDeviceptr_t>(target);
      operation.writeValue.value64 = value;
      return hipStreamBatchMemOp(stream, 1, &operation, 0);
    });
  };
  const auto checkWait = [&](uint64_t value, hipStreamBatchMemOpType type) {
    checkValueWait(0, value, [&](hipStream_t stream, void* signal) {
      operation.waitValue.operation = type;
      operation.waitValue.address = reinterpret_cast<hipDeviceptr_t>(signal);
      operation.waitValue.value64 = value;
      operation.waitValue.flags = hipStreamWaitValueEq;
      return hipStreamBatchMemOp(stream, 1, &operation, 0);
    });
  };
  subcase("write 32", [&] { checkWrite(uint32_t{0x87654321}, hipStreamMemOpWriteValue32); });
  subcase("write 64", [&] { checkWrite(uint64_t{0x123456789a}, hipStreamMemOpWriteValue64); });
  subcase("wait 32", [&] { checkWait(7, hipStreamMemOpWaitValue32); });
  subcase("wait 64", [&] { checkWait(uint64_t{7} << 32, hipStreamMemOpWaitValue64); });
  subcase("reserved flags", [&] {
    HIP_CHECK_ERROR(hipStreamBatchMemOp(nullptr, 1, &operation, 1), hipErrorInvalidValue);
  });
#else
  HIP_CTS_SKIP_ABSENT("hipStreamBatchMemOp");
#endif
}
