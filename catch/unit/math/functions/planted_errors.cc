// Shows, on the device under test, that a sweep finds one wrong result.
#include <algorithm>
#include <hip_test_common.hh>

#include "device_subject.hh"
#include "oracle/math/findings.hh"
#include "table.hh"

namespace hip_cts::math {

__device__ double plantedInput;

namespace {

// 8 steps is beyond the bound of sin in every profile.
template <typename Bits, typename T>
__device__ T spoiledSin(T x) {
  return x == plantedInput ? bitCast<T>(bitCast<Bits>(sin(x)) + 8) : sin(x);
}

MATH_KERNEL(spoiledFloat, float, spoiledSin<uint32_t>, f(x));
MATH_KERNEL(spoiledDouble, double, spoiledSin<uint64_t>, f(x));

void checkFinds(const char* name, Kernel spoiled, bool screenOnHost) {
  constexpr uint64_t kBatch = 3000;
  constexpr uint64_t kCount = 3 * kBatch + 77;
  Row row = rowNamed(name);
  row.kernel = spoiled;
  row.spec.screenOnHost = screenOnHost;
  row.spec.reach = Reach::Domain;
  const Plan plan = planOf(row);
  const Arguments last = inputAt(plan.inputs, kCount - 1);
  HIP_CHECK(hipMemcpyToSymbol(HIP_SYMBOL(plantedInput), &last.x, sizeof(last.x)));

  DeviceSubject subject(row, kBatch);
  const auto failures =
      failuresOf(name, plan, measure(subject, plan, referenceOf(row), {.swept = kCount}));
  REQUIRE(failures.size() == 1);
  CHECK(failures.front().input == hexFloat(last.x));
}

}  // namespace

HIP_TEST_CASE(Unit_MathSweep_FindsAnErrorAtItsLastInput, "[smoke]") {
  subcase("screened by double", [] { checkFinds("sinf", spoiledFloat, false); });
  subcase("screened by double-double", [] { checkFinds("sin", spoiledDouble, false); });
  subcase("screened on the host", [] { checkFinds("sin", spoiledDouble, true); });
}

}  // namespace hip_cts::math
