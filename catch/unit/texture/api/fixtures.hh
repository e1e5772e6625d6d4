// Textures whose texels are 1, 2, 3 and so on, and checks of what fetches return from them.
#pragma once

#include <fmt/core.h>

#include <functional>
#include <optional>

#include "hip_test_absent_calls.hh"
#include "hip_test_arrays.hh"
#include "kernels.hh"

// Deprecated calls are under test here.
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

namespace hip_cts::texture_api {

using namespace arrays;

inline constexpr Format kFloat1{kFloat, 1};

// As in "8,8,0,0 unsigned".
std::string describe(const hipChannelFormatDesc& descriptor);

std::vector<float> countFrom(float first, size_t count);
std::vector<float3> texelCentres(const Shape& shape);

// Each holds floats that count up from `first`, x fastest.
Array countingArray(const Shape& shape, float first = 1);
DeviceBuffer<float> countingBuffer(size_t count, float first = 1);

// The padding of each row is poison.
struct CountingRows {
  explicit CountingRows(const Shape& shape, size_t extraPitchSteps = 0);
  size_t pitch;  // In bytes.
  DeviceBuffer<float> memory;
};

// Level n of the two holds floats that count up from 1 + 100 n.
inline constexpr Shape kMipmapLevels[] = {{"level 0", {8, 4, 0}}, {"level 1", {4, 2, 0}}};
MipmappedArray countingMipmappedArray();

hipResourceDesc mipmappedResource(hipMipmappedArray_t array);

// Point sampling of elements, at coordinates in texels that are clamped.
hipTextureDesc plainSampler();

using FetchLauncher = std::function<hipError_t(const FetchJob&)>;

FetchLauncher through(hipTextureObject_t texture);

void checkFetches(const FetchLauncher& launch, Fetch fetch, const std::vector<float3>& points,
                  const std::vector<float>& expected, Place place = Place::here());

// Fetches each texel of a counting texture.
void checkEveryTexel(const FetchLauncher& launch, Fetch fetch, const Shape& shape, float first = 1,
                     Place place = Place::here());

// Fetches the first texel of each level of a countingMipmappedArray().
void checkEveryLevel(const FetchLauncher& launch, Place place = Place::here());

}  // namespace hip_cts::texture_api
