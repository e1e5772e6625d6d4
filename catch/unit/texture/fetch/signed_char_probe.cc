// tex2D<signed char>, which is what int8_t means, in the place of tex2D<char>.
#include "kernels.hh"

using namespace hip_cts::sampling;

extern "C" void run(hipTextureObject_t object, const Launch& launch) {
  launchFetches<TypeList<signed char>>(Returning<FunctionId::tex2D>{object}, launch);
}
