// Mipmapped arrays in both styles. The rules are those of cudaMallocMipmappedArray.
#include "fixtures.hh"

namespace hip_cts::texture_api {
namespace {

struct MipmapStyle {
  hipError_t (*allocate)(hipMipmappedArray_t*, const Format&, const Shape&, unsigned levels);
  hipError_t (*getLevel)(hipArray_t*, hipMipmappedArray_t, unsigned level);
  hipError_t (*free)(hipMipmappedArray_t);
};

const MipmapStyle kRuntimeMipmaps{
    [](hipMipmappedArray_t* array, const Format& format, const Shape& shape, unsigned levels) {
      const hipChannelFormatDesc descriptor = format.descriptor();
      return hipMallocMipmappedArray(array, &descriptor, shape.extent, levels, shape.flags);
    },
    [](hipArray_t* result, hipMipmappedArray_t array, unsigned level) {
      return hipGetMipmappedArrayLevel(result, array, level);
    },
    hipFreeMipmappedArray};

const MipmapStyle kDriverMipmaps{
    [](hipMipmappedArray_t* array, const Format& format, const Shape& shape, unsigned levels) {
      HIP_ARRAY3D_DESCRIPTOR descriptor = driverDescriptor(format, shape);
      return hipMipmappedArrayCreate(reinterpret_cast<DriverMipmappedArrayHandle*>(array),
                                     &descriptor, levels);
    },
    [](hipArray_t* result, hipMipmappedArray_t array, unsigned level) {
      return hipMipmappedArrayGetLevel(reinterpret_cast<DriverArrayHandle*>(result),
                                       driverHandle(array), level);
    },
    [](hipMipmappedArray_t array) { return hipMipmappedArrayDestroy(driverHandle(array)); }};

// Each level halves every axis, down to 1. Layers and faces are no axis.
Shape shapeOfLevel(Shape shape, unsigned level) {
  const auto halve = [&](size_t& size) {
    if (size != 0) size = std::max<size_t>(size >> level, 1);
  };
  halve(shape.extent.width);
  halve(shape.extent.height);
  if ((shape.flags & (hipArrayLayered | hipArrayCubemap)) == 0) halve(shape.extent.depth);
  return shape;
}

// All levels are written before any is read, so that two that overlap show.
void checkLevels(const MipmapStyle& style, const Format& format, const Shape& shape) {
  constexpr unsigned kLevels = 3;
  MipmappedArray array;
  HIP_CHECK(style.allocate(array.out(), format, shape, kLevels));
  hipArray_t levels[kLevels] = {};
  Bytes texels[kLevels];
  for (unsigned level = 0; level < kLevels; ++level) {
    const Shape levelShape = shapeOfLevel(shape, level);
    texels[level] = randomBytes(levelShape.texels() * format.bytes(), level);
    HIP_CHECK(style.getLevel(&levels[level], array, level));
    upload(levels[level], format, levelShape, texels[level].data());
  }
  for (unsigned level = 0; level < kLevels; ++level) {
    const Shape levelShape = shapeOfLevel(shape, level);
    checkTexels(fmt::format("level {}", level), download(levels[level], format, levelShape),
                texels[level], levelShape.box());
    hipExtent extent{};
    HIP_CHECK(hipArrayGetInfo(nullptr, &extent, nullptr, levels[level]));
    CHECK(extent.width == levelShape.extent.width);
    CHECK(extent.height == levelShape.extent.height);
    CHECK(extent.depth == levelShape.extent.depth);
  }
  HIP_CHECK(style.free(array.release()));
}

void checkLevelCount(const MipmapStyle& style, unsigned asked, unsigned expected) {
  MipmappedArray array;
  HIP_CHECK(style.allocate(array.out(), kFloat1, k2D, asked));
  hipArray_t level = nullptr;
  HIP_CHECK(style.getLevel(&level, array, expected - 1));
  HIP_CHECK_ERROR(style.getLevel(&level, array, expected), hipErrorInvalidValue);
}

void checkMipmaps(const MipmapStyle& style) {
  CHECK_IMAGE_SUPPORT
  for (const Shape& shape : kShapes) {
    subcase(shape.name, [&] { checkLevels(style, kFloat1, shape); });
  }
  for (const Format& format : allFormats()) {
    subcase(format.name(), [&] { checkLevels(style, format, k2D); });
  }
  // The count is clamped to the range from 1 to 1 + floor(log2(13)).
  subcase("two levels", [&] { checkLevelCount(style, 2, 2); });
  subcase("no levels", [&] { checkLevelCount(style, 0, 1); });
  subcase("too many levels", [&] { checkLevelCount(style, 9, 4); });
  subcase("cycles", [&] {
    for (uint64_t cycle = 0; cycle < lifetimeCycles() / 10; ++cycle) {
      checkLevelCount(style, 1 + cycle % 4, 1 + cycle % 4);
      keepAlive();
    }
  });
}

// The valid array comes first: where every mipmap is refused, a refusal proves nothing.
void checkInvalidMipmaps(const MipmapStyle& style) {
  CHECK_IMAGE_SUPPORT
  MipmappedArray valid;
  HIP_CHECK(style.allocate(valid.out(), kFloat1, k2D, 2));
  MipmappedArray array;
  hipArray_t level = nullptr;
  INVALID_VALUE_SUBCASE("null result", style.allocate(nullptr, kFloat1, k2D, 2));
  REFUSED_SUBCASE("three channels", style.allocate(array.out(), {kFloat, 3}, k2D, 2));
  for (const Shape& shape :
       {Shape{"height without width", {0, 4, 0}}, Shape{"unknown flag", {4, 4, 0}, 0x4000'0000},
        Shape{"gather in 3D", {4, 4, 4}, hipArrayTextureGather},
        Shape{"cubemap with five faces", {4, 4, 5}, hipArrayCubemap}}) {
    REFUSED_SUBCASE(shape.name, style.allocate(array.out(), kFloat1, shape, 2));
  }
  REFUSED_SUBCASE("level of a null array", style.getLevel(&level, nullptr, 0));
  INVALID_VALUE_SUBCASE("null level result", style.getLevel(nullptr, valid, 0));
}

HIP_TEST_CASE(Unit_hipMallocMipmappedArray_LevelsHoldTexels,
              "[hipMallocMipmappedArray][hipGetMipmappedArrayLevel][hipFreeMipmappedArray]") {
  checkMipmaps(kRuntimeMipmaps);
}

HIP_TEST_CASE(Unit_hipMipmappedArrayCreate_LevelsHoldTexels,
              "[hipMipmappedArrayCreate][hipMipmappedArrayGetLevel][hipMipmappedArrayDestroy]") {
  checkMipmaps(kDriverMipmaps);
}

HIP_TEST_CASE(Unit_hipMallocMipmappedArray_InvalidTexelLayouts,
              "[hipMallocMipmappedArray][hipGetMipmappedArrayLevel][negative]") {
  checkInvalidMipmaps(kRuntimeMipmaps);
}

HIP_TEST_CASE(Unit_hipMipmappedArrayCreate_InvalidTexelLayouts,
              "[hipMipmappedArrayCreate][hipMipmappedArrayGetLevel][negative]") {
  checkInvalidMipmaps(kDriverMipmaps);
}

// Valid external memory needs a graphics API, so only the link and the refusals are tested.
HIP_TEST_CASE(Unit_hipExternalMemoryGetMappedMipmappedArray_NoTexels,
              "[hipExternalMemoryGetMappedMipmappedArray][negative]") {
  if (!HIP_CTS_HAS_EXTERNAL_MIPMAPPED_ARRAYS) {
    HIP_CTS_SKIP_ABSENT("hipExternalMemoryGetMappedMipmappedArray");
  }
  auto* map = probe<hipError_t(hipMipmappedArray_t*, hipExternalMemory_t)>("external_mipmap");
  hipMipmappedArray_t array = nullptr;
  HIP_CHECK_ERROR(map(&array, nullptr), hipErrorInvalidValue, hipErrorInvalidResourceHandle);
  HIP_CHECK_ERROR(map(nullptr, nullptr), hipErrorInvalidValue, hipErrorInvalidResourceHandle);
}

// HIP has no flag that makes a sparse array, so every request is invalid.
HIP_TEST_CASE(Unit_hipMemMapArrayAsync_NoSparseTexels, "[hipMemMapArrayAsync][negative]") {
  CHECK_IMAGE_SUPPORT
  const Stream stream;
  hipArrayMapInfo nothing{};
  INVALID_VALUE_SUBCASE("null list", hipMemMapArrayAsync(nullptr, 1, stream));
  ERROR_SUBCASE("null array", hipMemMapArrayAsync(&nothing, 1, stream), hipErrorInvalidValue,
                hipErrorInvalidResourceHandle, hipErrorNotSupported);
}

}  // namespace
}  // namespace hip_cts::texture_api
