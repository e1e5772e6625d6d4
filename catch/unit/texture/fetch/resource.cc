#include "resource.hh"

#include <hip_test_image_guards.hh>

namespace hip_cts::sampling {
namespace {

// Poison around linear memory, so that a fetch from outside the texture shows.
constexpr size_t kMarginBytes = 256;

}  // namespace

arrays::Format arrayFormatOf(ChannelType type, int channels) {
  constexpr arrays::ChannelType kTypes[] = {arrays::kInt8,   arrays::kUint8, arrays::kInt16,
                                            arrays::kUint16, arrays::kInt32, arrays::kUint32,
                                            arrays::kHalf,   arrays::kFloat};
  return {kTypes[static_cast<int>(type)], static_cast<unsigned>(channels)};
}

Resource::Resource(const Function& function, const Configuration& configuration, const Image& image)
    : function_(function),
      shape_(textureOf(function, configuration).shape),
      format_(arrayFormatOf(configuration.storedAs.value_or(configuration.format.type),
                            configuration.format.channels)) {
  if (function.geometry == Geometry::Buffer) {
    makeBuffer(image);
  } else if (configuration.pitched) {
    makePitched(image);
  } else if (shape_.levels > 1) {
    makeMipmappedArray(configuration.api, image);
  } else {
    makeArray(configuration.api, image);
  }
}

arrays::Shape Resource::arrayShape(int level) const {
  const Size size = shape_.sizeOf(level);
  const bool isCube = shape_.geometry == Geometry::Cube;
  const bool hasDepth = shape_.axes() == 3 || isCube || function_.layered;
  const int depth = hasDepth ? size[2] * shape_.faces() * shape_.layers : 0;
  unsigned flags = hipArrayDefault;
  if (function_.layered) flags |= hipArrayLayered;
  if (isCube) flags |= hipArrayCubemap;
  if (function_.lookup == Lookup::Gather) flags |= kGatherArrayFlag;
  return {function_.name, make_hipExtent(size[0], shape_.axes() > 1 ? size[1] : 0, depth), flags};
}

void Resource::makeBuffer(const Image& image) {
  const std::span<const std::byte> texels = image.bytesOf(0);
  std::vector<std::byte> padded(texels.size() + kMarginBytes, std::byte{kPoison});
  std::memcpy(padded.data(), texels.data(), texels.size());
  HIP_CHECK(hipMalloc(memory_.out(), padded.size()));
  HIP_CHECK(hipMemcpy(memory_, padded.data(), padded.size(), hipMemcpyHostToDevice));
  description_ = arrays::linearResource(memory_, format_, image.texelCount());
}

void Resource::makePitched(const Image& image) {
  const size_t height = shape_.size[1];
  const size_t rowBytes = shape_.size[0] * format_.bytes();
  size_t pitch = 0;
  HIP_CHECK(hipMallocPitch(memory_.out(), &pitch, rowBytes + kMarginBytes, height + 1));
  HIP_CHECK(hipMemset(memory_, kPoison, pitch * (height + 1)));
  HIP_CHECK(hipMemcpy2D(memory_, pitch, image.bytesOf(0).data(), rowBytes, rowBytes, height,
                        hipMemcpyHostToDevice));
  description_ = arrays::pitchedResource(memory_, format_, arrayShape(), pitch);
}

void Resource::makeArray(Api api, const Image& image) {
  if (api == Api::Driver) {
    const HIP_ARRAY3D_DESCRIPTOR descriptor = arrays::driverDescriptor(format_, arrayShape());
    HIP_CHECK(hipArray3DCreate(driverArray_.out(), &descriptor));
    description_ = arrays::arrayResource(runtimeHandle(driverArray_.get()));
  } else {
    array_ = arrays::allocateArray(format_, arrayShape());
    description_ = arrays::arrayResource(array_);
  }
  protectFromTextureDestruction(description_.res.array.array);
  arrays::upload(description_.res.array.array, format_, arrayShape(), image.bytesOf(0).data());
}

void Resource::makeMipmappedArray(Api api, const Image& image) {
  description_.resType = hipResourceTypeMipmappedArray;
  hipMipmappedArray_t& mipmap = description_.res.mipmap.mipmap;
  if (api == Api::Driver) {
    HIP_ARRAY3D_DESCRIPTOR descriptor = arrays::driverDescriptor(format_, arrayShape());
    HIP_CHECK(hipMipmappedArrayCreate(driverMipmappedArray_.out(), &descriptor, shape_.levels));
    mipmap = runtimeHandle(driverMipmappedArray_.get());
  } else {
    mipmappedArray_ = arrays::allocateMipmappedArray(format_, arrayShape(), shape_.levels);
    mipmap = mipmappedArray_;
  }
  for (int level = 0; level < shape_.levels; ++level) {
    arrays::upload(arrays::levelOf(mipmap, level), format_, arrayShape(level),
                   image.bytesOf(level).data());
  }
}

}  // namespace hip_cts::sampling
