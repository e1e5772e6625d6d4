// hipCreateTextureObject and hipTexObjectCreate. HIP's header names only their errors; the rules
// are those of cudaCreateTextureObject and cuTexObjectCreate.
#include "object_styles.hh"

namespace hip_cts::texture_api {
namespace {

void checkMemoryResources(const ObjectStyle& style) {
  subcase("linear memory", [&] {
    const auto memory = countingBuffer(k1D.texels());
    const StyledObject object(style, linearResource(memory.data(), kFloat1, k1D.texels()));
    checkEveryTexel(through(object), Fetch::Linear, k1D);
  });
  subcase("the inside of an allocation", [&] {
    const size_t skipped = deviceAttribute(hipDeviceAttributeTextureAlignment) / sizeof(float);
    const auto memory = countingBuffer(skipped + k1D.texels());
    const StyledObject object(style,
                              linearResource(memory.data() + skipped, kFloat1, k1D.texels()));
    checkEveryTexel(through(object), Fetch::Linear, k1D, skipped + 1);
  });
  subcase("pitched memory", [&] {
    const CountingRows rows(k2D, 1);
    const StyledObject object(style, pitchedResource(rows.memory.data(), kFloat1, k2D, rows.pitch));
    checkEveryTexel(through(object), Fetch::Array2D, k2D);
  });
}

void checkArrayResources(const ObjectStyle& style) {
  const std::pair<Shape, Fetch> arrays[] = {{k1D, Fetch::Array1D},
                                            {k2D, Fetch::Array2D},
                                            {k3D, Fetch::Array3D},
                                            {k1DLayered, Fetch::Layered1D},
                                            {k2DLayered, Fetch::Layered2D}};
  for (const auto& row : arrays) {
    subcase(fmt::format("{} array", row.first.name), [&] {
      const Array array = countingArray(row.first);
      const StyledObject object(style, arrayResource(array));
      checkEveryTexel(through(object), row.second, row.first);
    });
  }
  subcase("mipmapped array", [&] {
    const MipmappedArray array = countingMipmappedArray();
    hipTextureDesc sampler = plainSampler();
    sampler.normalizedCoords = 1;
    sampler.maxMipmapLevelClamp = 1;
    checkEveryLevel(through(StyledObject(style, mipmappedResource(array), sampler)));
  });
}

// An object refers to its resource, and keeps a copy of its descriptors.
void checkWhatAnObjectKeeps(const ObjectStyle& style) {
  const Array array = countingArray(k2D);
  hipResourceDesc resource = arrayResource(array);
  hipTextureDesc sampler = plainSampler();
  const StyledObject object(style, resource, sampler);
  subcase("descriptors that change later", [&] {
    resource = {};
    sampler.normalizedCoords = 1;
    checkEveryTexel(through(object), Fetch::Array2D, k2D);
  });
  subcase("texels that change later", [&] {
    upload(array, kFloat1, k2D, countFrom(500, k2D.texels()).data());
    checkEveryTexel(through(object), Fetch::Array2D, k2D, 500);
  });
}

void checkResources(const ObjectStyle& style) {
  CHECK_IMAGE_SUPPORT
  checkMemoryResources(style);
  checkArrayResources(style);
  checkWhatAnObjectKeeps(style);
}

void creationIsRefused(const ObjectStyle& style, const char* name, const hipResourceDesc& resource,
                       const hipTextureDesc& sampler = plainSampler(),
                       const hipResourceViewDesc* view = nullptr) {
  subcase(name, [&] {
    hipTextureObject_t object{};
    const hipError_t creation = style.create(&object, &resource, &sampler, view);
    const TextureObject wronglyMade(creation == hipSuccess ? object : hipTextureObject_t{});
    HIP_CHECK_REFUSED(creation);
  });
}

void checkInvalidLinearMemory(const ObjectStyle& style) {
  const DeviceBuffer<float> memory(1024);
  creationIsRefused(style, "null linear memory", linearResource(nullptr, kFloat1, 16));
  creationIsRefused(style, "misaligned linear memory",
                    linearResource(memory.data() + 1, kFloat1, 16));
  creationIsRefused(style, "linear memory beyond the limit",
                    linearResource(memory.data(), kFloat1, size_t{1} << 40));
  creationIsRefused(style, "linear memory with three channels",
                    linearResource(memory.data(), {kFloat, 3}, 16));

  hipResourceDesc resource = linearResource(memory.data(), kFloat1, 16);
  resource.res.linear.desc = {};
  creationIsRefused(style, "linear memory with no channels", resource);
}

void checkInvalidPitchedMemory(const ObjectStyle& style) {
  const CountingRows rows(k2D, 1);
  float* memory = rows.memory.data();
  creationIsRefused(style, "null pitched memory",
                    pitchedResource(nullptr, kFloat1, k2D, rows.pitch));
  creationIsRefused(style, "misaligned pitched memory",
                    pitchedResource(memory + 1, kFloat1, k2D, rows.pitch));
  creationIsRefused(style, "a misaligned pitch",
                    pitchedResource(memory, kFloat1, k2D, rows.pitch - sizeof(float)));
  creationIsRefused(style, "pitched memory beyond the limit",
                    pitchedResource(memory, kFloat1, {"", {4, size_t{1} << 24, 0}}, rows.pitch));
  hipResourceDesc resource = pitchedResource(memory, kFloat1, k2D, rows.pitch);
  resource.res.pitch2D.desc = {};
  creationIsRefused(style, "pitched memory with no channels", resource);
}

void checkInvalidArguments(const ObjectStyle& style) {
  CHECK_IMAGE_SUPPORT
  const Array array = allocateArray(kFloat1, k2D);
  const hipResourceDesc resource = arrayResource(array);
  const hipTextureDesc sampler = plainSampler();
  hipTextureObject_t object{};
  INVALID_VALUE_SUBCASE("null result", style.create(nullptr, &resource, &sampler, nullptr));
  INVALID_VALUE_SUBCASE("null resource", style.create(&object, nullptr, &sampler, nullptr));
  ERROR_SUBCASE("null sampler", style.create(&object, &resource, nullptr, nullptr),
                hipErrorInvalidValue, hipErrorInvalidResourceHandle);
  creationIsRefused(style, "null array", arrayResource(nullptr));

  const hipResourceViewDesc widerTexels = wholeView(hipResViewFormatFloat4, k2D);
  creationIsRefused(style, "a view with larger texels", resource, sampler, &widerTexels);
  const hipResourceViewDesc widerRows = wholeView(hipResViewFormatFloat1, {"", {26, 7, 0}});
  creationIsRefused(style, "a view wider than its array", resource, sampler, &widerRows);

  checkInvalidLinearMemory(style);
  checkInvalidPitchedMemory(style);
}

HIP_TEST_CASE(Unit_hipCreateTextureObject_Resources, "[hipCreateTextureObject][smoke]") {
  checkResources(kRuntimeStyle);
}

HIP_TEST_CASE(Unit_hipTexObjectCreate_Resources, "[hipTexObjectCreate]") {
  checkResources(kDriverStyle);
}

HIP_TEST_CASE(Unit_hipCreateTextureObject_Negative, "[hipCreateTextureObject][negative]") {
  checkInvalidArguments(kRuntimeStyle);

  // CUDA Programming Guide, "Texture Memory": linear filtering needs a floating-point result.
  const Array integers = allocateArray({kInt32}, k2D);
  protectFromTextureDestruction(integers);
  hipTextureDesc sampler = plainSampler();
  sampler.filterMode = hipFilterModeLinear;
  creationIsRefused(kRuntimeStyle, "linear filtering of integers", arrayResource(integers),
                    sampler);
}

HIP_TEST_CASE(Unit_hipTexObjectCreate_Negative, "[hipTexObjectCreate][negative]") {
  checkInvalidArguments(kDriverStyle);
}

HIP_TEST_CASE(Unit_hipCreateTextureObject_OnEachDevice, "[hipCreateTextureObject][multigpu]") {
  requireDevices(2);
  for (const int device : {1, 0}) {
    subcase(fmt::format("device {}", device), [&] {
      HIP_CHECK(hipSetDevice(device));
      CHECK_IMAGE_SUPPORT
      const Array array = countingArray(k2D, 1000 * device);
      const StyledObject object(kRuntimeStyle, arrayResource(array));
      checkEveryTexel(through(object), Fetch::Array2D, k2D, 1000 * device);
    });
  }
}

}  // namespace
}  // namespace hip_cts::texture_api
