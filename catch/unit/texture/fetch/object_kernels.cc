#include "kernels.hh"

namespace hip_cts::sampling {
namespace {

template <typename Form>
void launchWithObject(hipTextureObject_t object, const Launch& launch) {
  launchFetches(Form{object}, launch);
}

template <FunctionId Id>
constexpr ObjectLauncher* pointerLauncherOrNull() {
  if constexpr (Id == FunctionId::tex2DLayered || Id == FunctionId::tex2Dgather) {
    return nullptr;
  } else {
    return launchWithObject<ThroughPointer<Id>>;
  }
}

}  // namespace

ObjectLauncher* returningLauncher(FunctionId function) {
#define X(name, ...) launchWithObject<Returning<FunctionId::name>>,
  ObjectLauncher* const launchers[] = {HIP_CTS_FETCH_FUNCTIONS(X)};
#undef X
  return launchers[static_cast<int>(function)];
}

ObjectLauncher* pointerLauncher(FunctionId function) {
#define X(name, ...) pointerLauncherOrNull<FunctionId::name>(),
  ObjectLauncher* const launchers[] = {HIP_CTS_FETCH_FUNCTIONS(X)};
#undef X
  return launchers[static_cast<int>(function)];
}

}  // namespace hip_cts::sampling
