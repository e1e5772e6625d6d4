#include "device_texture.hh"

#include <bit>

#include "driver_forms.hh"
#include "oracle/texture/conversion.hh"

namespace hip_cts::sampling {
namespace {

// Address and Filter list their modes in HIP's order.
static_assert(int{hipAddressModeMirror} == static_cast<int>(Address::Mirror) &&
              int{hipFilterModeLinear} == static_cast<int>(Filter::Linear));

// The fields that hipTextureDesc and textureReference have in common.
template <typename Descriptor>
void setSampling(Descriptor& descriptor, const Texture& texture) {
  const Sampler& sampler = texture.sampler;
  for (int axis = 0; axis < 3; ++axis)
    arrays::convertEnum(descriptor.addressMode[axis], sampler.address[axis]);
  arrays::convertEnum(descriptor.filterMode, sampler.filter);
  arrays::convertEnum(descriptor.mipmapFilterMode, sampler.mipFilter);
  descriptor.maxAnisotropy = sampler.maxAnisotropy;
  descriptor.mipmapLevelBias = sampler.levelBias;
  descriptor.minMipmapLevelClamp = sampler.minLevel;
  descriptor.maxMipmapLevelClamp = sampler.maxLevel.value_or(texture.shape.levels - 1);
}

// An integer border is given as the bits of the floats.
void setBorderColor(float* color, const Texture& texture) {
  for (int c = 0; c < 4; ++c) {
    const double value = valueOf(texture.format, texture.sampler.border[c]);
    const auto bits = static_cast<uint32_t>(static_cast<int64_t>(value));
    color[c] =
        texture.format.returnsFloats() ? static_cast<float>(value) : std::bit_cast<float>(bits);
  }
}

hipTextureDesc samplerOf(const Texture& texture) {
  hipTextureDesc descriptor{};
  setSampling(descriptor, texture);
  setBorderColor(descriptor.borderColor, texture);
  descriptor.readMode =
      texture.format.read == Read::Element ? hipReadModeElementType : hipReadModeNormalizedFloat;
  descriptor.sRGB = texture.format.read == Read::Srgb;
  descriptor.normalizedCoords = texture.sampler.normalizedCoordinates;
  return descriptor;
}

// Each type has its 1-, 2- and 4-channel formats in a row.
int viewFormatOf(const Format& format) {
  constexpr int kOneChannel[] = {hipResViewFormatSignedChar1,  hipResViewFormatUnsignedChar1,
                                 hipResViewFormatSignedShort1, hipResViewFormatUnsignedShort1,
                                 hipResViewFormatSignedInt1,   hipResViewFormatUnsignedInt1,
                                 hipResViewFormatHalf1,        hipResViewFormatFloat1};
  return kOneChannel[static_cast<int>(format.type)] + format.channels / 2;
}

hipResourceViewDesc viewOf(const Texture& texture, hipExtent extent) {
  const View view = texture.visible();
  hipResourceViewDesc descriptor{};
  arrays::convertEnum(descriptor.format, viewFormatOf(texture.format));
  descriptor.width = extent.width;
  descriptor.height = extent.height;
  descriptor.depth = extent.depth;
  descriptor.firstMipmapLevel = view.firstLevel;
  descriptor.lastMipmapLevel = view.lastLevel;
  descriptor.firstLayer = view.firstLayer;
  descriptor.lastLayer = view.lastLayer;
  return descriptor;
}

Launch launchOf(const Function& function, const Configuration& configuration) {
  const Format& format = configuration.format;
  const bool isNormalizedRead = format.read != Read::Element;
  int valueType = valueTypeOf(format.type, format.channels, configuration.scalar);
  if (configuration.form != Form::Reference) {
    valueType =
        valueTypeOf(isNormalizedRead ? ChannelType::Float : format.type,
                    textureOf(function, configuration).resultChannels(), configuration.scalar);
  }
  return {nullptr, 0, valueType, isNormalizedRead};
}

ObjectLauncher* objectLauncherOf(const Function& function, const Configuration& configuration) {
  if (configuration.probe != nullptr) return probe<ObjectLauncher>(configuration.probe);
  if (configuration.form == Form::Returning) return returningLauncher(function.id);
  ObjectLauncher* launcher = pointerLauncher(function.id);
  return launcher != nullptr ? launcher
                             : probe<ObjectLauncher>(function.name + std::string("_pointer"));
}

}  // namespace

DeviceTexture::DeviceTexture(const Function& function, const Configuration& configuration,
                             const Image& image)
    : launch_(launchOf(function, configuration)), resource_(function, configuration, image) {
  const Texture texture = textureOf(function, configuration);
  if (configuration.form == Form::Reference) {
    bindReference(function.id, texture);
  } else {
    launcher_ = std::bind_front(objectLauncherOf(function, configuration),
                                createObject(texture, configuration.api));
  }
}

void DeviceTexture::launch(Sample* samples, size_t count) const {
  launcher_({samples, static_cast<unsigned>(count), launch_.valueType, launch_.isNormalizedRead});
}

hipTextureObject_t DeviceTexture::createObject(const Texture& texture, Api api) {
  const hipResourceDesc& resource = resource_.description();
  const hipTextureDesc sampler = samplerOf(texture);
  const hipResourceViewDesc view = viewOf(texture, resource_.arrayShape().extent);
  if (api == Api::Runtime) {
    const hipResourceViewDesc* viewOrNull = texture.view ? &view : nullptr;
    HIP_CHECK(hipCreateTextureObject(object_.out(), &resource, &sampler, viewOrNull));
    return object_;
  }
  const HIP_RESOURCE_DESC driverResource = arrays::driverForm(resource);
  const HIP_TEXTURE_DESC driverSampler = arrays::driverForm(sampler);
  const HIP_RESOURCE_VIEW_DESC driverView = arrays::driverForm(view);
  const HIP_RESOURCE_VIEW_DESC* viewOrNull = texture.view ? &driverView : nullptr;
  HIP_CHECK(hipTexObjectCreate(driverObject_.out(), &driverResource, &driverSampler, viewOrNull));
  return driverObject_;
}

#if HIP_CTS_HAS_TEXTURE_REFERENCES

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

void DeviceTexture::bindReference(FunctionId function, const Texture& texture) {
  textureReference* reference = &referenceFor(function, launch_);
  setSampling(*reference, texture);
  reference->sRGB = texture.format.read == Read::Srgb;
  reference->normalized = texture.sampler.normalizedCoordinates;
  const hipChannelFormatDesc format =
      arrayFormatOf(texture.format.type, texture.format.channels).descriptor();

  const auto& resource = resource_.description().res;
  size_t offset = 0;
  switch (resource_.description().resType) {
    case hipResourceTypeArray:
      HIP_CHECK(hipBindTextureToArray(reference, resource.array.array, &format));
      break;
    case hipResourceTypeMipmappedArray:
      HIP_CHECK(hipBindTextureToMipmappedArray(reference, resource.mipmap.mipmap, &format));
      break;
    case hipResourceTypeLinear:
      HIP_CHECK(hipBindTexture(&offset, reference, resource.linear.devPtr, &format,
                               resource.linear.sizeInBytes));
      break;
    default:
      HIP_CHECK(hipBindTexture2D(&offset, reference, resource.pitch2D.devPtr, &format,
                                 resource.pitch2D.width, resource.pitch2D.height,
                                 resource.pitch2D.pitchInBytes));
  }
  *binding_.out() = reference;
  launcher_ = std::bind_front(launchThroughReference, function);
}

void DeviceTexture::unbind(textureReference* reference) {
  static_cast<void>(hipUnbindTexture(reference));
}

#pragma GCC diagnostic pop

#else

void DeviceTexture::bindReference(FunctionId, const Texture&) {
  unsupported("CUDA 12 removed texture references");
}

#endif

}  // namespace hip_cts::sampling
