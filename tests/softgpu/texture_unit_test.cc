#include "image/texture_unit.hh"

#include <algorithm>
#include <bit>
#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>
#include <numeric>
#include <random>
#include <vector>

#include "image/image.hh"
#include "isa/fault.hh"

using namespace softgpu;
using namespace softgpu::image;

namespace {

using Floats = std::array<float, 4>;
using Point = std::array<float, 3>;
using isa::ImageDimension;
using isa::ImageOperation;

constexpr unsigned kLane = 5;

// One image of floats 1, 2, 3 and so on, which is all the memory there is.
class TestTexture : isa::Device {
 public:
  TestTexture(Geometry geometry, std::array<uint32_t, 3> size, ImageDimension dimension)
      : texels(size[0] * size[1] * size[2]), dimension(dimension) {
    std::iota(texels.begin(), texels.end(), 1.0f);
    image = {reinterpret_cast<uint64_t>(texels.data()),
             Format::find(uint32_t(ChannelType::kFloat), uint32_t(ChannelOrder::kR)),
             geometry,
             size,
             size[0] * 4,
             size[0] * size[1] * 4};
  }

  template <class Coordinates>
  Floats run(ImageOperation operation, Coordinates at, float stored = 0) {
    isa::ImageAccess request{};
    request.operation = operation;
    request.dimension = dimension;
    request.activeLanes = 1 << kLane;
    std::copy_n(describe(image).begin(), 8, request.image.begin());
    std::copy_n(describe(sampler).begin(), 4, request.sampler.begin());
    for (int i = 0; i < 3; ++i) request.coordinates[i][kLane] = std::bit_cast<uint32_t>(at[i]);
    request.texels[0][kLane] = std::bit_cast<uint32_t>(stored);
    access(request, *this);
    Floats result;
    for (int i = 0; i < 4; ++i) result[i] = std::bit_cast<float>(request.texels[i][kLane]);
    return result;
  }

  float sample(Point at) { return run(ImageOperation::kSample, at)[0]; }

  float fetch(uint32_t index) {
    isa::FormatBufferAccess request{};
    request.activeLanes = 1 << kLane;
    std::copy_n(describe(image).begin(), 4, request.buffer.begin());
    request.indices[kLane] = index;
    access(request, *this);
    return std::bit_cast<float>(request.texels[0][kLane]);
  }

  std::vector<float> texels;
  Image image;
  Sampler sampler;
  ImageDimension dimension;

 private:
  isa::Region findRegion(uint64_t address) override {
    const isa::Region region{image.base, image.base + texels.size() * 4, true};
    return address >= region.begin && address < region.end ? region : isa::Region{};
  }
  bool hasIntegerTexels(const std::array<uint32_t, 4>&) override { return false; }
  void accessImage(isa::ImageAccess&) override {}
  void accessFormatBuffer(isa::FormatBufferAccess&) override {}
  void interruptHost() override {}
};

}  // namespace

TEST_CASE("Each address mode continues a row in its own way") {
  const auto [mode, row] = GENERATE(table<AddressMode, std::vector<float>>({
      {AddressMode::kClampToEdge, {1, 1, 1, 1, 1, 2, 3, 3, 3, 3, 3}},
      {AddressMode::kBorder, {0, 0, 0, 0, 1, 2, 3, 0, 0, 0, 0}},
      {AddressMode::kRepeat, {3, 1, 2, 3, 1, 2, 3, 1, 2, 3, 1}},
      {AddressMode::kMirror, {3, 3, 2, 1, 1, 2, 3, 3, 2, 1, 1}},
  }));
  TestTexture texture(Geometry::k1D, {3, 1, 1}, ImageDimension::k1D);
  texture.sampler = {.normalized = true, .addressModes = {mode}};
  std::vector<float> sampled;
  for (int x = -4; x < 7; ++x) sampled.push_back(texture.sample({(x + 0.5f) / 3}));
  CHECK(sampled == row);
}

TEST_CASE("Each axis has its own address mode") {
  TestTexture texture(Geometry::k3D, {2, 3, 4}, ImageDimension::k3D);
  texture.sampler.addressModes = {AddressMode::kClampToEdge, AddressMode::kBorder,
                                  AddressMode::kRepeat};
  CHECK(texture.sample({9, 0, 0}) == 2);
  CHECK(texture.sample({0, 9, 0}) == 0);
  CHECK(texture.sample({0, 0, 9}) == 7);
}

TEST_CASE("A linear filter reproduces a ramp, to within its 8-bit weights") {
  TestTexture texture(Geometry::k3D, {3, 4, 5}, ImageDimension::k3D);
  texture.sampler.linear = true;
  std::mt19937 random(1);
  std::uniform_real_distribution<float> unit;
  double worst = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    const float x = unit(random) * 2, y = unit(random) * 3, z = unit(random) * 4;
    const double ramp = 1 + x + 3 * y + 12 * z;
    worst = std::max(worst, std::abs(texture.sample({x + 0.5f, y + 0.5f, z + 0.5f}) - ramp));
  }
  CHECK(worst <= (1 + 3 + 12) / 512.0);
  CHECK(texture.sample({0.5f + 0x1p-8f, 0.5f, 0.5f}) == 1 + 0x1p-8f);
  CHECK(texture.sample({0.5f + 0x1p-10f, 0.5f, 0.5f}) == 1);
}

TEST_CASE("The device library's point coordinates land on their texel") {
  const uint32_t width = GENERATE(3, 41, 1000, 16383);
  TestTexture texture(Geometry::k1D, {width, 1, 1}, ImageDimension::k1D);
  texture.sampler.normalized = true;
  std::vector<float> sampled;
  for (uint32_t x = 0; x < width; ++x) sampled.push_back(texture.sample({x * (1.0f / width)}));
  CHECK(sampled == texture.texels);
}

TEST_CASE("Wild coordinates stay inside the image") {
  TestTexture texture(Geometry::k2DArray, {2, 2, 2}, ImageDimension::k2DArray);
  const AddressMode mode =
      GENERATE(AddressMode::kClampToEdge, AddressMode::kRepeat, AddressMode::kMirror);
  texture.sampler = {.normalized = true, .linear = true, .addressModes = {mode, mode}};
  const float wild = GENERATE(NAN, INFINITY, -INFINITY, 3e38f, -3e38f);
  const float sampled = texture.sample({wild, wild, wild});
  CHECK((sampled >= 1 && sampled <= 8));
}

TEST_CASE("A gather goes counter-clockwise from the lower left") {
  TestTexture texture(Geometry::k2D, {3, 3, 1}, ImageDimension::k2D);
  CHECK(texture.run(ImageOperation::kGather, Point{2, 1}) == Floats{5, 6, 3, 2});
}

TEST_CASE("Layers are picked, never filtered, by either kind of instruction") {
  TestTexture texture(Geometry::k1DArray, {2, 1, 3}, ImageDimension::k1DArray);
  texture.sampler.linear = true;
  CHECK(texture.sample({1, 0.75f}) == 3.5f);
  CHECK(texture.sample({1, 7}) == 5.5f);
  texture.dimension = ImageDimension::k2DArray;
  CHECK(texture.run(ImageOperation::kLoad, Position{1, 0, 2})[0] == 6);
}

TEST_CASE("Outside the image, loads give the border and stores do nothing") {
  TestTexture texture(Geometry::k2D, {2, 2, 1}, ImageDimension::k2D);
  CHECK(texture.run(ImageOperation::kLoad, Position{2, 0}) == Floats{0, 0, 0, 1});
  texture.run(ImageOperation::kStore, Position{-1, 1}, 8);
  texture.run(ImageOperation::kStore, Position{0, 1}, 9);
  CHECK(texture.texels == std::vector<float>{1, 2, 9, 4});
}

TEST_CASE("A buffer may be wider than any image") {
  TestTexture texture(Geometry::kBuffer, {20000, 1, 1}, ImageDimension::k1D);
  CHECK(texture.fetch(19999) == 20000);
  CHECK(texture.fetch(20000) == 0);
}

TEST_CASE("A texel beyond its allocation is a fault of the lane that asked for it") {
  TestTexture texture(Geometry::k1D, {4, 1, 1}, ImageDimension::k1D);
  texture.texels.pop_back();
  CHECK(texture.sample({2}) == 3);
  try {
    texture.sample({3});
    FAIL("there was no fault");
  } catch (const isa::Fault& fault) {
    CHECK(fault.lane() == kLane);
  }
  CHECK_FALSE(imageFrom(ImageDescriptor{}));
}
