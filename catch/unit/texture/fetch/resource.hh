#pragma once

#include <hip_test_arrays.hh>

#include "configuration.hh"

namespace hip_cts::sampling {

// The suite's description of arrays that hold such texels.
arrays::Format arrayFormatOf(ChannelType type, int channels);

// Device memory, an array or a mipmapped array that holds an image.
class Resource {
 public:
  Resource(const Function& function, const Configuration& configuration, const Image& image);

  const hipResourceDesc& description() const { return description_; }
  // As hipMalloc3DArray takes it.
  arrays::Shape arrayShape(int level = 0) const;

 private:
  void makeBuffer(const Image& image);
  void makePitched(const Image& image);
  void makeArray(Api api, const Image& image);
  void makeMipmappedArray(Api api, const Image& image);

  Function function_;
  Shape shape_;
  arrays::Format format_;
  hipResourceDesc description_{};
  DeviceMemory memory_;
  Array array_;
  MipmappedArray mipmappedArray_;
  DriverArray driverArray_;
  DriverMipmappedArray driverMipmappedArray_;
};

}  // namespace hip_cts::sampling
