#include <fmt/core.h>

#include <catch2/catch_test_macros.hpp>

#include "test_gpu.hh"

namespace softgpu::isa::test {
namespace {

constexpr std::array<U32, 4> kOneToFour = {0x3f800000, 0x40000000, 0x40400000, 0x40800000};

// Runs an image instruction in one lane, on a device whose every texel is (1, 2, 3, 4).
// Each scalar register from s20 starts with its own number, and so does each vector one from v10.
struct ImageRun {
  explicit ImageRun(const std::string& instructions, bool hasIntegerTexels = false) {
    std::string source;
    for (int i = 10; i < 32; ++i)
      source += fmt::format("v_mov_b32 v{0}, {0}; s_mov_b32 s{0}, {0};", i);
    const auto answer = [](auto& access) {
      for (unsigned channel = 0; channel < 4; ++channel)
        access.texels[channel].fill(kOneToFour[channel]);
    };
    TestGpu gpu;
    gpu.integerTexels = hasIntegerTexels;
    gpu.onImage = [&](ImageAccess& access) {
      image = access;
      answer(access);
    };
    gpu.onFormatBuffer = [&](FormatBufferAccess& access) {
      buffer = access;
      answer(access);
    };
    gpu.run({source + instructions + "; global_store_dwordx4 v0, v[10:13], s[4:5]", {1, 1, 1}},
            v10To13);
  }

  ImageAccess image{};
  FormatBufferAccess buffer{};
  std::vector<U32> v10To13 = std::vector<U32>(4);
};

template <class T, size_t kCount>
std::vector<U32> firstLanes(const std::array<Lanes<T>, kCount>& rows) {
  std::vector<U32> values;
  for (const auto& row : rows) values.push_back(std::bit_cast<U32>(row[0]));
  return values;
}

using Words = std::vector<U32>;

}  // namespace

TEST_CASE("A sample hands over its descriptors, and packs the channels of its mask") {
  const ImageRun run(
      "image_sample_l v[10:11], v[20:23], s[20:27], s[28:31] dmask:0xa dim:SQ_RSRC_IMG_2D_ARRAY");
  CHECK(run.image.operation == ImageOperation::kSample);
  CHECK(run.image.dimension == ImageDimension::k2DArray);
  CHECK(run.image.activeLanes == 1);
  CHECK(run.image.image == std::array<U32, 8>{20, 21, 22, 23, 24, 25, 26, 27});
  CHECK(run.image.sampler == std::array<U32, 4>{28, 29, 30, 31});
  CHECK(firstLanes(run.image.coordinates) == Words{20, 21, 22});
  CHECK(run.image.level[0] == 23);
  CHECK(run.v10To13 == Words{kOneToFour[1], kOneToFour[3], 12, 13});
}

TEST_CASE("Gradients come before the coordinates, in registers that need not be adjacent") {
  const ImageRun run(
      "image_sample_d v10, [v25, v20, v23, v22, v21, v24], s[20:27], s[28:31] dmask:0x1 "
      "dim:SQ_RSRC_IMG_2D");
  CHECK(firstLanes(run.image.gradientX) == Words{25, 20, 0});
  CHECK(firstLanes(run.image.gradientY) == Words{23, 22, 0});
  CHECK(firstLanes(run.image.coordinates) == Words{21, 24, 0});
}

TEST_CASE("16-bit addresses and data are converted") {
  const std::string halves = "v_mov_b32 v20, 0x40003c00; v_mov_b32 v21, 0x44004200;";
  const ImageRun sample(
      halves +
      "image_sample_l v[10:11], v[20:21], s[20:27], s[28:31] dmask:0x7 dim:SQ_RSRC_IMG_2D a16 d16");
  CHECK(firstLanes(sample.image.coordinates) == Words{kOneToFour[0], kOneToFour[1], 0});
  CHECK(sample.image.level[0] == kOneToFour[2]);
  CHECK(sample.v10To13 == Words{0x40003c00, 0x4200, 12, 13});

  const ImageRun gradient(
      halves + "image_sample_d_g16 v10, v[20:22], s[20:27], s[28:31] dmask:0x1 dim:SQ_RSRC_IMG_1D");
  CHECK(firstLanes(gradient.image.gradientY) == Words{kOneToFour[2], 0, 0});
  CHECK(firstLanes(gradient.image.coordinates) == Words{22, 0, 0});

  const ImageRun store(
      halves + "image_store v21, v20, s[20:27] dmask:0x5 dim:SQ_RSRC_IMG_2D unorm a16 d16", true);
  CHECK(firstLanes(store.image.coordinates) == Words{0x3c00, 0x4000, 0});
  CHECK(firstLanes(store.image.texels) == Words{0x4200, 0, 0x4400, 0});
}

TEST_CASE("A gather's mask names the channel, and four texels come back") {
  const ImageRun run(
      "image_gather4_lz v[10:13], v[20:21], s[20:27], s[28:31] dmask:0x4 dim:SQ_RSRC_IMG_2D");
  CHECK(run.image.gatherChannel == 2);
  CHECK(run.v10To13 == Words(kOneToFour.begin(), kOneToFour.end()));
}

TEST_CASE("Formatted buffers are indexed by element") {
  const ImageRun load("buffer_load_format_xy v[10:11], v25, s[20:23], 0 idxen");
  CHECK(load.buffer.indices[0] == 25);
  CHECK(load.buffer.buffer == std::array<U32, 4>{20, 21, 22, 23});
  CHECK(load.v10To13 == Words{kOneToFour[0], kOneToFour[1], 12, 13});

  const ImageRun store(R"(
      v_mov_b32 v20, 0x40003c00; v_mov_b32 v26, 0
      buffer_store_format_d16_xy v20, v[25:26], s[20:23], 0 idxen offen)");
  CHECK(store.buffer.isStore);
  CHECK(firstLanes(store.buffer.texels) == Words{kOneToFour[0], kOneToFour[1], 0, 0});
}

}  // namespace softgpu::isa::test
