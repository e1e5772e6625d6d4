#include "interposer.hh"

#include <dlfcn.h>
#include <err.h>

namespace faults {

std::vector<Fault>& runtimeFaults() {
  static std::vector<Fault> all;
  return all;
}

void* interpose(const Fault& fault, const char* symbol, void*& target, void* faulty) {
  runtimeFaults().push_back(fault);
  void* real = dlsym(RTLD_NEXT, symbol);
  if (real == nullptr) errx(EXIT_FAILURE, "HIP does not export %s", symbol);
  if (target == nullptr) target = real;
  if (isSwitchedOn(fault.name())) target = faulty;
  return real;
}

}  // namespace faults
