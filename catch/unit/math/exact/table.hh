// Tables of functions, one row each. A table is a function template that tells its argument about
// each row. On the host the argument lists the rows, and in the table's one kernel it runs the row
// that was asked for.
#pragma once

#include <hip_test_harness.hh>
#include <vector>

#include "exact/batch.hh"
#include "oracle/exact/rules.hh"

namespace hip_cts::exact {

// The rows that share the case Unit_<subject>_<scenario>.
struct Family {
  const char* subject;
  const char* scenario;
};

struct Row {
  Family family;
  const char* name;
  const Signature* signature;
  Sides sides;
  Rule (*rule)();
  void (*runOnHost)(const Batch&);
};

using Kernel = void (*)(Batch);
// Runs on the host, or launches on the device, whose memory the batch must then point to.
using Runner = void(const Batch& batch, Sides side);

struct Table {
  const char* name;
  const char* tag;  // Of all its cases.
  std::vector<Row> rows;
  Runner* runner;  // Null if the calls are in the probe that has the table's name.
  Place place;
};

// Registers a case for each family.
bool registerTable(Table table);

template <typename Form, Sides kSides>
struct Declared {};

// T, named through an operand's type, so that a row's lambda compiles where T lacks what it uses.
template <typename T, typename Operand>
using Deferred = std::conditional_t<sizeof(Operand) != 0, T, void>;

#if HIP_CTS_DEVICE_PASS

class Dispatch {
 public:
  __device__ explicit Dispatch(const Batch& batch) : batch_(batch) {}

  HIP_CTS_THIS_SIDE void family(const char*, const char*) {}

  template <typename Form, Sides kSides, typename Function>
  HIP_CTS_THIS_SIDE void add(Declared<Form, kSides>, const char*, std::nullptr_t,
                             [[maybe_unused]] Function function) {
    if (row_++ != batch_.row) return;
    if constexpr ((kSides & kOnDevice) == kOnDevice) {
      Caller<Form>::call(function, batch_, call_);
    } else {
      *batch_.missing = 1;
    }
  }

  __device__ bool hasCall() const { return call_ < batch_.calls; }

 private:
  const Batch& batch_;
  size_t call_ = blockIdx.x * blockDim.x + threadIdx.x;
  int row_ = 0;
};

#define HIP_CTS_KERNEL(rows)                  \
  __global__ void rows##Kernel(Batch batch) { \
    Dispatch dispatch(batch);                 \
    if (dispatch.hasCall()) rows(dispatch);   \
  }
#define HIP_CTS_TABLE(rows, tag) HIP_CTS_KERNEL(rows) static_assert(true)
#define HIP_CTS_TABLE_IN_PROBE(rows, tag) static_assert(true)
#define HIP_CTS_EXPORT_TABLE(rows) HIP_CTS_TABLE(rows, "")

#else

enum class Compile { Calls, NoCalls };

template <Compile kCompile>
struct Listing {
  std::vector<Row> rows;
  Family current{};

  void family(const char* subject, const char* scenario) { current = {subject, scenario}; }

  template <typename Form, Sides kSides, typename Function>
  void add(Declared<Form, kSides>, const char* name, Rule (*rule)(), Function) {
    Row row{current, name, &Caller<Form>::kSignature, kSides, rule, nullptr};
    if constexpr (kCompile == Compile::Calls && (kSides & kOnHost) == kOnHost) {
      row.runOnHost = [](const Batch& batch) {
        for (size_t i = 0; i < batch.calls; ++i) Caller<Form>::call(Function{}, batch, i);
      };
    }
    rows.push_back(row);
  }
};

template <Compile kCompile>
std::vector<Row> list(void (*table)(Listing<kCompile>&)) {
  Listing<kCompile> listing;
  table(listing);
  return listing.rows;
}

inline void runRow(const std::vector<Row>& rows, Kernel kernel, Batch batch, Sides side) {
  if (side == kOnHost) return rows[batch.row].runOnHost(batch);
  constexpr unsigned kBlock = 256;
  void* arguments[] = {&batch};
  // The caller checks the launch through hipGetLastError().
  static_cast<void>(hipLaunchKernel(reinterpret_cast<const void*>(kernel),
                                    dim3((batch.calls + kBlock - 1) / kBlock), dim3(kBlock),
                                    arguments, 0, nullptr));
}

#define HIP_CTS_RUNNER(rows, name)                                  \
  __global__ void rows##Kernel(Batch) {}                            \
  extern "C" void name(const Batch& batch, Sides side) {            \
    static const std::vector<Row> all = list<Compile::Calls>(rows); \
    runRow(all, rows##Kernel, batch, side);                         \
  }
#define HIP_CTS_REGISTER(rows, tag, compile, runner) \
  [[maybe_unused]] const bool rows##Registered =     \
      registerTable({#rows, tag, list<compile>(rows), runner, Place::here()})
#define HIP_CTS_TABLE(rows, tag) \
  HIP_CTS_RUNNER(rows, rows##Runner) HIP_CTS_REGISTER(rows, tag, Compile::Calls, rows##Runner)
// For rows that some version cannot build. The probe's source has HIP_CTS_EXPORT_TABLE(rows).
#define HIP_CTS_TABLE_IN_PROBE(rows, tag) HIP_CTS_REGISTER(rows, tag, Compile::NoCalls, nullptr)
#define HIP_CTS_EXPORT_TABLE(rows) HIP_CTS_RUNNER(rows, run) static_assert(true)

#endif

// Only the test binary's host code judges.
#if HIP_CTS_DEVICE_PASS || defined(HIP_CTS_PROBE)
#define HIP_CTS_RULE(...) nullptr
#else
#define HIP_CTS_RULE(...) [] { return __VA_ARGS__; }
#endif

// A row for a generic lambda. It is instantiated only on the sides named, so elsewhere the
// functions that it calls need not be declared.
#define HIP_CTS_EXPRESSION(sides, name, Form, rule, ...) \
  table.add(Declared<Form, (sides)>{}, name, HIP_CTS_RULE(rule), __VA_ARGS__)

#define HIP_CTS_FUNCTION(sides, function, Form, ...)                         \
  table.add(Declared<Form, (sides)>{}, #function, HIP_CTS_RULE(__VA_ARGS__), \
            [](auto... operands) { return function(operands...); })

// The rows <stem>_rz, _ru and _rd, for a rule that takes the rounding.
#define HIP_CTS_DIRECTED(sides, stem, Form, rule)              \
  HIP_CTS_FUNCTION(sides, stem##_rz, Form, rule(kTowardZero)); \
  HIP_CTS_FUNCTION(sides, stem##_ru, Form, rule(kUp));         \
  HIP_CTS_FUNCTION(sides, stem##_rd, Form, rule(kDown))

// A case of those and <stem>_rn.
#define HIP_CTS_EVERY_MODE(sides, stem, Form, rule)         \
  table.family(#stem, "EveryMode");                         \
  HIP_CTS_FUNCTION(sides, stem##_rn, Form, rule(kNearest)); \
  HIP_CTS_DIRECTED(sides, stem, Form, rule)

}  // namespace hip_cts::exact
