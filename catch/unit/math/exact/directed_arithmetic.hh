// On AMD these are declared only under OCML_BASIC_ROUNDED_OPERATIONS, and the device library
// defines some or none of them.
#pragma once

#include "exact/table.hh"

namespace hip_cts::exact {

HIP_CTS_THIS_SIDE void directedSumsAndProducts(auto& table) {
  table.family("float", "DirectedSumsAndProducts");
  HIP_CTS_DIRECTED(kOnDevice, __fadd, float(float, float), sum);
  HIP_CTS_DIRECTED(kOnDevice, __fsub, float(float, float), difference);
  HIP_CTS_DIRECTED(kOnDevice, __fmul, float(float, float), product);
  HIP_CTS_DIRECTED(kOnDevice, __fmaf, float(float, float, float), fusedMultiplyAdd);

  table.family("double", "DirectedSumsAndProducts");
  HIP_CTS_DIRECTED(kOnDevice, __dadd, double(double, double), sum);
  HIP_CTS_DIRECTED(kOnDevice, __dsub, double(double, double), difference);
  HIP_CTS_DIRECTED(kOnDevice, __dmul, double(double, double), product);
  HIP_CTS_DIRECTED(kOnDevice, __fma, double(double, double, double), fusedMultiplyAdd);
}

HIP_CTS_THIS_SIDE void directedQuotientsAndRoots(auto& table) {
  table.family("float", "DirectedQuotientsAndRoots");
  HIP_CTS_DIRECTED(kOnDevice, __fdiv, float(float, float), quotient);
  HIP_CTS_DIRECTED(kOnDevice, __frcp, float(float), reciprocal);
  HIP_CTS_DIRECTED(kOnDevice, __fsqrt, float(float), squareRoot);

  table.family("double", "DirectedQuotientsAndRoots");
  HIP_CTS_DIRECTED(kOnDevice, __ddiv, double(double, double), quotient);
  HIP_CTS_DIRECTED(kOnDevice, __drcp, double(double), reciprocal);
  HIP_CTS_DIRECTED(kOnDevice, __dsqrt, double(double), squareRoot);
}

}  // namespace hip_cts::exact
