// hipModuleGetTexRef, and the hipTexRef calls that give a module's reference its texels.
#include "references.hh"

namespace hip_cts::texture_api {
namespace {

#if HIP_CTS_HAS_TEXTURE_REFERENCES

constexpr HIP_ARRAY_DESCRIPTOR kPlaneOfFloats{k2D.extent.width, k2D.extent.height,
                                              HIP_AD_FORMAT_FLOAT, 1};

void fetchesThroughAModule() {
  const Array array = countingArray(k2D);
  subcase("two references of one module", [&] {
    const auto buffer = countingBuffer(k1D.texels(), 501);
    const ModuleReference planar;
    textureReference* linear = planar.find(Fetch::Linear);
    size_t offset = 0;
    HIP_CHECK(hipTexRefSetArray(planar, array, HIP_TRSA_OVERRIDE_FORMAT));
    HIP_CHECK(hipTexRefSetFormat(linear, HIP_AD_FORMAT_FLOAT, 1));
    HIP_CHECK(hipTexRefSetAddress(&offset, linear, buffer.data(), buffer.bytes()));
    checkEveryTexel(planar.launcher(), Fetch::Array2D, k2D);
    checkEveryTexel(planar.launcher(), Fetch::Linear, k1D, 501);
  });
  subcase("one name in two modules", [&] {
    const Array other = countingArray(k2D, 501);
    const ModuleReference first;
    const ModuleReference second;
    HIP_CHECK(hipTexRefSetArray(first, array, HIP_TRSA_OVERRIDE_FORMAT));
    HIP_CHECK(hipTexRefSetArray(second, other, HIP_TRSA_OVERRIDE_FORMAT));
    checkEveryTexel(first.launcher(), Fetch::Array2D, k2D);
    checkEveryTexel(second.launcher(), Fetch::Array2D, k2D, 501);
  });
}

void oneNameIsOneReference() {
  const ModuleReference reference;
  HIP_CHECK(hipTexRefSetFilterMode(reference, hipFilterModeLinear));
  hipTextureFilterMode filterOfSecondHandle = hipFilterModePoint;
  HIP_CHECK(hipTexRefGetFilterMode(&filterOfSecondHandle, reference.find(Fetch::Array2D)));
  CHECK(filterOfSecondHandle == hipFilterModeLinear);
}

void refusesInvalidNames() {
  const ModuleReference loaded;
  hipModule_t module = loaded.module();
  const char* name = "apiLinearReference";
  textureReference* found = nullptr;
  INVALID_VALUE_SUBCASE("null result", hipModuleGetTexRef(nullptr, module, name));
  INVALID_VALUE_SUBCASE("null name", hipModuleGetTexRef(&found, module, nullptr));
  REFUSED_SUBCASE("empty name", hipModuleGetTexRef(&found, module, ""));
  REFUSED_SUBCASE("null module", hipModuleGetTexRef(&found, nullptr, name));
  for (const char* other :
       {"unknownName", "fetchThroughReference", "smallVariable", "referenceSizedVariable"}) {
    ERROR_SUBCASE(other, hipModuleGetTexRef(&found, module, other), hipErrorNotFound);
  }
}

void checkAddress(const textureReference* reference, hipDeviceptr_t expected) {
  hipDeviceptr_t address = nullptr;
  HIP_CHECK(hipTexRefGetAddress(&address, reference));
  CHECK(address == expected);
}

void takesLinearMemory() {
  const auto buffer = countingBuffer(k1D.texels());
  size_t offset = poisoned<size_t>();
  subcase("aligned address", [&] {
    const ModuleReference reference(Fetch::Linear);
    HIP_CHECK(hipTexRefSetAddress(&offset, reference, buffer.data(), buffer.bytes()));
    CHECK(offset == 0);
    checkAddress(reference, buffer.data());
    checkEveryTexel(reference.launcher(), Fetch::Linear, k1D);
  });
  subcase("null offset", [&] {
    const ModuleReference reference(Fetch::Linear);
    HIP_CHECK(hipTexRefSetAddress(nullptr, reference, buffer.data(), buffer.bytes()));
    checkEveryTexel(reference.launcher(), Fetch::Linear, k1D);
  });
  // It is bound from the boundary below. Fetches must add the offset.
  subcase("misaligned address", [&] {
    const ModuleReference reference(Fetch::Linear);
    HIP_CHECK(hipTexRefSetAddress(&offset, reference, buffer.data() + 1, 8 * sizeof(float)));
    REQUIRE(offset == sizeof(float));
    checkFetches(reference.launcher(), Fetch::Linear, {{1, 0, 0}, {8, 0, 0}}, {2, 9});
  });
}

void takesPitchedMemory() {
  const CountingRows rows(k2D, 1);
  const ModuleReference reference;
  HIP_CHECK(hipTexRefSetAddress2D(reference, &kPlaneOfFloats, rows.memory.data(), rows.pitch));
  checkAddress(reference, rows.memory.data());
  checkEveryTexel(reference.launcher(), Fetch::Array2D, k2D);
}

void takesAnArray() {
  const Array array = countingArray(k2D);
  subcase("it replaces memory", [&] {
    const CountingRows rows(k2D);
    const Array other = countingArray(k2D, 501);
    const ModuleReference reference;
    HIP_CHECK(hipTexRefSetAddress2D(reference, &kPlaneOfFloats, rows.memory.data(), rows.pitch));
    HIP_CHECK(hipTexRefSetArray(reference, other, HIP_TRSA_OVERRIDE_FORMAT));
    checkEveryTexel(reference.launcher(), Fetch::Array2D, k2D, 501);
    hipDeviceptr_t address = nullptr;
    HIP_CHECK_ERROR(hipTexRefGetAddress(&address, reference), hipErrorInvalidValue);
  });
  subcase("it overrides the format", [&] {
    const ModuleReference reference;
    HIP_CHECK(hipTexRefSetFormat(reference, HIP_AD_FORMAT_UNSIGNED_INT8, 4));
    HIP_CHECK(hipTexRefSetArray(reference, array, HIP_TRSA_OVERRIDE_FORMAT));
    checkEveryTexel(reference.launcher(), Fetch::Array2D, k2D);
  });
  subcase("hipTexRefGetArray", [&] {
    const ModuleReference reference;
    HIP_CHECK(hipTexRefSetArray(reference, array, HIP_TRSA_OVERRIDE_FORMAT));
    hipArray_t bound = nullptr;
    HIP_CHECK(hipTexRefGetArray(&bound, reference));
    CHECK(bound == array.get());
  });
}

using MipmappedArrayGetter = hipError_t(hipMipmappedArray_t*, const textureReference*);

void takesAMipmappedArray() {
  const ModuleReference reference;
  hipMipmappedArray_t bound = nullptr;
  subcase("levels", [&] {
    const MipmappedArray array = countingMipmappedArray();
    HIP_CHECK(hipTexRefSetFlags(reference, HIP_TRSF_NORMALIZED_COORDINATES));
    HIP_CHECK(hipTexRefSetMipmapLevelClamp(reference, 0, 1));
    HIP_CHECK(hipTexRefSetMipmappedArray(reference, array, HIP_TRSA_OVERRIDE_FORMAT));
    checkEveryLevel(reference.launcher());
    HIP_CHECK(probe<MipmappedArrayGetter>("reference_mipmap")(&bound, reference));
    CHECK(bound == array.get());
  });
  subcase("hipTexRefGetMipMappedArray without one", [&] {
    auto* get = probe<MipmappedArrayGetter>("reference_mipmap");
    HIP_CHECK_ERROR(get(&bound, reference.find(Fetch::Linear)), hipErrorInvalidValue);
    HIP_CHECK_ERROR(get(nullptr, reference), hipErrorInvalidValue);
    HIP_CHECK_ERROR(get(&bound, nullptr), hipErrorInvalidValue);
  });
}

void refusesInvalidMemory() {
  const CountingRows rows(k2D);
  float* memory = rows.memory.data();
  const ModuleReference reference;
  size_t offset = 0;
  hipDeviceptr_t address = nullptr;
  subcase("hipTexRefSetAddress", [&] {
    INVALID_VALUE_SUBCASE("null reference", hipTexRefSetAddress(&offset, nullptr, memory, 16));
    INVALID_VALUE_SUBCASE("size beyond the limit",
                          hipTexRefSetAddress(&offset, reference, memory, size_t{1} << 40));
  });
  subcase("hipTexRefSetAddress2D", [&] {
    const auto* plane = &kPlaneOfFloats;
    const size_t pitch = rows.pitch;
    INVALID_VALUE_SUBCASE("null reference", hipTexRefSetAddress2D(nullptr, plane, memory, pitch));
    INVALID_VALUE_SUBCASE("null format", hipTexRefSetAddress2D(reference, nullptr, memory, pitch));
    INVALID_VALUE_SUBCASE("misaligned address",
                          hipTexRefSetAddress2D(reference, plane, memory + 1, pitch));
    INVALID_VALUE_SUBCASE("misaligned pitch",
                          hipTexRefSetAddress2D(reference, plane, memory, pitch - sizeof(float)));
  });
  subcase("hipTexRefGetAddress", [&] {
    INVALID_VALUE_SUBCASE("null result", hipTexRefGetAddress(nullptr, reference));
    INVALID_VALUE_SUBCASE("null reference", hipTexRefGetAddress(&address, nullptr));
    INVALID_VALUE_SUBCASE("unbound reference", hipTexRefGetAddress(&address, reference));
  });
}

void refusesInvalidArrays() {
  constexpr unsigned kOverride = HIP_TRSA_OVERRIDE_FORMAT;
  const Array array = allocateArray(kFloat1, k2D);
  const ModuleReference reference;
  hipArray_t bound = nullptr;
  subcase("hipTexRefSetArray", [&] {
    INVALID_VALUE_SUBCASE("null reference", hipTexRefSetArray(nullptr, array, kOverride));
    INVALID_VALUE_SUBCASE("null array", hipTexRefSetArray(reference, nullptr, kOverride));
    INVALID_VALUE_SUBCASE("unknown flags", hipTexRefSetArray(reference, array, 0x100));
  });
  subcase("hipTexRefGetArray", [&] {
    INVALID_VALUE_SUBCASE("null result", hipTexRefGetArray(nullptr, reference));
    INVALID_VALUE_SUBCASE("null reference", hipTexRefGetArray(&bound, nullptr));
    INVALID_VALUE_SUBCASE("unbound reference", hipTexRefGetArray(&bound, reference));
  });
  INVALID_VALUE_SUBCASE("null mipmapped array",
                        hipTexRefSetMipmappedArray(reference, nullptr, kOverride));
}

#endif

TEXTURE_REFERENCE_CASE(Unit_hipModuleGetTexRef_Fetch, "[hipModuleGetTexRef][smoke]",
                       fetchesThroughAModule)
TEXTURE_REFERENCE_CASE(Unit_hipModuleGetTexRef_SameName, "[hipModuleGetTexRef]",
                       oneNameIsOneReference)
TEXTURE_REFERENCE_CASE(Unit_hipModuleGetTexRef_Negative, "[hipModuleGetTexRef][negative]",
                       refusesInvalidNames)
TEXTURE_REFERENCE_CASE(Unit_hipTexRefSetAddress_Binding,
                       "[hipTexRefSetAddress][hipTexRefGetAddress]", takesLinearMemory)
TEXTURE_REFERENCE_CASE(Unit_hipTexRefSetAddress2D_Binding,
                       "[hipTexRefSetAddress2D][hipTexRefGetAddress]", takesPitchedMemory)
TEXTURE_REFERENCE_CASE(Unit_hipTexRefSetAddress_Negative,
                       "[hipTexRefSetAddress][hipTexRefSetAddress2D][hipTexRefGetAddress]"
                       "[negative]",
                       refusesInvalidMemory)
TEXTURE_REFERENCE_CASE(Unit_hipTexRefSetArray_Binding, "[hipTexRefSetArray][hipTexRefGetArray]",
                       takesAnArray)
TEXTURE_REFERENCE_CASE(Unit_hipTexRefSetMipmappedArray_Binding,
                       "[hipTexRefSetMipmappedArray][hipTexRefGetMipMappedArray]",
                       takesAMipmappedArray)
TEXTURE_REFERENCE_CASE(Unit_hipTexRefSetArray_Negative,
                       "[hipTexRefSetArray][hipTexRefGetArray][hipTexRefSetMipmappedArray]"
                       "[negative]",
                       refusesInvalidArrays)

}  // namespace
}  // namespace hip_cts::texture_api
