// The overload of FUNCTION that writes through a pointer.
#include "kernels.hh"

using namespace hip_cts::sampling;

extern "C" void run(hipTextureObject_t object, const Launch& launch) {
  launchFetches(ThroughPointer<FunctionId::FUNCTION>{object}, launch);
}
