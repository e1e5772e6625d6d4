// hipDestroyTextureObject and hipTexObjectDestroy: many objects, many cycles, many threads.
#include <deque>

#include "hip_test_threads.hh"
#include "object_styles.hh"

namespace hip_cts::texture_api {
namespace {

constexpr Shape kOneTexel{"one texel", {1, 1, 0}};

void checkResourceOutlivesObject(const ObjectStyle& style, const hipResourceDesc& resource,
                                 Fetch fetch, const Shape& shape) {
  StyledObject first(style, resource);
  StyledObject second(style, resource);
  first.destroy();
  checkEveryTexel(through(second), fetch, shape);
  second.destroy();
  checkEveryTexel(through(StyledObject(style, resource)), fetch, shape);
}

void checkUnusedArrayOutlivesObject(const ObjectStyle& style) {
  const Array array = allocateArray(kFloat1, k2D);
  const hipResourceDesc resource = arrayResource(array);
  const hipTextureDesc sampler = plainSampler();
  hipTextureObject_t object{};
  HIP_CHECK(style.create(&object, &resource, &sampler, nullptr));
  HIP_CHECK(style.destroy(object));

  const Bytes texels = randomBytes(k2D.texels() * kFloat1.bytes());
  upload(array, kFloat1, k2D, texels.data());
  checkTexels("the array", download(array, kFloat1, k2D), texels, k2D.box());
}

void checkManyLiveObjects(const ObjectStyle& style) {
  const size_t count = byLevel(24, 64, 256, 4096, 4096);
  const size_t step = deviceAttribute(hipDeviceAttributeTextureAlignment) / sizeof(float);
  const auto memory = countingBuffer(count * step);
  std::deque<StyledObject> objects;
  for (size_t i = 0; i < count; ++i) {
    objects.emplace_back(style, linearResource(memory.data() + i * step, kFloat1, 1));
  }
  for (size_t i = 0; i < count; i += 2) objects[i].destroy();
  for (size_t i = 1; i < count; i += 2) {
    checkEveryTexel(through(objects[i]), Fetch::Linear, kOneTexel, 1 + i * step);
  }
}

// The two arrays take turns, so an object that reuses a stale descriptor reads the wrong one.
void checkCycles(const ObjectStyle& style) {
  const Array arrays[] = {countingArray(kOneTexel, 1), countingArray(kOneTexel, 2)};
  for (uint64_t cycle = 0; cycle < lifetimeCycles(); ++cycle) {
    StyledObject object(style, arrayResource(arrays[cycle % 2]));
    if (cycle % kCyclesPerUse == 0) {
      checkEveryTexel(through(object), Fetch::Array2D, kOneTexel, 1 + cycle % 2);
      keepAlive();
    }
    object.destroy();
  }
}

// Each cycle fetches into the next result.
void cycleOnThread(const ObjectStyle& style, hipArray_t array, FetchJob job, size_t cycles) {
  StreamGuard stream;  // Making it also gives the thread the context that driver-style calls need.
  HIP_CHECK_THREAD(hipStreamCreateWithFlags(stream.out(), hipStreamNonBlocking));
  const hipResourceDesc resource = arrayResource(array);
  const hipTextureDesc sampler = plainSampler();
  for (size_t cycle = 0; cycle < cycles; ++cycle, ++job.results) {
    hipTextureObject_t object{};
    HIP_CHECK_THREAD(style.create(&object, &resource, &sampler, nullptr));
    HIP_CHECK_THREAD(launchFetches(object, job, stream));
    HIP_CHECK_THREAD(hipStreamSynchronize(stream));
    HIP_CHECK_THREAD(style.destroy(object));
  }
}

// Two threads share each array.
void checkThreads(const ObjectStyle& style) {
  constexpr size_t kThreads = 4;
  const size_t cycles = byLevel(16, 64, 256, 4096, 4096);
  const Array arrays[] = {countingArray(kOneTexel, 1), countingArray(kOneTexel, 2)};
  const DeviceBuffer<float3> centre(texelCentres(kOneTexel));
  const DeviceBuffer<float> results(kThreads * cycles);
  for (const Array& array : arrays) protectFromTextureDestruction(array);
  onThreads(kThreads, [&](int i) {
    const FetchJob job{Fetch::Array2D, centre.data(), results.data() + i * cycles, 1};
    cycleOnThread(style, arrays[i % 2], job, cycles);
  });
  std::vector<float> expected;
  for (size_t i = 0; i < kThreads; ++i) expected.insert(expected.end(), cycles, 1 + i % 2);
  checkEqual(results.download(), expected);
}

void checkLifetime(const ObjectStyle& style) {
  CHECK_IMAGE_SUPPORT
  subcase("an array outlives its objects", [&] {
    const Array array = countingArray(k2D);
    checkResourceOutlivesObject(style, arrayResource(array), Fetch::Array2D, k2D);
  });
  // The C library overwrites what is freed here, so that an array freed with its object shows.
  childSubcase("an unused array outlives its object",
               [&] { checkUnusedArrayOutlivesObject(style); },
               {{"GLIBC_TUNABLES=glibc.malloc.tcache_count=0:glibc.malloc.perturb=165"}});
  subcase("linear memory outlives its objects", [&] {
    const auto memory = countingBuffer(k1D.texels());
    checkResourceOutlivesObject(style, linearResource(memory.data(), kFloat1, k1D.texels()),
                                Fetch::Linear, k1D);
  });
  subcase("many live objects", [&] { checkManyLiveObjects(style); });
  subcase("cycles", [&] { checkCycles(style); });
  subcase("threads", [&] { checkThreads(style); });
  subcase("a null object", [&] { HIP_CHECK(style.destroy({})); });
}

HIP_TEST_CASE(Unit_hipDestroyTextureObject_Lifetime,
              "[hipDestroyTextureObject][hipCreateTextureObject][streams]") {
  checkLifetime(kRuntimeStyle);
}

HIP_TEST_CASE(Unit_hipTexObjectDestroy_Lifetime,
              "[hipTexObjectDestroy][hipTexObjectCreate][streams]") {
  checkLifetime(kDriverStyle);
}

}  // namespace
}  // namespace hip_cts::texture_api
