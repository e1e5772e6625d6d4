#include "complex/probed_rows.hh"

namespace hip_cts::exact {

template <typename Z>
HIP_CTS_THIS_SIDE void complexOperators(auto& table) {
  constexpr Sides kSides = kComplexOperators;
  HIP_CTS_EXPRESSION(kSides, "-a", Z(Z), negated(), [](auto a) { return -a; });
  HIP_CTS_EXPRESSION(kSides, "a == b", bool(Z, Z), holds(kEqual),
                     [](auto a, auto b) { return a == b; });
  HIP_CTS_EXPRESSION(kSides, "a != b", bool(Z, Z), complexInequality(),
                     [](auto a, auto b) { return a != b; });
  HIP_CTS_EXPRESSION(kSides, "a + b", Z(Z, Z), sum(), [](auto a, auto b) { return a + b; });
  HIP_CTS_EXPRESSION(kSides, "a - b", Z(Z, Z), difference(), [](auto a, auto b) { return a - b; });
}

HIP_CTS_THIS_SIDE void floatComplex(auto& table) {
  using Z = hipFloatComplex;
  table.family("hipFloatComplex", "Parts");
  HIP_CTS_FUNCTION(kOnBoth, make_hipFloatComplex, Z(float, float), rearranged({0, 1}));
  HIP_CTS_FUNCTION(kOnBoth, make_hipComplex, Z(float, float), rearranged({0, 1}));
  HIP_CTS_FUNCTION(kOnBoth, hipCrealf, float(Z), rearranged({0}));
  HIP_CTS_FUNCTION(kOnBoth, hipCimagf, float(Z), rearranged({1}));
  HIP_CTS_FUNCTION(kOnBoth, hipConjf, Z(Z), conjugate());
  HIP_CTS_FUNCTION(kOnBoth, hipComplexFloatToDouble, hipDoubleComplex(Z), converted());

  table.family("hipFloatComplex", "Arithmetic");
  HIP_CTS_FUNCTION(kOnBoth, hipCaddf, Z(Z, Z), sum());
  HIP_CTS_FUNCTION(kOnBoth, hipCsubf, Z(Z, Z), difference());
  HIP_CTS_FUNCTION(kOnBoth, hipCmulf, Z(Z, Z), complexProduct());
  HIP_CTS_FUNCTION(kOnBoth, hipCdivf, Z(Z, Z), complexQuotient());
  HIP_CTS_FUNCTION(kOnBoth, hipCfmaf, Z(Z, Z, Z), complexMultiplyAdd());
  HIP_CTS_FUNCTION(kOnBoth, hipCabsf, float(Z), complexMagnitude());
  HIP_CTS_FUNCTION(kOnBoth, hipCsqabsf, float(Z), complexSquaredMagnitude());

  table.family("hipFloatComplex", "Operators");
  complexOperators<Z>(table);
  HIP_CTS_EXPRESSION(kComplexOperators, "a * real", Z(Z, float), product(),
                     [](auto a, auto b) { return a * b; });
}

HIP_CTS_THIS_SIDE void doubleComplex(auto& table) {
  using Z = hipDoubleComplex;
  table.family("hipDoubleComplex", "Parts");
  HIP_CTS_FUNCTION(kOnBoth, make_hipDoubleComplex, Z(double, double), rearranged({0, 1}));
  HIP_CTS_FUNCTION(kOnBoth, hipCreal, double(Z), rearranged({0}));
  HIP_CTS_FUNCTION(kOnBoth, hipCimag, double(Z), rearranged({1}));
  HIP_CTS_FUNCTION(kOnBoth, hipConj, Z(Z), conjugate());
  HIP_CTS_FUNCTION(kOnBoth, hipComplexDoubleToFloat, hipFloatComplex(Z), converted());

  table.family("hipDoubleComplex", "Arithmetic");
  HIP_CTS_FUNCTION(kOnBoth, hipCadd, Z(Z, Z), sum());
  HIP_CTS_FUNCTION(kOnBoth, hipCsub, Z(Z, Z), difference());
  HIP_CTS_FUNCTION(kOnBoth, hipCmul, Z(Z, Z), complexProduct());
  HIP_CTS_FUNCTION(kOnBoth, hipCdiv, Z(Z, Z), complexQuotient());
  HIP_CTS_FUNCTION(kOnBoth, hipCfma, Z(Z, Z, Z), complexMultiplyAdd());
  HIP_CTS_FUNCTION(kOnBoth, hipCabs, double(Z), complexMagnitude());
  HIP_CTS_FUNCTION(kOnBoth, hipCsqabs, double(Z), complexSquaredMagnitude());

  table.family("hipDoubleComplex", "Operators");
  complexOperators<Z>(table);
  HIP_CTS_EXPRESSION(kComplexOperators, "a * real", Z(Z, double), product(),
                     [](auto a, auto b) { return a * b; });
}

HIP_CTS_TABLE(floatComplex, "complex");
HIP_CTS_TABLE(doubleComplex, "complex");
HIP_CTS_TABLE_IN_PROBE(complexProductAndQuotient, "complex");
HIP_CTS_TABLE_IN_PROBE(complexCompoundAssignment, "complex");

}  // namespace hip_cts::exact
