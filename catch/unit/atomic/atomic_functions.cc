// CUDA C++ Programming Guide, "Atomic Functions": each reads a cell, stores the result of its
// operation and returns the old value, and no other thread gets in between.

#include <fmt/core.h>

#include <algorithm>
#include <hip_test_common.hh>

#include "workloads.hh"

namespace hip_cts::atomic {
namespace {

struct FunctionRow {
  const char* name;
  Function function;
  Operation operation;
  unsigned requiredTypes;
};

struct TypeRow {
  const char* name;
  CellType cellType;
  Type type;
};

#define HIP_CTS_FUNCTION_ROW(name, operation, types) \
  {#name, Function::name, Operation::operation, types},
constexpr FunctionRow kFunctions[] = {HIP_CTS_ATOMIC_FUNCTIONS(HIP_CTS_FUNCTION_ROW)};
#undef HIP_CTS_FUNCTION_ROW

constexpr TypeRow kTypes[] = {{"int", kInt, Type::kInt32},
                              {"unsigned", kUnsigned, Type::kUint32},
                              {"unsigned long", kLong, Type::kUint64},
                              {"unsigned long long", kLongLong, Type::kUint64},
                              {"long long", kSignedLongLong, Type::kInt64},
                              {"float", kFloat, Type::kFloat},
                              {"double", kDouble, Type::kDouble}};

void runAndJudge(const FunctionRow& row, const TypeRow& type, bool inSharedMemory,
                 const Workload& workload) {
  const DeviceBuffer<uint64_t> cells(workload.cells), returned(workload.requests.size());
  const DeviceBuffer<Request> requests(workload.requests);
  launchCalls({row.function, type.cellType, inSharedMemory, static_cast<unsigned>(requests.size()),
               cells.data(), requests.data(), returned.data()});
  finishLaunch();
  checkHistories(row.operation, type.type, workload, returned.download(), cells.download());
}

void checkOverload(const FunctionRow& row, const TypeRow& type) {
  for (const bool shared : {false, true}) {
    const char* memory = shared ? "shared" : "global";
    subcase(fmt::format("{} memory, edge values", memory),
            [&] { runAndJudge(row, type, shared, edgeValues(type.type)); });
    subcase(fmt::format("{} memory, contention", memory),
            [&] { runAndJudge(row, type, shared, contention(row.operation, type.type, shared)); });
  }
}

void checkFunction(const FunctionRow& row) {
  bool hasOverload = false;
  for (const TypeRow& type : kTypes) {
    const bool declared = isDeclared(row.function, type.cellType);
    if (!declared && !(row.requiredTypes & type.cellType)) continue;
    hasOverload = true;
    subcase(type.name, [&] {
      if (!declared) failNow("the overload is not declared");
      checkOverload(row, type);
    });
  }
  if (!hasOverload) HIP_CTS_SKIP_ABSENT(row.name);
}

[[maybe_unused]] const bool kRegistered =
    std::ranges::all_of(kFunctions, [](const FunctionRow& row) {
      return registerCase(
          fmt::format("Unit_{}_StoresAndReturnsOld", row.name),
          fmt::format("[{}]{}", row.name, row.function == Function::atomicAdd ? "[smoke]" : ""),
          [&row] { checkFunction(row); });
    });

}  // namespace
}  // namespace hip_cts::atomic
