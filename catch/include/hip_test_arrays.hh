// Formats and shapes of arrays, and copies of their whole contents. For files with no kernel.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <string>
#include <vector>

#include "hip_test_checkers.hh"
#include "hip_test_image_guards.hh"

// Subcases that consist of one invalid call.
#define ERROR_SUBCASE(name, call, ...) \
  ::hip_cts::subcase(name, [&] { HIP_CHECK_ERROR(call, __VA_ARGS__); })
#define INVALID_VALUE_SUBCASE(name, call) ERROR_SUBCASE(name, call, hipErrorInvalidValue)
#define REFUSED_SUBCASE(name, call) ::hip_cts::subcase(name, [&] { HIP_CHECK_REFUSED(call); })

namespace hip_cts::arrays {

using Bytes = std::vector<uint8_t>;

struct ChannelType {
  const char* name;
  hipChannelFormatKind kind;
  int bits;
  hipArray_Format driverFormat;
};

inline constexpr ChannelType kInt8{"int8", hipChannelFormatKindSigned, 8,
                                   HIP_AD_FORMAT_SIGNED_INT8};
inline constexpr ChannelType kInt16{"int16", hipChannelFormatKindSigned, 16,
                                    HIP_AD_FORMAT_SIGNED_INT16};
inline constexpr ChannelType kInt32{"int32", hipChannelFormatKindSigned, 32,
                                    HIP_AD_FORMAT_SIGNED_INT32};
inline constexpr ChannelType kUint8{"uint8", hipChannelFormatKindUnsigned, 8,
                                    HIP_AD_FORMAT_UNSIGNED_INT8};
inline constexpr ChannelType kUint16{"uint16", hipChannelFormatKindUnsigned, 16,
                                     HIP_AD_FORMAT_UNSIGNED_INT16};
inline constexpr ChannelType kUint32{"uint32", hipChannelFormatKindUnsigned, 32,
                                     HIP_AD_FORMAT_UNSIGNED_INT32};
inline constexpr ChannelType kHalf{"half", hipChannelFormatKindFloat, 16, HIP_AD_FORMAT_HALF};
inline constexpr ChannelType kFloat{"float", hipChannelFormatKindFloat, 32, HIP_AD_FORMAT_FLOAT};
inline constexpr ChannelType kChannelTypes[] = {kInt8,   kInt16,  kInt32, kUint8,
                                                kUint16, kUint32, kHalf,  kFloat};

struct Format {
  ChannelType type;
  unsigned channels = 1;

  std::string name() const { return fmt::format("{}x{}", type.name, channels); }
  size_t bytes() const { return channels * type.bits / 8; }
  // Made without hipCreateChannelDesc, which is itself under test.
  hipChannelFormatDesc descriptor() const {
    const auto bitsOf = [&](unsigned channel) { return channel < channels ? type.bits : 0; };
    return {bitsOf(0), bitsOf(1), bitsOf(2), bitsOf(3), type.kind};
  }
};

inline std::vector<Format> allFormats() {
  std::vector<Format> formats;
  for (const ChannelType& type : kChannelTypes) {
    for (const unsigned channels : {1, 2, 4}) formats.push_back({type, channels});
  }
  return formats;
}

struct Shape {
  const char* name;
  hipExtent extent;  // As hipMalloc3DArray takes it: 0 for an absent axis.
  unsigned flags = hipArrayDefault;

  // As a copy takes it: 1 for an absent axis. Layers and faces count as depth.
  hipExtent box() const {
    return {extent.width, std::max<size_t>(extent.height, 1), std::max<size_t>(extent.depth, 1)};
  }
  size_t texels() const { return box().width * box().height * box().depth; }
  bool is1DLayered() const { return extent.height == 0 && extent.depth != 0; }
  Shape with(unsigned moreFlags) const { return {name, extent, flags | moreFlags}; }
};

// Odd and unequal sizes, so that a swapped axis or a rounded pitch shows.
inline constexpr Shape k1D{"1D", {37, 0, 0}};
inline constexpr Shape k2D{"2D", {13, 7, 0}};
inline constexpr Shape k3D{"3D", {11, 7, 5}};
inline constexpr Shape k1DLayered{"1D layered", {13, 0, 5}, hipArrayLayered};
inline constexpr Shape k2DLayered{"2D layered", {11, 7, 5}, hipArrayLayered};
inline constexpr Shape kCubemap{"cubemap", {7, 7, 6}, hipArrayCubemap};
inline constexpr Shape kCubemapLayered{
    "cubemap layered", {7, 7, 18}, hipArrayCubemap | hipArrayLayered};
inline constexpr Shape kShapes[] = {
    k1D, k2D, k3D, k1DLayered, k2DLayered, kCubemap, kCubemapLayered};

// Each `stream` gives other bytes.
inline Bytes randomBytes(size_t count, uint64_t stream = 0) {
  std::vector<uint64_t> words((count + 7) / 8);
  const uint64_t streamSeed = randomBits(seed(), stream);
  for (size_t i = 0; i < words.size(); ++i) words[i] = randomBits(streamSeed, i);
  const auto* first = reinterpret_cast<const uint8_t*>(words.data());
  return {first, first + count};
}

inline HIP_ARRAY3D_DESCRIPTOR driverDescriptor(const Format& format, const Shape& shape) {
  const auto [width, height, depth] = shape.extent;
  return {width, height, depth, format.type.driverFormat, format.channels, shape.flags};
}

inline Array allocateArray(const Format& format, const Shape& shape) {
  const hipChannelFormatDesc descriptor = format.descriptor();
  Array array;
  HIP_CHECK(hipMalloc3DArray(array.out(), &descriptor, shape.extent, shape.flags));
  return array;
}

inline MipmappedArray allocateMipmappedArray(const Format& format, const Shape& shape,
                                             unsigned levels) {
  const hipChannelFormatDesc descriptor = format.descriptor();
  MipmappedArray array;
  HIP_CHECK(hipMallocMipmappedArray(array.out(), &descriptor, shape.extent, levels, shape.flags));
  return array;
}

// The level belongs to the mipmapped array.
inline hipArray_t levelOf(hipMipmappedArray_t array, unsigned level) {
  hipArray_t levelArray = nullptr;
  HIP_CHECK(hipGetMipmappedArrayLevel(&levelArray, array, level));
  return levelArray;
}

inline hipResourceDesc arrayResource(hipArray_t array) {
  hipResourceDesc resource{};
  resource.resType = hipResourceTypeArray;
  resource.res.array.array = array;
  return resource;
}

inline hipResourceDesc linearResource(void* memory, const Format& format, size_t texels) {
  hipResourceDesc resource{};
  resource.resType = hipResourceTypeLinear;
  resource.res.linear = {memory, format.descriptor(), texels * format.bytes()};
  return resource;
}

inline hipResourceDesc pitchedResource(void* memory, const Format& format, const Shape& shape,
                                       size_t pitch) {
  hipResourceDesc resource{};
  resource.resType = hipResourceTypePitch2D;
  resource.res.pitch2D = {memory, format.descriptor(), shape.extent.width, shape.extent.height,
                          pitch};
  return resource;
}

inline void copyWholeArray(hipArray_t array, const Format& format, const Shape& shape, void* host,
                           hipMemcpyKind kind) {
  hipMemcpy3DParms copy{};
  copy.kind = kind;
  copy.extent = shape.box();
  if (kCopiesTake1DLayersAsRows && shape.is1DLayered()) {
    std::swap(copy.extent.height, copy.extent.depth);
  }
  const bool toArray = kind == hipMemcpyHostToDevice;
  const size_t rowBytes = copy.extent.width * format.bytes();
  (toArray ? copy.dstArray : copy.srcArray) = array;
  (toArray ? copy.srcPtr : copy.dstPtr) = {host, rowBytes, rowBytes, copy.extent.height};
  HIP_CHECK(hipMemcpy3D(&copy));
  HIP_CHECK(hipStreamSynchronize(nullptr));
}

// Texels are packed: x first, then y, then z. Both are complete on return.
inline void upload(hipArray_t array, const Format& format, const Shape& shape, const void* texels) {
  copyWholeArray(array, format, shape, const_cast<void*>(texels), hipMemcpyHostToDevice);
}

inline Bytes download(hipArray_t array, const Format& format, const Shape& shape) {
  Bytes texels(shape.texels() * format.bytes(), kPoison);
  copyWholeArray(array, format, shape, texels.data(), hipMemcpyDeviceToHost);
  return texels;
}

inline std::string hexBytes(const uint8_t* bytes, size_t count) {
  std::string text;
  for (const uint8_t byte : std::span(bytes, count)) text += fmt::format(" {:02x}", byte);
  return text;
}

inline hipPos positionOf(size_t index, hipExtent box) {
  return {index % box.width, index / box.width % box.height, index / box.width / box.height};
}

// Compares texels bit by bit. `what` starts the message, and `where` locates an index.
inline void checkTexels(const std::string& what, const Bytes& actual, const Bytes& expected,
                        size_t texels, const std::function<std::string(size_t)>& where,
                        Place place = Place::here()) {
  if (texels == 0 || expected.size() < texels || actual.size() != expected.size()) {
    failNow(what + ": the sizes do not match", place);
  }
  if (actual == expected) return pass(place);
  const size_t size = expected.size() / texels;
  size_t mismatches = 0;
  std::string shown;
  for (size_t i = 0; i < texels; ++i) {
    const uint8_t* got = &actual[i * size];
    const uint8_t* wanted = &expected[i * size];
    if (std::equal(got, got + size, wanted) || ++mismatches > kMismatchesShown) continue;
    shown += fmt::format("\n  {} has the bytes{}, expected{}", where(i), hexBytes(got, size),
                         hexBytes(wanted, size));
  }
  fail({fmt::format("{} differs in {} of {} texels{}", what, mismatches, texels, shown)}, place);
}

inline void checkTexels(const std::string& what, const Bytes& actual, const Bytes& expected,
                        hipExtent box, Place place = Place::here()) {
  const auto where = [&](size_t i) {
    const hipPos at = positionOf(i, box);
    return fmt::format("({}, {}, {})", at.x, at.y, at.z);
  };
  checkTexels(what, actual, expected, box.width * box.height * box.depth, where, place);
}

// How often a case creates and destroys an object, and how often it uses one on the way. The second
// is odd, so that two resources that take turns are both used.
inline uint64_t lifetimeCycles() { return byLevel(200, 1'000, 5'000, 100'000, 100'000); }
inline constexpr uint64_t kCyclesPerUse = 49;

}  // namespace hip_cts::arrays
