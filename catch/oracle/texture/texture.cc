#include "texture.hh"

#include <fmt/core.h>

namespace hip_cts::sampling {
namespace {

std::string nameOf(const Shape& shape) {
  std::string name = std::to_string(shape.size[0]);
  for (int axis = 1; axis < shape.axes(); ++axis) name += fmt::format("x{}", shape.size[axis]);
  if (shape.layers > 1) name += fmt::format(" layers={}", shape.layers);
  if (shape.levels > 1) name += fmt::format(" levels={}", shape.levels);
  return name;
}

std::string nameOf(const Format& format) {
  constexpr const char* kReads[] = {"", " as-float", " sRGB"};
  return fmt::format("{}{}{}", nameOf(format.type), format.channels,
                     kReads[static_cast<int>(format.read)]);
}

std::string nameOf(const Sampler& sampler, int axes) {
  std::string name = nameOf(sampler.filter);
  name += sampler.normalizedCoordinates ? " normalized " : " unnormalized ";
  name += nameOf(sampler.address[0]);
  for (int axis = 1; axis < axes; ++axis) name += fmt::format("-{}", nameOf(sampler.address[axis]));
  if (sampler.border != TexelBits{}) name += " borderColor";
  if (sampler.mipFilter == Filter::Linear) name += " mip-linear";
  if (sampler.levelBias != 0) name += fmt::format(" bias={}", sampler.levelBias);
  if (sampler.minLevel != 0) name += fmt::format(" minLevel={}", sampler.minLevel);
  if (sampler.maxLevel) name += fmt::format(" maxLevel={}", *sampler.maxLevel);
  if (sampler.maxAnisotropy != 0) name += fmt::format(" maxAnisotropy={}", sampler.maxAnisotropy);
  return name;
}

}  // namespace

std::string nameOf(ChannelType type) {
  constexpr const char* kNames[] = {"char", "uchar", "short", "ushort",
                                    "int",  "uint",  "half",  "float"};
  return kNames[static_cast<int>(type)];
}

std::string nameOf(Address address) {
  constexpr const char* kNames[] = {"wrap", "clamp", "mirror", "border"};
  return kNames[static_cast<int>(address)];
}

std::string nameOf(Filter filter) { return filter == Filter::Linear ? "linear" : "point"; }

std::string nameOf(const Texture& texture) {
  std::string name = fmt::format("{} {} {}", nameOf(texture.shape), nameOf(texture.format),
                                 nameOf(texture.sampler, texture.shape.axes()));
  if (const std::optional<View>& view = texture.view) {
    name += " view";
    if (texture.shape.layers > 1) {
      name += fmt::format(" of layers {}..{}", view->firstLayer, view->lastLayer);
    }
    if (texture.shape.levels > 1) {
      name += fmt::format(" of levels {}..{}", view->firstLevel, view->lastLevel);
    }
  }
  return name;
}

}  // namespace hip_cts::sampling
