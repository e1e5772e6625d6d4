// CUDA Programming Guide, "Surface Functions": each moves the bits of one texel unchanged, and
// takes x in bytes.
#include "surface.hh"

namespace hip_cts::surfaces {
namespace {

// Writes go to the black squares of a chessboard and then to the white, so that each has
// neighbours on every axis that must stay as they are.
void checkTexelsWithin(const ValueType& type, Function function, Surface& surface,
                       const Shape& shape, bool (*wanted)(int3)) {
  if (!function.writes) return surface.check(type, function, accessesWithin(shape, wanted));
  for (const int colour : {0, 1}) {
    const auto isOfColour = [&](int3 at) {
      return wanted(at) && (at.x + at.y + at.z) % 2 == colour;
    };
    surface.check(type, function, accessesWithin(shape, isOfColour));
  }
}

bool anywhere(int3) { return true; }

void checkEveryTexel(const ValueType& type, Function function, const Format& format,
                     const Shape& shape) {
  const auto check = [&](bool (*wanted)(int3)) {
    Surface surface(format, shape);
    checkTexelsWithin(type, function, surface, shape, wanted);
  };
  if ((shape.flags & hipArrayLayered) == 0) return check(anywhere);
  subcase("first layer", [&] { check([](int3 at) { return at.z == 0; }); });
  subcase("later layers", [&] { check([](int3 at) { return at.z != 0; }); });
}

void checkEveryType(const Family& family, Function function) {
  // AMD's surfCubemapLayeredwrite takes a pointer, where every other write takes a value.
  if (!isDeclared(valueType("float"), function)) failNow("no overload takes these arguments");

  for (const ValueType& type : valueTypes()) {
    subcase(type.name, [&] { checkEveryTexel(type, function, formatOf(type), family.shape); });
  }
  if (function.writes) return;
  subcase("returning form", [&] {
    function.form = Form::Returning;
    const ValueType& type = valueType("float4");
    if (!isDeclared(type, function)) HIP_SKIP_TEST("these HIP headers have no returning form");
    checkEveryTexel(type, function, formatOf(type), family.shape);
  });
}

[[maybe_unused]] const bool kTypesAreRegistered =
    registerForEachFunction("EveryType", checkEveryType);

// Only the size of the type has to match the array. No function takes a half, so this is the one
// way to reach such texels.
void checkOtherFormats(bool writes) {
  CHECK_IMAGE_SUPPORT
  const std::pair<const char*, Format> pairs[] = {
      {"ushort", {kHalf, 1}}, {"ushort2", {kHalf, 2}},  {"ushort4", {kHalf, 4}},
      {"uint", {kUint8, 4}},  {"uchar4", {kUint32, 1}}, {"uint2", {kUint16, 4}},
      {"int", {kFloat, 1}},   {"float", {kInt32, 1}},   {"uint4", {kFloat, 4}}};
  for (const auto& pair : pairs) {
    subcase(fmt::format("{} as {}", pair.second.name(), pair.first), [&] {
      checkEveryTexel(valueType(pair.first), {Geometry::Plane, writes}, pair.second, k2D);
    });
  }
}

HIP_TEST_CASE(Unit_surf2Dread_OtherFormats, "[surf2Dread]") { checkOtherFormats(false); }

HIP_TEST_CASE(Unit_surf2Dwrite_OtherFormats, "[surf2Dwrite]") { checkOtherFormats(true); }

// Random bits seldom hit these, which an arithmetic conversion would change.
HIP_TEST_CASE(Unit_surf2Dwrite_SpecialFloats, "[surf2Dwrite][surf2Dread][smoke]") {
  CHECK_IMAGE_SUPPORT
  const std::vector<uint32_t> bits{0x8000'0000, 0x0000'0001, 0x807f'ffff, 0x7f80'0000,
                                   0xff80'0000, 0x7f80'0001, 0xffc1'2345};
  const auto* first = reinterpret_cast<const uint8_t*>(bits.data());
  const Bytes values(first, first + bits.size() * sizeof(uint32_t));
  const Shape row{"row", {bits.size(), 1, 0}};
  const Surface surface({kFloat}, row);
  const auto accesses = accessesWithin(row, anywhere);

  HIP_CHECK(surface.run(valueType("float"), {Geometry::Plane, true}, accesses,
                        DeviceBuffer<uint8_t>(values)));
  checkTexels("what was written", download(surface.array(), {kFloat}, row), values, row.box());
  const DeviceBuffer<uint8_t> read(values.size());
  HIP_CHECK(surface.run(valueType("float"), {Geometry::Plane, false}, accesses, read));
  checkTexels("what was read", read.download(), values, row.box());
}

// With 16-byte texels, the last x in bytes no longer fits 16 bits.
HIP_TEST_CASE(Unit_surf2Dwrite_Sizes, "[surf2Dwrite][surf2Dread]") {
  CHECK_IMAGE_SUPPORT
  constexpr size_t kLong = 16384;
  for (const Shape& shape : {Shape{"1x1", {1, 1, 0}}, Shape{"one long row", {kLong, 1, 0}},
                             Shape{"one long column", {1, kLong, 0}}}) {
    subcase(shape.name, [&] {
      Surface surface({kFloat, 4}, shape);
      const auto ends = accessesWithin(shape, [](int3 at) { return (at.x + at.y) % 5461 == 0; });
      for (const bool writes : {false, true}) {
        surface.check(valueType("float4"), {Geometry::Plane, writes}, ends);
      }
    });
  }
}

}  // namespace
}  // namespace hip_cts::surfaces
