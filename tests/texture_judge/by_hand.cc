// Cases small enough to work out on paper.
#include <bit>
#include <catch2/catch_test_macros.hpp>

#include "oracle/texture/judge.hh"

namespace hip_cts::sampling {
namespace {

// A texture with one channel.
class Specimen {
 public:
  Specimen(const Texture& texture, const std::vector<uint32_t>& bits)
      : image_(texture, bits), judge_(texture, image_) {}

  bool allows(const Request& request, const Value& value) const {
    return judge_.allowed(request).contains(value, judge_.texture().resultChannels());
  }
  bool allows(float x, double value) const { return allows({{x}}, {value}); }

 private:
  Image image_;
  Judge judge_;
};

constexpr Format kOneFloat{ChannelType::Float, 1};

std::vector<uint32_t> floats(std::initializer_list<float> values) {
  std::vector<uint32_t> bits;
  for (const float value : values) bits.push_back(std::bit_cast<uint32_t>(value));
  return bits;
}

Specimen rowOfFour(const Sampler& sampler) {
  return {{{Geometry::Line, {4, 1, 1}}, kOneFloat, sampler}, floats({256, 512, 1024, 2048})};
}

Specimen pairOf(const Format& format, uint32_t first, uint32_t second,
                Filter filter = Filter::Point) {
  return {{{Geometry::Line, {2, 1, 1}}, format, {filter}}, {first, second}};
}

// Levels of 4, 2 and 1 texels that hold 0, 256 and 512.
Specimen mipmapOf(Lookup lookup, Sampler sampler, std::optional<View> view = {}) {
  sampler.normalizedCoordinates = true;
  return {{{Geometry::Line, {4, 1, 1}, 1, 3}, kOneFloat, sampler, lookup, view},
          floats({0, 0, 0, 0, 256, 256, 512})};
}

}  // namespace

TEST_CASE("a point sample is exactly the texel under the coordinate") {
  const Specimen row = rowOfFour({});
  CHECK(row.allows(1, 512));
  CHECK(row.allows(std::nextafter(1.0F, 0.0F), 256));
  CHECK_FALSE(row.allows(std::nextafter(1.0F, 0.0F), 512));
  CHECK_FALSE(row.allows(1, std::nextafter(512.0F, 0.0F)));
}

TEST_CASE("each address mode continues the row in its own way") {
  const auto beyond = [](Address address, bool normalized, double below, double above) {
    const Specimen row = rowOfFour({Filter::Point, normalized, {address}, {floats({7})[0]}});
    const float unit = normalized ? 0.25F : 1;
    return row.allows(-1.5F * unit, below) && row.allows(5.5F * unit, above);
  };
  CHECK(beyond(Address::Clamp, true, 256, 2048));
  CHECK(beyond(Address::Wrap, true, 1024, 512));
  CHECK(beyond(Address::Mirror, true, 512, 1024));
  CHECK(beyond(Address::Border, true, 7, 7));
  CHECK(beyond(Address::Wrap, false, 256, 2048));
  CHECK(beyond(Address::Mirror, false, 256, 2048));
}

TEST_CASE("an inexact normalized edge allows either texel, and nothing between") {
  const Specimen row({{Geometry::Line, {3, 1, 1}}, kOneFloat, {Filter::Point, true}},
                     floats({1, 2, 3}));
  CHECK(row.allows(1.0F / 3, 1));
  CHECK(row.allows(1.0F / 3, 2));
  CHECK_FALSE(row.allows(1.0F / 3, 1.5));
  CHECK_FALSE(rowOfFour({Filter::Point, true}).allows(0.25, 256));
}

TEST_CASE("an exact weight leaves only the rounding of a float") {
  const Specimen row = rowOfFour({Filter::Linear});
  CHECK(row.allows(0.75, 320));
  CHECK_FALSE(row.allows(0.75, 320.001));
  CHECK(row.allows(0.5, 256));
  CHECK_FALSE(row.allows(0.5, std::nextafter(256.0F, 0.0F)));
}

TEST_CASE("an inexact weight may be rounded to either multiple of 1/256") {
  const Specimen row = rowOfFour({Filter::Linear});
  // 0.3 is 76.8 / 256.
  for (const double value : {332.0, 332.8, 333.0}) CHECK(row.allows(0.8F, value));
  for (const double value : {331.99, 333.01}) CHECK_FALSE(row.allows(0.8F, value));
}

TEST_CASE("a product of weights may be rounded only if it needs more than 8 bits") {
  const Specimen square({{Geometry::Plane, {2, 2, 1}}, kOneFloat, {Filter::Linear}},
                        floats({0, 0, 0, 256}));
  CHECK(square.allows({{0.5625, 0.5625}}, {1}));
  CHECK_FALSE(square.allows({{0.5625, 0.5625}}, {1.001}));
  for (const double value : {0.0, 0.5, 1.0}) CHECK(square.allows({{0.5625, 0.53125}}, {value}));
  CHECK_FALSE(square.allows({{0.5625, 0.53125}}, {1.6}));
}

TEST_CASE("formats are converted by their own rules") {
  using enum ChannelType;
  CHECK(pairOf({Int8, 1}, 0x80, 0).allows(0, -128));
  CHECK(pairOf({UInt32, 1}, 0xffffffff, 0).allows(0, 4294967295.0));
  CHECK(pairOf({Half, 1}, 0xc100, 0).allows(0, -2.5));
  CHECK(pairOf({Half, 1}, 1, 0).allows(0, 0x1p-24));
  CHECK(pairOf({Half, 1}, 0x7e00, 0).allows(0, NAN));
  CHECK_FALSE(pairOf({Half, 1}, 0x8000, 0).allows(0, 0.0));
  CHECK_FALSE(pairOf({Half, 1}, 0x3c00, 0).allows(0, NAN));

  const Specimen unorm = pairOf({UInt8, 1, Read::Normalized}, 51, 255);
  CHECK(unorm.allows(0, 0.2F));
  CHECK_FALSE(unorm.allows(0, 51.0 / 256));
  CHECK_FALSE(unorm.allows(1, std::nextafter(1.0F, 0.0F)));
  const Specimen snorm = pairOf({Int8, 1, Read::Normalized}, 0x80, 0x81);
  CHECK((snorm.allows(0, -1) && snorm.allows(1, -1)));
  CHECK_FALSE(snorm.allows(0, -128.0 / 127));
}

TEST_CASE("sRGB is decoded before filtering") {
  const Format srgb{ChannelType::UInt8, 1, Read::Srgb};
  CHECK(pairOf(srgb, 128, 0).allows(0, 0.2159));
  CHECK_FALSE(pairOf(srgb, 128, 0).allows(0, 0.2195));  // Code 129.
  CHECK(pairOf(srgb, 0, 255, Filter::Linear).allows(1, 0.5));
  CHECK_FALSE(pairOf(srgb, 0, 255, Filter::Linear).allows(1, 0.214));
}

TEST_CASE("a gather goes counter-clockwise from the lower left") {
  const Specimen square({{Geometry::Plane, {2, 2, 1}}, kOneFloat, {}, Lookup::Gather},
                        floats({1, 2, 3, 4}));
  CHECK(square.allows({{1, 1}}, {3, 4, 2, 1}));
  CHECK_FALSE(square.allows({{1, 1}}, {1, 2, 3, 4}));
  CHECK(square.allows({{1.75, 1}}, {4, 4, 2, 2}));
}

TEST_CASE("a direction selects its face, and either at a tie") {
  const Specimen cube({{Geometry::Cube}, kOneFloat}, floats({0, 1, 2, 3, 4, 5}));
  CHECK(cube.allows({{-2, 1, 1}}, {1}));
  CHECK(cube.allows({{0, 0.1F, 0}}, {2}));
  CHECK(cube.allows({{1, 2, -3}}, {5}));
  CHECK((cube.allows({{1, 0, 1}}, {0}) && cube.allows({{1, 0, 1}}, {4})));
  CHECK_FALSE(cube.allows({{1, 0, 1}}, {2}));
}

TEST_CASE("the level is biased, then clamped, then rounded or blended") {
  const auto gives = [](const Specimen& mipmap, float level, double value) {
    return mipmap.allows({.level = level}, {value});
  };
  const Specimen nearest = mipmapOf(Lookup::Lod, {});
  CHECK((gives(nearest, 0.49F, 0) && gives(nearest, 0.51F, 256) && gives(nearest, 9, 512)));
  CHECK((gives(nearest, 0.5, 0) && gives(nearest, 0.5, 256)));
  CHECK_FALSE(gives(nearest, 0.5, 128));
  CHECK_FALSE(gives(nearest, 0.49F, 256));

  const Specimen blended =
      mipmapOf(Lookup::Lod, {.mipFilter = Filter::Linear, .levelBias = 1, .maxLevel = 1.5});
  CHECK((gives(blended, 0.25, 320) && gives(blended, 1, 384)));
  CHECK_FALSE(gives(blended, 0.25, 321));
  CHECK(gives(mipmapOf(Lookup::Lod, {}, View{0, 0, 1, 2}), 0, 256));
}

TEST_CASE("a gradient of two texels selects level 1") {
  const Specimen mipmap = mipmapOf(Lookup::Grad, {});
  CHECK(mipmap.allows({.dPdy = {-0.5}}, {256}));
  CHECK_FALSE(mipmap.allows({.dPdy = {-0.5}}, {0}));
  CHECK_FALSE(mipmap.allows({.dPdy = {-0.5}}, {512}));
  CHECK(mipmap.allows(Request{}, {0}));
}

TEST_CASE("a cubemap's gradient is measured on the cube, whatever the direction's length") {
  // Faces of 8, 4 and 2 texels a side that hold their level.
  std::vector<uint32_t> bits;
  for (const int level : {0, 1, 2}) {
    bits.insert(bits.end(), kCubeFaces * (64 >> 2 * level), floats({static_cast<float>(level)})[0]);
  }
  const Specimen cube({{Geometry::Cube, {8, 8, 1}, 1, 3}, kOneFloat, {}, Lookup::Grad}, bits);
  const Request quarterOfAFace{.at = {0, 0, 10}, .dPdx = {5, 0, 0}};
  CHECK(cube.allows(quarterOfAFace, {1}));
  CHECK_FALSE(cube.allows(quarterOfAFace, {0}));
  CHECK_FALSE(cube.allows(quarterOfAFace, {2}));
  CHECK(cube.allows({.at = {0, 0, 10}, .dPdx = {0, 0, 50}}, {0}));
}

TEST_CASE("an index outside linear memory gives zero or the last element") {
  const Specimen buffer({{Geometry::Buffer, {2, 1, 1}}, kOneFloat}, floats({1, 2}));
  CHECK((buffer.allows({.index = 2}, {0}) && buffer.allows({.index = 2}, {2})));
  CHECK_FALSE(buffer.allows({.index = 2}, {1}));
  CHECK_FALSE(buffer.allows({.index = 1}, {0}));
}

}  // namespace hip_cts::sampling
