#pragma once

#include "resource.hh"

namespace hip_cts::sampling {

// An image on the device, with the texture object or bound reference that a configuration asks for.
class DeviceTexture {
 public:
  DeviceTexture(const Function& function, const Configuration& configuration, const Image& image);

  // Starts the function on samples in device memory.
  void launch(Sample* samples, size_t count) const;

 private:
  hipTextureObject_t createObject(const Texture& texture, Api api);
  void bindReference(FunctionId function, const Texture& texture);

  Launch launch_;
  Resource resource_;
  std::function<void(const Launch&)> launcher_;
  TextureObject object_;
  DriverTextureObject driverObject_;
#if HIP_CTS_HAS_TEXTURE_REFERENCES
  static void unbind(textureReference* reference);
  Guard<textureReference*, unbind> binding_;
#endif
};

}  // namespace hip_cts::sampling
