// Code objects and probes, which the build puts in assets/<binary>/ beside bin/.
#include <dlfcn.h>

#include <fstream>

#include "settings.hh"

namespace hip_cts {
namespace {

std::string assetPath(const std::string& fileName, Place place) {
  const auto path = settings().tree() / "assets" / settings().binary.filename() / fileName;
  if (!exists(path)) failNow(path.string() + " is missing", place);
  return path;
}

}  // namespace

std::string codeObjectPath(const std::string& name) {
  return assetPath(name + ".code", Place::here());
}

// In place of a probe that did not build, cmake/build-probe leaves the reason as text.
void* probeSymbol(const std::string& probe, const std::string& symbol, Place place) {
  const std::string path = assetPath(probe + ".so", place);
  std::ifstream file(path);
  if (file.peek() != 0x7f) {
    std::string reason;
    std::getline(file, reason, '\0');
    failNow(reason.substr(0, reason.find_last_not_of('\n') + 1), place);
  }
  void* library = dlopen(path.c_str(), RTLD_NOW | RTLD_NODELETE);
  void* address = library == nullptr ? nullptr : dlsym(library, symbol.c_str());
  if (address == nullptr) failNow(dlerror(), place);
  return address;
}

}  // namespace hip_cts
