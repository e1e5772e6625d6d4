// The four calls that make an array, and the two that free one. The shapes, flags and limits are
// those that cudaMalloc3DArray and cuArray3DCreate list.
#include "fixtures.hh"
#include "hip_test_threads.hh"

namespace hip_cts::texture_api {
namespace {

struct Allocator {
  hipError_t (*allocate)(hipArray_t*, const Format&, const Shape&);
  hipError_t (*free)(hipArray_t);
  bool takesDepth;
  bool takesFlags;

  bool canAskFor(const Shape& shape) const {
    return (takesDepth || shape.extent.depth == 0) && (takesFlags || shape.flags == 0);
  }
};

hipError_t mallocArray(hipArray_t* array, const Format& format, const Shape& shape) {
  const hipChannelFormatDesc descriptor = format.descriptor();
  return hipMallocArray(array, &descriptor, shape.extent.width, shape.extent.height, shape.flags);
}

hipError_t malloc3DArray(hipArray_t* array, const Format& format, const Shape& shape) {
  const hipChannelFormatDesc descriptor = format.descriptor();
  return hipMalloc3DArray(array, &descriptor, shape.extent, shape.flags);
}

hipError_t createArray(hipArray_t* array, const Format& format, const Shape& shape) {
  const HIP_ARRAY_DESCRIPTOR descriptor{shape.extent.width, shape.extent.height,
                                        format.type.driverFormat, format.channels};
  return hipArrayCreate(reinterpret_cast<DriverArrayHandle*>(array), &descriptor);
}

hipError_t create3DArray(hipArray_t* array, const Format& format, const Shape& shape) {
  const HIP_ARRAY3D_DESCRIPTOR descriptor = driverDescriptor(format, shape);
  return hipArray3DCreate(reinterpret_cast<DriverArrayHandle*>(array), &descriptor);
}

hipError_t destroyArray(hipArray_t array) { return hipArrayDestroy(driverHandle(array)); }

const Allocator kMallocArray{mallocArray, hipFreeArray, false, true};
const Allocator kMalloc3DArray{malloc3DArray, hipFreeArray, true, true};
const Allocator kArrayCreate{createArray, destroyArray, false, false};
const Allocator kArray3DCreate{create3DArray, destroyArray, true, true};

// A copy of the texel just beyond each axis is refused, so the array is no larger than was asked.
void checkEndsAtItsExtent(hipArray_t array, const Shape& shape) {
  const auto [width, height, depth] = shape.extent;
  float4 texel{};
  hipMemcpy3DParms copy{};
  copy.srcArray = array;
  copy.dstPtr = {&texel, sizeof texel, 1, 1};
  copy.extent = {1, 1, 1};
  copy.kind = hipMemcpyDeviceToHost;
  for (const hipPos beyond : {hipPos{width, 0, 0}, {0, height, 0}, {0, 0, depth}}) {
    if (beyond.x + beyond.y + beyond.z == 0) continue;
    copy.srcPos = beyond;
    HIP_CHECK_REFUSED(hipMemcpy3D(&copy));
  }
}

// The array has the format and size that were asked for, and keeps a distinct value in every texel.
void holdsTexels(const Allocator& allocator, const std::string& name, const Format& format,
                 const Shape& shape) {
  if (!allocator.canAskFor(shape)) return;
  subcase(name, [&] {
    Array array;
    HIP_CHECK(allocator.allocate(array.out(), format, shape));
    hipChannelFormatDesc descriptor{};
    HIP_CHECK(hipGetChannelDesc(&descriptor, array.get()));
    CHECK(describe(descriptor) == describe(format.descriptor()));

    const Bytes texels = randomBytes(shape.texels() * format.bytes());
    upload(array, format, shape, texels.data());
    checkTexels("the array", download(array, format, shape), texels, shape.box());
    checkEndsAtItsExtent(array, shape);
    HIP_CHECK(allocator.free(array.release()));
  });
}

// Along one axis, the device's limit plus `excess`.
std::vector<Shape> shapesAtTheLimits(size_t excess) {
  const auto limit = [&](hipDeviceAttribute_t attribute) {
    return deviceAttribute(attribute) + excess;
  };
  return {{"1D width", {limit(hipDeviceAttributeMaxTexture1DWidth), 0, 0}},
          {"2D width", {limit(hipDeviceAttributeMaxTexture2DWidth), 1, 0}},
          {"2D height", {1, limit(hipDeviceAttributeMaxTexture2DHeight), 0}},
          {"3D width", {limit(hipDeviceAttributeMaxTexture3DWidth), 1, 1}},
          {"3D height", {1, limit(hipDeviceAttributeMaxTexture3DHeight), 1}},
          {"3D depth", {1, 1, limit(hipDeviceAttributeMaxTexture3DDepth)}}};
}

void checkAllocations(const Allocator& allocator) {
  CHECK_IMAGE_SUPPORT
  for (const Format& format : allFormats()) holdsTexels(allocator, format.name(), format, k2D);
  for (const Shape& shape : kShapes) {
    holdsTexels(allocator, shape.name, kFloat1, shape);
    holdsTexels(allocator, fmt::format("{} for surfaces", shape.name), kFloat1,
                shape.with(hipArraySurfaceLoadStore));
  }
  holdsTexels(allocator, "2D for gather", kFloat1, k2D.with(hipArrayTextureGather));
  holdsTexels(allocator, "one texel", kFloat1, {"", {1, 0, 0}});
  holdsTexels(allocator, "one layer", kFloat1, {"", {3, 2, 1}, hipArrayLayered});
  holdsTexels(allocator, "cubemap of one texel", kFloat1, {"", {1, 1, 6}, hipArrayCubemap});
  for (const Shape& shape : shapesAtTheLimits(0)) {
    holdsTexels(allocator, fmt::format("largest {}", shape.name), {kUint8}, shape);
  }
}

void allocationIsRefused(const Allocator& allocator, const std::string& name, const Format& format,
                         const Shape& shape) {
  if (!allocator.canAskFor(shape)) return;
  subcase(name, [&] {
    Array array;
    HIP_CHECK_REFUSED(allocator.allocate(array.out(), format, shape));
  });
}

void checkInvalidAllocations(const Allocator& allocator) {
  CHECK_IMAGE_SUPPORT
  constexpr Shape kInvalidShapes[] = {
      {"no width", {0, 0, 0}},
      {"height without width", {0, 4, 0}},
      {"depth without height", {4, 0, 4}},
      {"width that wraps to 4 in 32 bits", {(size_t{1} << 32) + 4, 4, 0}},
      {"unknown flag", {4, 4, 0}, 0x4000'0000},
      {"gather in 1D", {4, 0, 0}, hipArrayTextureGather},
      {"gather in 3D", {4, 4, 4}, hipArrayTextureGather},
      {"layered with no layers", {4, 4, 0}, hipArrayLayered},
      {"cubemap that is not square", {4, 8, 6}, hipArrayCubemap},
      {"cubemap with five faces", {4, 4, 5}, hipArrayCubemap},
      {"cubemap layered with nine faces", {4, 4, 9}, hipArrayCubemap | hipArrayLayered}};
  for (const Shape& shape : kInvalidShapes) {
    allocationIsRefused(allocator, shape.name, kFloat1, shape);
  }
  for (const Shape& shape : shapesAtTheLimits(1)) {
    // CUDA has a second, unequal set of limits for 3D arrays, which HIP does not report.
    if (shape.extent.depth > 1) continue;
    allocationIsRefused(allocator, fmt::format("excessive {}", shape.name), {kUint8}, shape);
  }
  allocationIsRefused(allocator, "no channels", {kFloat, 0}, k2D);
  allocationIsRefused(allocator, "three channels", {kFloat, 3}, k2D);
  INVALID_VALUE_SUBCASE("null result", allocator.allocate(nullptr, kFloat1, k2D));
}

using DescriptorUser = hipError_t (*)(hipArray_t*, const hipChannelFormatDesc*);

void checkInvalidDescriptors(DescriptorUser allocate) {
  constexpr hipChannelFormatDesc kInvalid[] = {
      {8, 16, 0, 0, hipChannelFormatKindUnsigned}, {8, 0, 8, 0, hipChannelFormatKindUnsigned},
      {24, 0, 0, 0, hipChannelFormatKindSigned},   {8, 0, 0, 0, hipChannelFormatKindFloat},
      {64, 0, 0, 0, hipChannelFormatKindFloat},    {32, 0, 0, 0, hipChannelFormatKindNone}};
  Array array;
  for (const hipChannelFormatDesc& descriptor : kInvalid) {
    REFUSED_SUBCASE("channels " + describe(descriptor), allocate(array.out(), &descriptor));
  }
  REFUSED_SUBCASE("null descriptor", allocate(array.out(), nullptr));
}

HIP_TEST_CASE(Unit_hipMallocArray_HoldsTexels, "[hipMallocArray][hipGetChannelDesc][smoke]") {
  checkAllocations(kMallocArray);
}

HIP_TEST_CASE(Unit_hipMalloc3DArray_HoldsTexels, "[hipMalloc3DArray][hipGetChannelDesc]") {
  checkAllocations(kMalloc3DArray);
}

HIP_TEST_CASE(Unit_hipArrayCreate_HoldsTexels, "[hipArrayCreate][hipGetChannelDesc]") {
  checkAllocations(kArrayCreate);
}

HIP_TEST_CASE(Unit_hipArray3DCreate_HoldsTexels, "[hipArray3DCreate][hipGetChannelDesc]") {
  checkAllocations(kArray3DCreate);
}

HIP_TEST_CASE(Unit_hipMallocArray_InvalidTexelLayouts, "[hipMallocArray][negative]") {
  checkInvalidAllocations(kMallocArray);
  checkInvalidDescriptors([](hipArray_t* array, const hipChannelFormatDesc* descriptor) {
    return hipMallocArray(array, descriptor, 4, 4, hipArrayDefault);
  });
}

HIP_TEST_CASE(Unit_hipMalloc3DArray_InvalidTexelLayouts, "[hipMalloc3DArray][negative]") {
  checkInvalidAllocations(kMalloc3DArray);
  checkInvalidDescriptors([](hipArray_t* array, const hipChannelFormatDesc* descriptor) {
    return hipMalloc3DArray(array, descriptor, {4, 4, 4}, hipArrayDefault);
  });
}

constexpr Format kUnknownFormat{{"unknown", hipChannelFormatKindNone, 0, hipArray_Format{}}};

HIP_TEST_CASE(Unit_hipArrayCreate_InvalidTexelLayouts, "[hipArrayCreate][negative]") {
  checkInvalidAllocations(kArrayCreate);
  allocationIsRefused(kArrayCreate, "unknown format", kUnknownFormat, k2D);
  DriverArray array;
  INVALID_VALUE_SUBCASE("null descriptor", hipArrayCreate(array.out(), nullptr));
}

HIP_TEST_CASE(Unit_hipArray3DCreate_InvalidTexelLayouts, "[hipArray3DCreate][negative]") {
  checkInvalidAllocations(kArray3DCreate);
  allocationIsRefused(kArray3DCreate, "unknown format", kUnknownFormat, k3D);
  DriverArray array;
  INVALID_VALUE_SUBCASE("null descriptor", hipArray3DCreate(array.out(), nullptr));
}

// Each array keeps its own number. This may run on any thread.
void cycleArrays(const Allocator& allocator, uint32_t first, uint64_t cycles) {
  HIP_CHECK_THREAD(hipFree(nullptr));  // Driver-style calls need the thread to have a context.
  for (uint32_t number = first; number < first + cycles; ++number) {
    hipArray_t array = nullptr;
    HIP_CHECK_THREAD(allocator.allocate(&array, {kUint32}, {"", {1 + number % 64, 0, 0}}));
    if (number % kCyclesPerUse == 0) {
      uint32_t kept = ~number;
      HIP_CHECK_THREAD(hipMemcpyHtoA(array, 0, &number, sizeof number));
      HIP_CHECK_THREAD(hipMemcpyAtoH(&kept, array, 0, sizeof kept));
      REQUIRE_THREAD(kept == number);
    }
    HIP_CHECK_THREAD(allocator.free(array));
  }
}

void checkArrayLifetime(const Allocator& allocator) {
  CHECK_IMAGE_SUPPORT
  constexpr uint64_t kBatch = 100;
  subcase("cycles", [&] {
    for (uint64_t first = 0; first < lifetimeCycles(); first += kBatch) {
      cycleArrays(allocator, first, kBatch);
      HIP_CHECK_THREAD_FINALIZE();
      keepAlive();
    }
  });
  subcase("more in all than the device has", [&] {
    constexpr Format kFormat{kFloat, 4};
    constexpr Shape kLarge{"", {4096, 4096, 0}};
    size_t total = 0;
    HIP_CHECK(hipDeviceTotalMem(&total, 0));
    for (size_t sum = 0; sum <= total; sum += kLarge.texels() * kFormat.bytes()) {
      hipArray_t array = nullptr;
      HIP_CHECK(allocator.allocate(&array, kFormat, kLarge));
      HIP_CHECK(allocator.free(array));
    }
    // AMD's runtime hides a leak by falling back to host memory.
    size_t free = 0;
    HIP_CHECK(hipMemGetInfo(&free, &total));
    CHECK((free >= kLarge.texels() * kFormat.bytes() && free <= total));
  });
  subcase("threads", [&] {
    const uint64_t cycles = byLevel(kBatch, kBatch, 500, 5000, 5000);
    onThreads(4, [&](int i) { cycleArrays(allocator, i * cycles, cycles); });
  });
}

HIP_TEST_CASE(Unit_hipFreeArray_TexelLifetime, "[hipFreeArray][hipMallocArray]") {
  checkArrayLifetime(kMallocArray);
  // cudaFreeArray does nothing; HIP's header lists hipErrorInvalidValue.
  ERROR_SUBCASE("a null array", hipFreeArray(nullptr), hipSuccess, hipErrorInvalidValue);
}

HIP_TEST_CASE(Unit_hipArrayDestroy_TexelLifetime, "[hipArrayDestroy][hipArrayCreate]") {
  checkArrayLifetime(kArrayCreate);
  REFUSED_SUBCASE("a null array", hipArrayDestroy(nullptr));
}

}  // namespace
}  // namespace hip_cts::texture_api
