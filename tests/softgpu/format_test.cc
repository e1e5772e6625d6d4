#include "image/format.hh"

#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <random>
#include <vector>

using namespace softgpu::image;

namespace {

using Bytes = std::vector<uint8_t>;
using Type = ChannelType;
using Order = ChannelOrder;

const Format& formatOf(Type type, Order order) {
  const Format* format = Format::find(uint32_t(type), uint32_t(order));
  REQUIRE(format != nullptr);
  return *format;
}

Texel reals(float red, float green, float blue, float alpha) {
  return std::bit_cast<Texel>(std::array{red, green, blue, alpha});
}

Texel readFrom(const Format& format, const Bytes& bytes) {
  return format.read(reinterpret_cast<const std::byte*>(bytes.data()));
}

Bytes written(const Format& format, const Texel& texel) {
  Bytes bytes(format.texelSize());
  format.write(reinterpret_cast<std::byte*>(bytes.data()), texel);
  return bytes;
}

}  // namespace

TEST_CASE("Stored bytes and texels correspond") {
  const auto [type, order, bytes, texel] = GENERATE(table<Type, Order, Bytes, Texel>({
      {Type::kUnorm8, Order::kRgba, {0, 51, 102, 255}, reals(0, 0.2f, 0.4f, 1)},
      {Type::kUnorm8, Order::kBgra, {0, 51, 102, 255}, reals(0.4f, 0.2f, 0, 1)},
      {Type::kUnorm8, Order::kArgb, {0, 51, 102, 255}, reals(0.2f, 0.4f, 1, 0)},
      {Type::kUnorm8, Order::kAbgr, {0, 51, 102, 255}, reals(1, 0.4f, 0.2f, 0)},
      {Type::kUnorm8, Order::kA, {51}, reals(0, 0, 0, 0.2f)},
      {Type::kUnorm8, Order::kRa, {51, 102}, reals(0.2f, 0, 0, 0.4f)},
      {Type::kUnorm8, Order::kIntensity, {51}, reals(0.2f, 0.2f, 0.2f, 0.2f)},
      {Type::kUnorm8, Order::kLuminance, {51}, reals(0.2f, 0.2f, 0.2f, 1)},
      {Type::kUnorm16, Order::kR, {0x33, 0x33}, reals(0.2f, 0, 0, 1)},
      {Type::kSnorm8, Order::kRg, {0x81, 0x7f}, reals(-1, 1, 0, 1)},
      {Type::kSnorm16, Order::kRg, {0x01, 0x80, 0xff, 0x7f}, reals(-1, 1, 0, 1)},
      {Type::kUnorm24, Order::kDepth, {0x33, 0x33, 0x33, 0}, reals(0.2f, 0, 0, 1)},
      {Type::kUnorm555, Order::kRgb, {0x00, 0x7c}, reals(1, 0, 0, 1)},
      {Type::kUnorm565, Order::kRgb, {0xe0, 0x07}, reals(0, 1, 0, 1)},
      {Type::kUnorm101010, Order::kRgb, {0xff, 0x03, 0xf0, 0x3f}, reals(1, 0, 1, 1)},
      {Type::kSigned8, Order::kRg, {0x80, 0x7f}, {0xffffff80, 127, 0, 1}},
      {Type::kSigned16, Order::kR, {0xfe, 0xff}, {0xfffffffe, 0, 0, 1}},
      {Type::kUnsigned16, Order::kR, {0xfe, 0xff}, {0xfffe, 0, 0, 1}},
      {Type::kUnsigned32, Order::kRg, {1, 2, 3, 4, 5, 6, 7, 8}, {0x04030201, 0x08070605, 0, 1}},
      {Type::kHalf, Order::kRg, {0x00, 0xc1, 0x01, 0x00}, reals(-2.5f, 0x1p-24f, 0, 1)},
      {Type::kFloat, Order::kR, {0, 0, 0x20, 0xc0}, reals(-2.5f, 0, 0, 1)},
  }));
  CAPTURE(type, order);
  CHECK(readFrom(formatOf(type, order), bytes) == texel);
  CHECK(written(formatOf(type, order), texel) == bytes);
}

TEST_CASE("Values beyond a format's range saturate") {
  CHECK(readFrom(formatOf(Type::kSnorm8, Order::kR), {0x80}) == reals(-1, 0, 0, 1));
  CHECK(written(formatOf(Type::kUnorm8, Order::kRgba), reals(-3, 3, NAN, 0.5f)) ==
        Bytes{0, 255, 0, 128});
  CHECK(written(formatOf(Type::kSigned8, Order::kRg), {300, 0xfffffe00}) == Bytes{0x7f, 0x80});
  CHECK(written(formatOf(Type::kUnsigned8, Order::kR), {300}) == Bytes{255});
}

TEST_CASE("sRGB applies to the colours and not to alpha") {
  const auto texel = std::bit_cast<std::array<float, 4>>(
      readFrom(formatOf(Type::kUnorm8, Order::kSrgba), {10, 128, 255, 51}));
  CHECK(std::abs(texel[0] - 0.0030353f) < 1e-7f);
  CHECK(std::abs(texel[1] - 0.2158605f) < 1e-7f);
  CHECK(texel[2] == 1);
  CHECK(texel[3] == 0.2f);
}

TEST_CASE("In every format, writing what was read changes nothing") {
  std::mt19937 random(1);
  int formats = 0;
  for (uint32_t code = 0; code < 32 * 32; ++code) {
    const Format* format = Format::find(code / 32, code % 32);
    if (!format) continue;
    ++formats;
    bool isStable = true;
    for (int trial = 0; trial < 200; ++trial) {
      Bytes bytes(format->texelSize());
      for (uint8_t& byte : bytes) byte = random();
      const Texel texel = readFrom(*format, bytes);
      isStable &= readFrom(*format, written(*format, texel)) == texel;
    }
    CAPTURE(format->type(), format->order());
    CHECK(isStable);
  }
  // 7 plain orders of 12 types, 3 swizzles of 4, 2 greys of 6, 2 of 3 packed, 4 sRGB and 3 depth.
  CHECK(formats == 84 + 12 + 12 + 6 + 4 + 3);
}
