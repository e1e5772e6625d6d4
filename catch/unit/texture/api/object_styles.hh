// The runtime and the driver-style way to make a texture object, behind one interface.
#pragma once

#include "driver_forms.hh"
#include "fixtures.hh"
#include "hip_test_image_guards.hh"

namespace hip_cts::texture_api {

struct ObjectStyle {
  // A null descriptor stays null.
  hipError_t (*create)(hipTextureObject_t*, const hipResourceDesc*, const hipTextureDesc*,
                       const hipResourceViewDesc*);
  hipError_t (*destroy)(hipTextureObject_t);
};

extern const ObjectStyle kRuntimeStyle;  // hipCreateTextureObject
extern const ObjectStyle kDriverStyle;   // hipTexObjectCreate

// Owns an object of either style.
class StyledObject {
 public:
  StyledObject(const ObjectStyle& style, const hipResourceDesc& resource,
               const hipTextureDesc& sampler = plainSampler(),
               const hipResourceViewDesc* view = nullptr)
      : style_(style) {
    if (resource.resType == hipResourceTypeArray) {
      protectFromTextureDestruction(resource.res.array.array);
    }
    HIP_CHECK(style.create(&object_, &resource, &sampler, view));
  }
  StyledObject(const StyledObject&) = delete;
  ~StyledObject() {
    if (object_ != hipTextureObject_t{}) static_cast<void>(style_.destroy(object_));
  }

  operator hipTextureObject_t() const { return object_; }
  void destroy() { HIP_CHECK(style_.destroy(std::exchange(object_, {}))); }

 private:
  const ObjectStyle& style_;
  hipTextureObject_t object_{};
};

// A view of all of a one-level array.
inline hipResourceViewDesc wholeView(hipResourceViewFormat format, const Shape& shape) {
  hipResourceViewDesc view{};
  view.format = format;
  view.width = shape.extent.width;
  view.height = shape.extent.height;
  view.depth = shape.extent.depth;
  return view;
}

}  // namespace hip_cts::texture_api
