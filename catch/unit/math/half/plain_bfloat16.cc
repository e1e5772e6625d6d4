// hip_bfloat16, the older of HIP's two bfloat16 classes.
#include "exact/operators.hh"

#if HIP_CTS_HAS_PLAIN_BFLOAT16
#include <hip/hip_bfloat16.h>
#else
struct hip_bfloat16;
#endif

namespace hip_cts::exact {

HIP_CTS_TYPE(hip_bfloat16, floating("hip_bfloat16", math::kBfloat16));

HIP_CTS_THIS_SIDE void plainBfloat16(auto& table) {
  using T = hip_bfloat16;
  table.family("hip_bfloat16", "Operators");
  arithmeticOperators<T, kAmdOnly>(table);
  comparisonOperators<T, kAmdOnly>(table);

  table.family("hip_bfloat16", "Conversions");
  constructors<T, kAmdOnly, float>(table);
  casts<T, kAmdOnly, float>(table);
  HIP_CTS_EXPRESSION(kAmdOnly, "truncating constructor", T(float), converted(kTowardZero),
                     [](auto x) {
                       using Class = Deferred<T, decltype(x)>;
                       return Class(x, Class::truncate);
                     });
  HIP_CTS_EXPRESSION(kAmdOnly, "round_to_bfloat16", T(float), converted(),
                     [](auto x) { return Deferred<T, decltype(x)>::round_to_bfloat16(x); });
  HIP_CTS_EXPRESSION(kAmdOnly, "truncating round_to_bfloat16", T(float), converted(kTowardZero),
                     [](auto x) {
                       using Class = Deferred<T, decltype(x)>;
                       return Class::round_to_bfloat16(x, Class::truncate);
                     });

  table.family("hip_bfloat16", "Classes");
  using namespace std;
  HIP_CTS_FUNCTION(kAmdOnly, isnan, bool(T), isNan());
  HIP_CTS_FUNCTION(kAmdOnly, isinf, bool(T), isInfinite());
  HIP_CTS_FUNCTION(kAmdOnly, iszero, bool(T), isZero());
}

HIP_CTS_TABLE(plainBfloat16, "bfloat16");

}  // namespace hip_cts::exact
