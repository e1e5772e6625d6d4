// The hipBindTexture calls, on references that are part of the program.
#include "references.hh"

namespace hip_cts::texture_api {
namespace {

#if HIP_CTS_HAS_TEXTURE_REFERENCES

constexpr hipChannelFormatDesc kFloats{32, 0, 0, 0, hipChannelFormatKindFloat};

// A subcase after which both references are unbound and have their first settings again.
void bindingSubcase(const std::string& name, Body body, Place place = Place::here()) {
  subcase(name, body, place);
  static_cast<void>(hipUnbindTexture(linearReference()));
  static_cast<void>(hipUnbindTexture(planarReference()));
  linearReference() = {};
  planarReference() = {};
}

void checkPitchedBinding(const Shape& shape, size_t extraPitchSteps) {
  const CountingRows rows(shape, extraPitchSteps);
  const size_t width = shape.extent.width;
  const size_t height = shape.extent.height;
  size_t offset = poisoned<size_t>();
  HIP_CHECK(hipBindTexture2D(&offset, &planarReference(), rows.memory.data(), &kFloats, width,
                             height, rows.pitch));
  CHECK(offset == 0);
  checkEveryTexel(launchReferenceFetches, Fetch::Array2D, shape);

  // Coordinates are clamped to the width and the height, and never reach the padding.
  const float endOfFirstRow = width;
  const float startOfLastRow = (height - 1) * width + 1;
  checkFetches(launchReferenceFetches, Fetch::Array2D,
               {{width + 0.5f, 0.5f, 0}, {0.5f, height + 0.5f, 0}},
               {endOfFirstRow, startOfLastRow});
}

void bindsPitchedMemory() {
  for (const Shape& shape : {Shape{"1x1", {1, 1, 0}}, Shape{"12x8", {12, 8, 0}},
                             Shape{"64x3", {64, 3, 0}}, Shape{"67x5", {67, 5, 0}}}) {
    for (const size_t steps : {0, 2}) {
      bindingSubcase(fmt::format("{} with {} pitch", shape.name, steps == 0 ? "least" : "wide"),
                     [&] { checkPitchedBinding(shape, steps); });
    }
  }
  bindingSubcase("memory from hipMallocPitch", [] {
    const auto [width, height, depth] = k2D.extent;
    const size_t rowBytes = width * sizeof(float);
    DeviceMemory memory;
    size_t pitch = 0;
    size_t offset = 0;
    HIP_CHECK(hipMallocPitch(memory.out(), &pitch, rowBytes, height));
    HIP_CHECK(hipMemcpy2D(memory, pitch, countFrom(1, k2D.texels()).data(), rowBytes, rowBytes,
                          height, hipMemcpyHostToDevice));
    HIP_CHECK(
        hipBindTexture2D(&offset, &planarReference(), memory, &kFloats, width, height, pitch));
    checkEveryTexel(launchReferenceFetches, Fetch::Array2D, k2D);
  });
}

// `bind` gives a reference a counting texture.
void checkForm(const char* name, Fetch fetch, const Shape& shape,
               const std::function<hipError_t()>& bind) {
  bindingSubcase(name, [&] {
    HIP_CHECK(bind());
    checkEveryTexel(launchReferenceFetches, fetch, shape);
  });
}

// The same for a form that reports an offset, which is 0 for aligned memory.
void checkForm(const char* name, Fetch fetch, const Shape& shape,
               const std::function<hipError_t(size_t*)>& bind) {
  checkForm(name, fetch, shape, [&] {
    size_t offset = poisoned<size_t>();
    const hipError_t status = bind(&offset);
    if (status == hipSuccess) CHECK(offset == 0);
    return status;
  });
}

// A misaligned address is bound from the boundary below it. Fetches must add the offset.
void checkMisalignedBinding(const textureReference& reference, size_t offset, Fetch fetch) {
  REQUIRE(offset == sizeof(float));
  checkFetches(launchReferenceFetches, fetch, {{1.5f, 0.5f, 0}}, {2});
  size_t reported = 0;
  HIP_CHECK(hipGetTextureAlignmentOffset(&reported, &reference));
  CHECK(reported == offset);
}

void bindsPitchedMemoryInEachForm() {
  const CountingRows rows(k2D);
  float* memory = rows.memory.data();
  auto& reference = planarReference();
  const size_t width = k2D.extent.width;
  const size_t height = k2D.extent.height;
  checkForm("C++ form", Fetch::Array2D, k2D, [&](size_t* offset) {
    return hipBindTexture2D(offset, reference, memory, width, height, rows.pitch);
  });
  checkForm("C++ form with a format", Fetch::Array2D, k2D, [&](size_t* offset) {
    return hipBindTexture2D(offset, reference, memory, kFloats, width, height, rows.pitch);
  });
  checkForm("null offset", Fetch::Array2D, k2D, [&] {
    return hipBindTexture2D(nullptr, &reference, memory, &kFloats, width, height, rows.pitch);
  });
  bindingSubcase("misaligned address", [&] {
    size_t offset = 0;
    HIP_CHECK(
        hipBindTexture2D(&offset, &reference, memory + 1, &kFloats, width - 1, height, rows.pitch));
    checkMisalignedBinding(reference, offset, Fetch::Array2D);
  });
}

void bindsLinearMemoryInEachForm() {
  const auto buffer = countingBuffer(k1D.texels());
  float* memory = buffer.data();
  const size_t size = buffer.bytes();
  auto& reference = linearReference();
  checkForm("C form", Fetch::Linear, k1D, [&](size_t* offset) {
    return hipBindTexture(offset, &reference, memory, &kFloats, size);
  });
  checkForm("C++ form", Fetch::Linear, k1D,
            [&](size_t* offset) { return hipBindTexture(offset, reference, memory, size); });
  checkForm("C++ form with a format", Fetch::Linear, k1D, [&](size_t* offset) {
    return hipBindTexture(offset, reference, memory, kFloats, size);
  });
  checkForm("default size", Fetch::Linear, k1D,
            [&](size_t* offset) { return hipBindTexture(offset, reference, memory); });
  checkForm("null offset", Fetch::Linear, k1D,
            [&] { return hipBindTexture(nullptr, &reference, memory, &kFloats, size); });
  bindingSubcase("misaligned address", [&] {
    size_t offset = 0;
    HIP_CHECK(hipBindTexture(&offset, &reference, memory + 1, &kFloats, size - sizeof(float)));
    checkMisalignedBinding(reference, offset, Fetch::Linear);
  });
}

void bindsArraysInEachForm() {
  const Array array = countingArray(k2D);
  auto& reference = planarReference();
  checkForm("C form", Fetch::Array2D, k2D,
            [&] { return hipBindTextureToArray(&reference, array, &kFloats); });
  checkForm("C++ form", Fetch::Array2D, k2D,
            [&] { return hipBindTextureToArray(reference, array.get()); });
  checkForm("C++ form with a format", Fetch::Array2D, k2D,
            [&] { return hipBindTextureToArray(reference, array.get(), kFloats); });
}

void bindingTakesTheSettings() {
  const Array array = countingArray({"4x2", {4, 2, 0}});
  auto& reference = planarReference();
  const auto checkSample = [&](float3 at, float expected) {
    HIP_CHECK(hipBindTextureToArray(&reference, array, &kFloats));
    checkFetches(launchReferenceFetches, Fetch::Array2D, {at}, {expected});
  };
  bindingSubcase("filterMode", [&] {
    reference.filterMode = hipFilterModeLinear;
    checkSample({1, 0.5f, 0}, 1.5f);
  });
  bindingSubcase("normalized", [&] {
    reference.normalized = 1;
    checkSample({0.625f, 0.75f, 0}, 7);
  });
  bindingSubcase("addressMode", [&] {
    std::ranges::fill(reference.addressMode, hipAddressModeBorder);
    checkSample({5.5f, 0.5f, 0}, 0);
  });
}

void bindsMipmappedArrays() {
  auto& reference = planarReference();
  const auto check = [&](const char* name, std::function<hipError_t(hipMipmappedArray_t)> bind) {
    bindingSubcase(name, [&] {
      const MipmappedArray array = countingMipmappedArray();
      reference.normalized = 1;
      reference.maxMipmapLevelClamp = 1;
      HIP_CHECK(bind(array));
      checkEveryLevel(launchReferenceFetches);
    });
  };
  check("C form", [&](hipMipmappedArray_t array) {
    return hipBindTextureToMipmappedArray(&reference, array, &kFloats);
  });
  check("C++ form", [&](hipMipmappedArray_t array) {
    return hipBindTextureToMipmappedArray(reference, array);
  });
  check("C++ form with a format", [&](hipMipmappedArray_t array) {
    return hipBindTextureToMipmappedArray(reference, array, kFloats);
  });
}

void bindingsEndAndAreReplaced() {
  const Array arrays[] = {countingArray(k2D, 1), countingArray(k2D, 501)};
  const CountingRows rows(k2D);
  auto& reference = planarReference();
  size_t offset = 0;
  bindingSubcase("unbinding forgets the address", [&] {
    HIP_CHECK(hipBindTexture2D(&offset, reference, rows.memory.data(), 1, 1, rows.pitch));
    hipDeviceptr_t address = nullptr;
    HIP_CHECK(hipTexRefGetAddress(&address, &reference));
    HIP_CHECK(hipUnbindTexture(&reference));
    HIP_CHECK_REFUSED(hipTexRefGetAddress(&address, &reference));
  });
  bindingSubcase("an unbound reference", [&] { HIP_CHECK(hipUnbindTexture(&reference)); });
  bindingSubcase("cycles", [&] {
    for (uint64_t cycle = 0; cycle < lifetimeCycles(); ++cycle) {
      HIP_CHECK(hipBindTextureToArray(&reference, arrays[cycle % 2], &kFloats));
      if (cycle % kCyclesPerUse == 0) {
        checkEveryTexel(launchReferenceFetches, Fetch::Array2D, k2D, 1 + 500 * (cycle % 2));
        keepAlive();
      }
      if (cycle % 3 == 0) HIP_CHECK(hipUnbindTexture(reference));
    }
  });
  bindingSubcase("after a refused binding", [&] {
    HIP_CHECK(hipBindTextureToArray(&reference, arrays[0], &kFloats));
    HIP_CHECK_REFUSED(hipBindTexture2D(&offset, reference, rows.memory.data(), 1, 1, 5));
    HIP_CHECK(hipUnbindTexture(&reference));
  });
  REFUSED_SUBCASE("null reference", hipUnbindTexture(nullptr));
}

void findsAReferenceBySymbol() {
  const Array array = countingArray(k2D);
  const textureReference* found = nullptr;
  bindingSubcase("binding through the result", [&] {
    HIP_CHECK(hipGetTextureReference(&found, &planarReference()));
    HIP_CHECK(hipBindTextureToArray(found, array, &kFloats));
    checkEveryTexel(launchReferenceFetches, Fetch::Array2D, k2D);
  });
  INVALID_VALUE_SUBCASE("null result", hipGetTextureReference(nullptr, &planarReference()));
  REFUSED_SUBCASE("null symbol", hipGetTextureReference(&found, nullptr));
  REFUSED_SUBCASE("not a texture", hipGetTextureReference(&found, &kFloats));
}

void reportsTheAlignmentOffset() {
  const auto buffer = countingBuffer(16);
  auto& reference = linearReference();
  size_t offset = poisoned<size_t>();
  bindingSubcase("aligned binding", [&] {
    size_t unused = 0;
    HIP_CHECK(hipBindTexture(&unused, reference, buffer.data(), buffer.bytes()));
    HIP_CHECK(hipGetTextureAlignmentOffset(&offset, &reference));
    CHECK(offset == 0);
  });
  REFUSED_SUBCASE("unbound reference", hipGetTextureAlignmentOffset(&offset, &reference));
  REFUSED_SUBCASE("null result", hipGetTextureAlignmentOffset(nullptr, &reference));
  REFUSED_SUBCASE("null reference", hipGetTextureAlignmentOffset(&offset, nullptr));
}

#define BINDING_IS_REFUSED(name, call) bindingSubcase(name, [&] { HIP_CHECK_REFUSED(call); })

void refusesInvalidLinearBindings() {
  const auto buffer = countingBuffer(16);
  float* memory = buffer.data();
  const textureReference* reference = &linearReference();
  const textureReference stranger{};
  const hipChannelFormatDesc noChannels{};
  size_t offset = 0;
  BINDING_IS_REFUSED("null reference", hipBindTexture(&offset, nullptr, memory, &kFloats, 16));
  BINDING_IS_REFUSED("unknown reference", hipBindTexture(&offset, &stranger, memory, &kFloats, 16));
  BINDING_IS_REFUSED("null memory", hipBindTexture(&offset, reference, nullptr, &kFloats, 16));
  BINDING_IS_REFUSED("null format", hipBindTexture(&offset, reference, memory, nullptr, 16));
  BINDING_IS_REFUSED("no channels", hipBindTexture(&offset, reference, memory, &noChannels, 16));
  BINDING_IS_REFUSED("misaligned with a null offset",
                     hipBindTexture(nullptr, reference, memory + 1, &kFloats, 16));
}

void refusesInvalidPitchedBindings() {
  const CountingRows rows(k2D);
  float* memory = rows.memory.data();
  const size_t pitch = rows.pitch;
  const textureReference* reference = &planarReference();
  size_t offset = 0;
  const auto bindRows = [&](size_t width, size_t height, size_t rowPitch) {
    return hipBindTexture2D(&offset, reference, memory, &kFloats, width, height, rowPitch);
  };
  BINDING_IS_REFUSED("null reference",
                     hipBindTexture2D(&offset, nullptr, memory, &kFloats, 4, 4, pitch));
  BINDING_IS_REFUSED("null memory",
                     hipBindTexture2D(&offset, reference, nullptr, &kFloats, 4, 4, pitch));
  BINDING_IS_REFUSED("null format",
                     hipBindTexture2D(&offset, reference, memory, nullptr, 4, 4, pitch));
  BINDING_IS_REFUSED("misaligned with a null offset",
                     hipBindTexture2D(nullptr, reference, memory + 1, &kFloats, 4, 4, pitch));
  BINDING_IS_REFUSED("zero pitch", bindRows(4, 4, 0));
  BINDING_IS_REFUSED("misaligned pitch", bindRows(4, 4, pitch - sizeof(float)));
  BINDING_IS_REFUSED("height beyond the limit", bindRows(4, size_t{1} << 24, pitch));
}

void refusesInvalidArrayBindings() {
  const Array array = allocateArray(kFloat1, k2D);
  const textureReference* reference = &planarReference();
  const hipChannelFormatDesc fourFloats = Format{kFloat, 4}.descriptor();
  BINDING_IS_REFUSED("null reference", hipBindTextureToArray(nullptr, array, &kFloats));
  BINDING_IS_REFUSED("null array", hipBindTextureToArray(reference, nullptr, &kFloats));
  BINDING_IS_REFUSED("null format", hipBindTextureToArray(reference, array, nullptr));
  BINDING_IS_REFUSED("larger texels", hipBindTextureToArray(reference, array, &fourFloats));
  BINDING_IS_REFUSED("null mipmapped array",
                     hipBindTextureToMipmappedArray(reference, nullptr, &kFloats));
}

#undef BINDING_IS_REFUSED
#endif

TEXTURE_REFERENCE_CASE(Unit_hipBindTexture2D_Pitch, "[hipBindTexture2D][smoke]", bindsPitchedMemory)
TEXTURE_REFERENCE_CASE(Unit_hipBindTexture2D_Forms, "[hipBindTexture2D]",
                       bindsPitchedMemoryInEachForm)
TEXTURE_REFERENCE_CASE(Unit_hipBindTexture2D_Negative, "[hipBindTexture2D][negative]",
                       refusesInvalidPitchedBindings)
TEXTURE_REFERENCE_CASE(Unit_hipBindTexture_Forms, "[hipBindTexture]", bindsLinearMemoryInEachForm)
TEXTURE_REFERENCE_CASE(Unit_hipBindTexture_Negative, "[hipBindTexture][negative]",
                       refusesInvalidLinearBindings)
TEXTURE_REFERENCE_CASE(Unit_hipBindTextureToArray_Forms, "[hipBindTextureToArray]",
                       bindsArraysInEachForm)
TEXTURE_REFERENCE_CASE(Unit_hipBindTextureToArray_Settings, "[hipBindTextureToArray]",
                       bindingTakesTheSettings)
TEXTURE_REFERENCE_CASE(Unit_hipBindTextureToArray_Negative,
                       "[hipBindTextureToArray][hipBindTextureToMipmappedArray][negative]",
                       refusesInvalidArrayBindings)
TEXTURE_REFERENCE_CASE(Unit_hipBindTextureToMipmappedArray_Forms,
                       "[hipBindTextureToMipmappedArray]", bindsMipmappedArrays)
TEXTURE_REFERENCE_CASE(Unit_hipUnbindTexture_Lifetime, "[hipUnbindTexture]",
                       bindingsEndAndAreReplaced)
TEXTURE_REFERENCE_CASE(Unit_hipGetTextureReference_Symbol, "[hipGetTextureReference]",
                       findsAReferenceBySymbol)
TEXTURE_REFERENCE_CASE(Unit_hipGetTextureAlignmentOffset_Binding, "[hipGetTextureAlignmentOffset]",
                       reportsTheAlignmentOffset)

}  // namespace
}  // namespace hip_cts::texture_api
