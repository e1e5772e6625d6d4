// The description of a texture: everything but its texels that decides what a fetch returns.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

namespace hip_cts::sampling {

enum class ChannelType { Int8, UInt8, Int16, UInt16, Int32, UInt32, Half, Float };

constexpr int bitsOf(ChannelType type) {
  constexpr int kBits[] = {8, 8, 16, 16, 32, 32, 16, 32};
  return kBits[static_cast<int>(type)];
}
constexpr bool isFloating(ChannelType type) {
  return type == ChannelType::Half || type == ChannelType::Float;
}
constexpr bool isSignedInteger(ChannelType type) {
  return type == ChannelType::Int8 || type == ChannelType::Int16 || type == ChannelType::Int32;
}

enum class Read {
  Element,     // As stored; a half becomes a float.
  Normalized,  // 8- and 16-bit integers as floats in [0, 1] or [-1, 1].
  Srgb,        // Normalized, with the colour channels of 8-bit unsigned texels made linear.
};

struct Format {
  ChannelType type = ChannelType::Float;
  int channels = 4;
  Read read = Read::Element;

  int texelBytes() const { return bitsOf(type) / 8 * channels; }
  bool returnsFloats() const { return isFloating(type) || read != Read::Element; }
};

// A buffer is linear memory, read by element index.
enum class Geometry { Buffer, Line, Plane, Volume, Cube };

using Size = std::array<int, 3>;

inline constexpr int kCubeFaces = 6;

struct Shape {
  Geometry geometry = Geometry::Plane;
  Size size = {1, 1, 1};  // Of level 0. Unused axes are 1.
  int layers = 1;
  int levels = 1;

  // The axes along which texels are addressed; a cubemap's face has two.
  int axes() const {
    if (geometry == Geometry::Volume) return 3;
    return geometry == Geometry::Plane || geometry == Geometry::Cube ? 2 : 1;
  }
  int faces() const { return geometry == Geometry::Cube ? kCubeFaces : 1; }
  Size sizeOf(int level) const {
    const auto halved = [level](int extent) { return extent >> level > 0 ? extent >> level : 1; };
    return {halved(size[0]), halved(size[1]), halved(size[2])};
  }
};

enum class Filter { Point, Linear };
enum class Address { Wrap, Clamp, Mirror, Border };
inline constexpr Address kAddressModes[] = {Address::Wrap, Address::Clamp, Address::Mirror,
                                            Address::Border};

using Addresses = std::array<Address, 3>;

// A texel as it lies in memory, each channel in the low bits of a word.
using TexelBits = std::array<uint32_t, 4>;

struct Sampler {
  Filter filter = Filter::Point;
  bool normalizedCoordinates = false;
  Addresses address = {Address::Clamp, Address::Clamp, Address::Clamp};
  TexelBits border{};
  Filter mipFilter = Filter::Point;
  float levelBias = 0;
  float minLevel = 0;
  std::optional<float> maxLevel{};  // The last level, if not given.
  unsigned maxAnisotropy = 0;       // 0 or 1: anisotropic filtering has no specification.

  // CUDA's guide: wrap and mirror need normalized coordinates, and are otherwise switched to clamp.
  Address addressOn(int axis) const {
    const bool isKept = normalizedCoordinates || address[axis] == Address::Border;
    return isKept ? address[axis] : Address::Clamp;
  }
};

// The layers and levels that a resource view shows.
struct View {
  int firstLayer = 0;
  int lastLayer = 0;
  int firstLevel = 0;
  int lastLevel = 0;
};

// The families of fetch functions: tex2D, tex2DLod, tex2DGrad and tex2Dgather.
enum class Lookup { Plain, Lod, Grad, Gather };

struct Texture {
  Shape shape{};
  Format format{};
  Sampler sampler{};
  Lookup lookup = Lookup::Plain;
  std::optional<View> view{};
  // How far below its edge a point sample may still select a texel. The specification has 0; a
  // diagnosis tries more.
  double edgeSlack = 0;

  View visible() const { return view.value_or(View{0, shape.layers - 1, 0, shape.levels - 1}); }
  int resultChannels() const { return lookup == Lookup::Gather ? 4 : format.channels; }
};

std::string nameOf(ChannelType type);
std::string nameOf(Address address);
std::string nameOf(Filter filter);

// Such as "7x5 uchar4 as-float linear normalized wrap-clamp". Defaults are left out.
std::string nameOf(const Texture& texture);

}  // namespace hip_cts::sampling
