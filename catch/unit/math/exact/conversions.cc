#include "exact/table.hh"

namespace hip_cts::exact {

HIP_CTS_THIS_SIDE void conversions(auto& table) {
  HIP_CTS_EVERY_MODE(kOnDevice, __float2int, int(float), converted);
  HIP_CTS_EVERY_MODE(kOnDevice, __float2uint, unsigned(float), converted);
  HIP_CTS_EVERY_MODE(kOnDevice, __float2ll, Llong(float), converted);
  HIP_CTS_EVERY_MODE(kOnDevice, __float2ull, Ullong(float), converted);
  HIP_CTS_EVERY_MODE(kOnDevice, __double2int, int(double), converted);
  HIP_CTS_EVERY_MODE(kOnDevice, __double2uint, unsigned(double), converted);
  HIP_CTS_EVERY_MODE(kOnDevice, __double2ll, Llong(double), converted);
  HIP_CTS_EVERY_MODE(kOnDevice, __double2ull, Ullong(double), converted);
  HIP_CTS_EVERY_MODE(kOnDevice, __double2float, float(double), converted);
  HIP_CTS_EVERY_MODE(kOnDevice, __int2float, float(int), converted);
  HIP_CTS_EVERY_MODE(kOnDevice, __uint2float, float(unsigned), converted);
  HIP_CTS_EVERY_MODE(kOnDevice, __ll2float, float(Llong), converted);
  HIP_CTS_EVERY_MODE(kOnDevice, __ull2float, float(Ullong), converted);
  HIP_CTS_EVERY_MODE(kOnDevice, __ll2double, double(Llong), converted);
  HIP_CTS_EVERY_MODE(kOnDevice, __ull2double, double(Ullong), converted);

  table.family("double", "FromInt");
  HIP_CTS_FUNCTION(kOnDevice, __int2double_rn, double(int), converted());
  HIP_CTS_FUNCTION(kOnDevice, __uint2double_rn, double(unsigned), converted());

  table.family("float", "BitCasts");
  HIP_CTS_FUNCTION(kOnDevice, __float_as_int, int(float), sameBits());
  HIP_CTS_FUNCTION(kOnDevice, __float_as_uint, unsigned(float), sameBits());
  HIP_CTS_FUNCTION(kOnDevice, __int_as_float, float(int), sameBits());
  HIP_CTS_FUNCTION(kOnDevice, __uint_as_float, float(unsigned), sameBits());

  table.family("double", "BitCasts");
  HIP_CTS_FUNCTION(kOnDevice, __double_as_longlong, Llong(double), sameBits());
  HIP_CTS_FUNCTION(kOnDevice, __longlong_as_double, double(Llong), sameBits());
  HIP_CTS_FUNCTION(kOnDevice, __double2loint, int(double), wordOfDouble(0));
  HIP_CTS_FUNCTION(kOnDevice, __double2hiint, int(double), wordOfDouble(1));
  HIP_CTS_FUNCTION(kOnDevice, __hiloint2double, double(int, int), doubleOfWords());
}

HIP_CTS_TABLE(conversions, "intrinsics");

}  // namespace hip_cts::exact
