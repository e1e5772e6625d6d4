#include "object_styles.hh"

namespace hip_cts::texture_api {
namespace {

template <typename Descriptor>
auto optionalDriverForm(const Descriptor* descriptor) {
  return descriptor != nullptr ? std::optional(driverForm(*descriptor)) : std::nullopt;
}

template <typename T>
const T* pointerTo(const std::optional<T>& value) {
  return value ? &*value : nullptr;
}

hipError_t createInDriverStyle(hipTextureObject_t* object, const hipResourceDesc* resource,
                               const hipTextureDesc* sampler, const hipResourceViewDesc* view) {
  return hipTexObjectCreate(object, pointerTo(optionalDriverForm(resource)),
                            pointerTo(optionalDriverForm(sampler)),
                            pointerTo(optionalDriverForm(view)));
}

}  // namespace

const ObjectStyle kRuntimeStyle{hipCreateTextureObject, hipDestroyTextureObject};
const ObjectStyle kDriverStyle{createInDriverStyle, hipTexObjectDestroy};

}  // namespace hip_cts::texture_api
