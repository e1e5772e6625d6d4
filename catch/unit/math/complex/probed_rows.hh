// These clash with the operators of float2 and double2, so they are built as probes.
#pragma once

#include <hip/hip_complex.h>

#include "exact/table.hh"

namespace hip_cts::exact {

template <typename Z>
HIP_CTS_THIS_SIDE void productAndQuotientOf(auto& table, const char* type) {
  constexpr Sides kSides = kComplexOperators;
  table.family(type, "ProductAndQuotient");
  HIP_CTS_EXPRESSION(kSides, "a * b", Z(Z, Z), complexProduct(),
                     [](auto a, auto b) { return a * b; });
  HIP_CTS_EXPRESSION(kSides, "a over b", Z(Z, Z), complexQuotient(),
                     [](auto a, auto b) { return a / b; });
}

HIP_CTS_THIS_SIDE void complexProductAndQuotient(auto& table) {
  productAndQuotientOf<hipFloatComplex>(table, "hipFloatComplex");
  productAndQuotientOf<hipDoubleComplex>(table, "hipDoubleComplex");
}

template <typename Z>
HIP_CTS_THIS_SIDE void compoundAssignmentOf(auto& table, const char* type) {
  constexpr Sides kSides = kComplexOperators;
  table.family(type, "CompoundAssignment");
  HIP_CTS_EXPRESSION(kSides, "a += b", Z(Z, Z), sum(), [](auto a, auto b) { return a += b; });
  HIP_CTS_EXPRESSION(kSides, "a -= b", Z(Z, Z), difference(),
                     [](auto a, auto b) { return a -= b; });
  HIP_CTS_EXPRESSION(kSides, "a *= b", Z(Z, Z), complexProduct(),
                     [](auto a, auto b) { return a *= b; });
  HIP_CTS_EXPRESSION(kSides, "a over= b", Z(Z, Z), complexQuotient(),
                     [](auto a, auto b) { return a /= b; });
}

HIP_CTS_THIS_SIDE void complexCompoundAssignment(auto& table) {
  compoundAssignmentOf<hipFloatComplex>(table, "hipFloatComplex");
  compoundAssignmentOf<hipDoubleComplex>(table, "hipDoubleComplex");
}

}  // namespace hip_cts::exact
