// hipCreateSurfaceObject and hipDestroySurfaceObject.
#include "hip_test_image_guards.hh"
#include "hip_test_threads.hh"
#include "surface.hh"

namespace hip_cts::surfaces {
namespace {

constexpr Format kOneFloat{kFloat};
constexpr Function kRead{Geometry::Plane, false};
constexpr Function kWrite{Geometry::Plane, true};

void checkReadAndWrite(Surface& surface, const Shape& shape) {
  const auto everyThird = accessesWithin(shape, [](int3 at) { return (at.x + at.y) % 3 == 0; });
  surface.check(valueType("float"), kRead, everyThird);
  surface.check(valueType("float"), kWrite, everyThird);
}

HIP_TEST_CASE(Unit_hipCreateSurfaceObject_Arrays, "[hipCreateSurfaceObject][smoke]") {
  CHECK_IMAGE_SUPPORT
  subcase("hipMallocArray with the surface flag", [] {
    const auto [width, height, depth] = k2D.extent;
    const hipChannelFormatDesc channels = kOneFloat.descriptor();
    Array array;
    HIP_CHECK(hipMallocArray(array.out(), &channels, width, height, hipArraySurfaceLoadStore));
    Surface surface(kOneFloat, k2D, array);
    checkReadAndWrite(surface, k2D);
  });
  subcase("hipArray3DCreate", [] {
    const HIP_ARRAY3D_DESCRIPTOR descriptor =
        driverDescriptor(kOneFloat, k2D.with(kSurfaceArrayFlag));
    DriverArray array;
    HIP_CHECK(hipArray3DCreate(array.out(), &descriptor));
    Surface surface(kOneFloat, k2D, runtimeHandle(array.get()));
    checkReadAndWrite(surface, k2D);
  });
  subcase("a level of a mipmapped array", [] {
    const MipmappedArray array = allocateMipmappedArray(kOneFloat, k2D.with(kSurfaceArrayFlag), 2);
    const Shape halved{"level 1", {6, 3, 0}};
    const Surface first(kOneFloat, k2D, levelOf(array, 0));
    Surface second(kOneFloat, halved, levelOf(array, 1));
    checkReadAndWrite(second, halved);
    checkTexels("level 0", download(first.array(), kOneFloat, k2D), first.texels(), k2D.box());
  });
}

// A texture over the same array sees a write once the writing kernel has ended.
HIP_TEST_CASE(Unit_hipCreateSurfaceObject_SharesItsArray, "[hipCreateSurfaceObject]") {
  CHECK_IMAGE_SUPPORT
  const Shape row{"row", {4, 1, 0}};
  const Surface surface(kOneFloat, row);
  const hipResourceDesc resource = arrayResource(surface.array());
  const hipTextureDesc sampler{};
  protectFromTextureDestruction(surface.array());
  TextureObject texture;
  HIP_CHECK(hipCreateTextureObject(texture.out(), &resource, &sampler, nullptr));

  for (const std::vector<float>& values : {std::vector<float>{1, 2, 3, 4}, {5, 6, 7, 8}}) {
    DeviceBuffer<uint8_t> bytes(values.size() * sizeof(float));
    bytes.upload({reinterpret_cast<const uint8_t*>(values.data()), bytes.size()});
    HIP_CHECK(surface.run(valueType("float"), kWrite,
                          accessesWithin(row, [](int3) { return true; }), bytes));
    const DeviceBuffer<float> fetched(values.size());
    HIP_CHECK(launchRowFetch(texture, fetched.data(), values.size()));
    checkEqual(fetched.download(), values);
  }
}

HIP_TEST_CASE(Unit_hipCreateSurfaceObject_Negative, "[hipCreateSurfaceObject][negative]") {
  CHECK_IMAGE_SUPPORT
  const Array array = allocateArray(kOneFloat, k2D.with(kSurfaceArrayFlag));
  const DeviceBuffer<float> memory(1024);
  SurfaceObject object;
  hipResourceDesc resource = arrayResource(array);
  INVALID_VALUE_SUBCASE("null result", hipCreateSurfaceObject(nullptr, &resource));
  INVALID_VALUE_SUBCASE("null resource", hipCreateSurfaceObject(object.out(), nullptr));

  resource = arrayResource(nullptr);
  ERROR_SUBCASE("null array", hipCreateSurfaceObject(object.out(), &resource), hipErrorInvalidValue,
                hipErrorInvalidResourceHandle);
  // cudaCreateSurfaceObject: the resource must be an array.
  resource = linearResource(memory.data(), kOneFloat, memory.size());
  INVALID_VALUE_SUBCASE("linear memory", hipCreateSurfaceObject(object.out(), &resource));
  resource = pitchedResource(memory.data(), kOneFloat, {"", {4, 2, 0}}, 512);
  INVALID_VALUE_SUBCASE("pitched memory", hipCreateSurfaceObject(object.out(), &resource));
}

// Each cycle writes the next value to the next place.
void writeThroughNewObjects(const ValueType& type, hipArray_t array, Job job, size_t cycles) {
  const hipResourceDesc resource = arrayResource(array);
  StreamGuard stream;
  HIP_CHECK_THREAD(hipStreamCreateWithFlags(stream.out(), hipStreamNonBlocking));
  job.stream = stream;
  for (size_t cycle = 0; cycle < cycles; ++cycle) {
    HIP_CHECK_THREAD(hipCreateSurfaceObject(&job.surface, &resource));
    HIP_CHECK_THREAD(type.launch(job));
    HIP_CHECK_THREAD(hipStreamSynchronize(stream));
    HIP_CHECK_THREAD(hipDestroySurfaceObject(job.surface));
    ++job.places;
    job.values = static_cast<float*>(job.values) + 1;
  }
}

// Each thread fills one row of the same array.
HIP_TEST_CASE(Unit_hipCreateSurfaceObject_Threads,
              "[hipCreateSurfaceObject][hipDestroySurfaceObject][streams]") {
  CHECK_IMAGE_SUPPORT
  const size_t cycles = byLevel(16, 64, 256, 4096, 4096);
  const Shape shape{"a row for each thread", {cycles, 4, 0}};
  const Surface surface(kOneFloat, shape);
  std::vector<int3> places;
  for (const Access& access : accessesWithin(shape, [](int3) { return true; })) {
    places.push_back(make_int3(access.place.x * sizeof(float), access.place.y, 0));
  }
  const DeviceBuffer<int3> devicePlaces(places);
  const Bytes values = randomBytes(shape.texels() * sizeof(float), 1);
  const DeviceBuffer<uint8_t> deviceValues(values);

  const ValueType& type = valueType("float");
  onThreads(shape.extent.height, [&](int row) {
    const size_t first = row * cycles;
    const Job job{
        kWrite, {}, devicePlaces.data() + first, deviceValues.data() + first * sizeof(float), 1};
    writeThroughNewObjects(type, surface.array(), job, cycles);
  });
  checkTexels("the array", download(surface.array(), kOneFloat, shape), values, shape.box());
}

HIP_TEST_CASE(Unit_hipDestroySurfaceObject_Lifetime,
              "[hipDestroySurfaceObject][hipCreateSurfaceObject]") {
  CHECK_IMAGE_SUPPORT
  subcase("the array outlives an object", [] {
    Surface first(kOneFloat, k2D);
    Surface second(kOneFloat, k2D, first.array());
    HIP_CHECK(hipDestroySurfaceObject(first.object().release()));
    checkReadAndWrite(second, k2D);
  });
  // The two arrays take turns, so an object that reuses a stale descriptor reaches the wrong one.
  subcase("cycles", [] {
    Surface surfaces[] = {{kOneFloat, k2D}, {kOneFloat, k2D}};
    for (uint64_t cycle = 0; cycle < lifetimeCycles(); ++cycle) {
      Surface& surface = surfaces[cycle % 2];
      const hipResourceDesc resource = arrayResource(surface.array());
      HIP_CHECK(hipDestroySurfaceObject(surface.object().release()));
      HIP_CHECK(hipCreateSurfaceObject(surface.object().out(), &resource));
      if (cycle % kCyclesPerUse == 0) checkReadAndWrite(surface, k2D);
      keepAlive();
    }
  });
  subcase("a null object", [] { HIP_CHECK(hipDestroySurfaceObject({})); });
}

}  // namespace
}  // namespace hip_cts::surfaces
