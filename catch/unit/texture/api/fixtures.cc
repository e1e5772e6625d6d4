#include "fixtures.hh"

#include <numeric>

namespace hip_cts::texture_api {
namespace {

const char* kindName(hipChannelFormatKind kind) {
  if (kind == hipChannelFormatKindSigned) return "signed";
  if (kind == hipChannelFormatKindUnsigned) return "unsigned";
  if (kind == hipChannelFormatKindFloat) return "float";
  return kind == hipChannelFormatKindNone ? "none" : "unknown";
}

size_t texturePitch(size_t rowBytes, size_t extraSteps) {
  const size_t step = deviceAttribute(hipDeviceAttributeTexturePitchAlignment);
  return ((rowBytes + step - 1) / step + extraSteps) * step;
}

}  // namespace

std::string describe(const hipChannelFormatDesc& descriptor) {
  return fmt::format("{},{},{},{} {}", descriptor.x, descriptor.y, descriptor.z, descriptor.w,
                     kindName(descriptor.f));
}

std::vector<float> countFrom(float first, size_t count) {
  std::vector<float> values(count);
  std::iota(values.begin(), values.end(), first);
  return values;
}

std::vector<float3> texelCentres(const Shape& shape) {
  std::vector<float3> centres;
  for (size_t i = 0; i < shape.texels(); ++i) {
    const hipPos at = positionOf(i, shape.box());
    centres.push_back({at.x + 0.5f, at.y + 0.5f, at.z + 0.5f});
  }
  return centres;
}

Array countingArray(const Shape& shape, float first) {
  Array array = allocateArray(kFloat1, shape);
  upload(array, kFloat1, shape, countFrom(first, shape.texels()).data());
  return array;
}

DeviceBuffer<float> countingBuffer(size_t count, float first) {
  return DeviceBuffer<float>(countFrom(first, count));
}

CountingRows::CountingRows(const Shape& shape, size_t extraPitchSteps)
    : pitch(texturePitch(shape.extent.width * sizeof(float), extraPitchSteps)),
      memory(pitch / sizeof(float) * shape.extent.height) {
  std::vector<float> values(memory.size(), poisoned<float>());
  for (size_t i = 0; i < shape.texels(); ++i) {
    const hipPos at = positionOf(i, shape.box());
    values[at.y * pitch / sizeof(float) + at.x] = i + 1;
  }
  memory.upload(values);
}

MipmappedArray countingMipmappedArray() {
  MipmappedArray array = allocateMipmappedArray(kFloat1, kMipmapLevels[0], 2);
  for (const unsigned level : {0, 1}) {
    const Shape& shape = kMipmapLevels[level];
    upload(levelOf(array, level), kFloat1, shape,
           countFrom(1 + 100 * level, shape.texels()).data());
  }
  return array;
}

hipResourceDesc mipmappedResource(hipMipmappedArray_t array) {
  hipResourceDesc resource{};
  resource.resType = hipResourceTypeMipmappedArray;
  resource.res.mipmap.mipmap = array;
  return resource;
}

hipTextureDesc plainSampler() {
  hipTextureDesc sampler{};
  std::ranges::fill(sampler.addressMode, hipAddressModeClamp);
  return sampler;
}

FetchLauncher through(hipTextureObject_t texture) {
  return [texture](const FetchJob& job) { return launchFetches(texture, job, nullptr); };
}

void checkFetches(const FetchLauncher& launch, Fetch fetch, const std::vector<float3>& points,
                  const std::vector<float>& expected, Place place) {
  const DeviceBuffer<float3> devicePoints(points);
  const DeviceBuffer<float> results(points.size());
  const unsigned count = points.size();
  HIP_CHECK(launch({fetch, devicePoints.data(), results.data(), count}));
  HIP_CHECK(hipDeviceSynchronize());
  const auto where = [&](size_t i) {
    return fmt::format("the fetch at ({}, {}, {})", points[i].x, points[i].y, points[i].z);
  };
  checkElements(results.download().data(), expected.data(), expected.size(), where, place);
}

void checkEveryTexel(const FetchLauncher& launch, Fetch fetch, const Shape& shape, float first,
                     Place place) {
  checkFetches(launch, fetch, texelCentres(shape), countFrom(first, shape.texels()), place);
}

void checkEveryLevel(const FetchLauncher& launch, Place place) {
  checkFetches(launch, Fetch::Level2D, {{0.1f, 0.1f, 0}, {0.1f, 0.1f, 1}}, {1, 101}, place);
}

}  // namespace hip_cts::texture_api
