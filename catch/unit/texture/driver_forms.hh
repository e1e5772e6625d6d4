// The descriptors of hipTexObjectCreate, made from those of hipCreateTextureObject.
#pragma once

#include "hip_test_arrays.hh"

namespace hip_cts::arrays {

// For enumerations whose values the two styles share.
template <typename To, typename From>
void convertEnum(To& to, From from) {
  to = static_cast<To>(from);
}

// An invalid descriptor gives an invalid format or channel count.
template <typename Memory>
void setDriverFormat(Memory& memory, const hipChannelFormatDesc& descriptor) {
  for (const ChannelType& type : kChannelTypes) {
    if (type.kind == descriptor.f && type.bits == descriptor.x) memory.format = type.driverFormat;
  }
  for (const int bits : {descriptor.x, descriptor.y, descriptor.z, descriptor.w}) {
    if (bits != 0) ++memory.numChannels;
  }
}

inline HIP_RESOURCE_DESC driverForm(const hipResourceDesc& resource) {
  HIP_RESOURCE_DESC driver;
  std::memset(&driver, 0, sizeof driver);  // Braces would zero only the union's first member.
  convertEnum(driver.resType, resource.resType);
  const auto& from = resource.res;
  auto& to = driver.res;
  if (resource.resType == hipResourceTypeArray) {
    to.array.hArray = driverHandle(from.array.array);
  } else if (resource.resType == hipResourceTypeMipmappedArray) {
    to.mipmap.hMipmappedArray = driverHandle(from.mipmap.mipmap);
  } else if (resource.resType == hipResourceTypeLinear) {
    to.linear.devPtr = driverHandle(from.linear.devPtr);
    to.linear.sizeInBytes = from.linear.sizeInBytes;
    setDriverFormat(to.linear, from.linear.desc);
  } else {
    to.pitch2D.devPtr = driverHandle(from.pitch2D.devPtr);
    to.pitch2D.width = from.pitch2D.width;
    to.pitch2D.height = from.pitch2D.height;
    to.pitch2D.pitchInBytes = from.pitch2D.pitchInBytes;
    setDriverFormat(to.pitch2D, from.pitch2D.desc);
  }
  return driver;
}

inline HIP_TEXTURE_DESC driverForm(const hipTextureDesc& sampler) {
  HIP_TEXTURE_DESC driver{};
  for (const int axis : {0, 1, 2}) convertEnum(driver.addressMode[axis], sampler.addressMode[axis]);
  convertEnum(driver.filterMode, sampler.filterMode);
  if (sampler.readMode == hipReadModeElementType) driver.flags |= HIP_TRSF_READ_AS_INTEGER;
  if (sampler.normalizedCoords != 0) driver.flags |= HIP_TRSF_NORMALIZED_COORDINATES;
  if (sampler.sRGB != 0) driver.flags |= HIP_TRSF_SRGB;
  driver.maxAnisotropy = sampler.maxAnisotropy;
  convertEnum(driver.mipmapFilterMode, sampler.mipmapFilterMode);
  driver.mipmapLevelBias = sampler.mipmapLevelBias;
  driver.minMipmapLevelClamp = sampler.minMipmapLevelClamp;
  driver.maxMipmapLevelClamp = sampler.maxMipmapLevelClamp;
  std::ranges::copy(sampler.borderColor, driver.borderColor);
  return driver;
}

inline HIP_RESOURCE_VIEW_DESC driverForm(const hipResourceViewDesc& view) {
  HIP_RESOURCE_VIEW_DESC driver{};
  convertEnum(driver.format, view.format);
  driver.width = view.width;
  driver.height = view.height;
  driver.depth = view.depth;
  driver.firstMipmapLevel = view.firstMipmapLevel;
  driver.lastMipmapLevel = view.lastMipmapLevel;
  driver.firstLayer = view.firstLayer;
  driver.lastLayer = view.lastLayer;
  return driver;
}

}  // namespace hip_cts::arrays
