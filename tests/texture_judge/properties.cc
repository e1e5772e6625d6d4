// Over seeded random textures: a sound sampler is accepted, and each flawed one is caught.
#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <set>

#include "fixed_point_sampler.hh"
#include "hip_test_random.hh"
#include "oracle/texture/judge.hh"

namespace hip_cts::sampling {
namespace {

constexpr uint64_t kTrials = 60;

Texture randomTexture(uint64_t seed) {
  uint64_t draws = 0;
  const auto below = [&](int count) { return static_cast<int>(randomBits(seed, draws++) % count); };
  Texture texture{.lookup = Lookup::Lod};
  Shape& shape = texture.shape;
  shape.geometry = static_cast<Geometry>(1 + below(4));
  for (int axis = 0; axis < shape.axes(); ++axis) shape.size[axis] = 4 + below(9);
  if (shape.geometry == Geometry::Cube) shape.size[1] = shape.size[0];
  if (shape.geometry != Geometry::Volume) shape.layers = 1 + below(3);
  shape.levels = 1 + 2 * below(2);

  Sampler& sampler = texture.sampler;
  sampler.filter = static_cast<Filter>(below(2));
  sampler.mipFilter = static_cast<Filter>(below(2));
  sampler.normalizedCoordinates = shape.levels > 1 || shape.faces() > 1 || below(2) == 0;
  for (Address& address : sampler.address) address = kAddressModes[below(4)];
  sampler.border = borderColorFor(ChannelType::Float);
  sampler.levelBias = 0.25F * static_cast<float>(below(3));
  return texture;
}

// The share of samples that the judge rejects, after `corrupt` has been at their results.
double rejectedShare(const Texture& texture, uint64_t seed, const Flaws& flaws,
                     void (*corrupt)(Result&) = nullptr) {
  const Image image(texture);
  const std::vector<Sample> samples = samplesInFixedPoint(texture, image, seed, flaws);
  const Judge judge(texture, image, samples.size());
  const auto rejected = std::ranges::count_if(samples, [&](Sample sample) {
    if (corrupt != nullptr) corrupt(sample.result);
    return !judge.accepts(sample);
  });
  return static_cast<double>(rejected) / static_cast<double>(samples.size());
}

// Runs `check` on kTrials textures of which `applies` holds.
template <typename Applies, typename Check>
void forRandomTextures(const Applies& applies, const Check& check) {
  for (uint64_t seed = 0, trials = 0; trials < kTrials; ++seed) {
    const Texture texture = randomTexture(seed);
    if (!applies(texture)) continue;
    ++trials;
    INFO("seed " << seed << ": " << nameOf(texture));
    check(texture, seed);
  }
}

bool always(const Texture&) { return true; }

// Not by one lucky sample: by at least one in twenty.
template <typename Applies>
void checkCaught(const Applies& applies, const Flaws& flaws, void (*corrupt)(Result&) = nullptr) {
  forRandomTextures(applies, [&](const Texture& texture, uint64_t seed) {
    CHECK(rejectedShare(texture, seed, flaws, corrupt) > 0.05);
  });
}

}  // namespace

TEST_CASE("a sampler that rounds like an H100 is accepted") {
  for (const Filter filter : {Filter::Point, Filter::Linear}) {
    forRandomTextures(
        [&](const Texture& t) { return t.sampler.filter == filter; },
        [](const Texture& t, uint64_t seed) { CHECK(rejectedShare(t, seed, {}) == 0); });
  }
}

TEST_CASE("a shift of half a texel is caught") {
  for (const double shift : {-0.5, 0.5}) checkCaught(always, {.texelShift = shift});
}

TEST_CASE("a weight that is off by 4/256 is caught") {
  const auto isLinear = [](const Texture& t) { return t.sampler.filter == Filter::Linear; };
  for (const int error : {-4, 4}) checkCaught(isLinear, {.weightError = error});
}

TEST_CASE("a wrong channel is caught") {
  checkCaught(always, {}, [](Result& result) { result.channels[3] = result.channels[2]; });
}

TEST_CASE("a wrong layer is caught") {
  checkCaught([](const Texture& t) { return t.shape.layers > 1; },
              {.misaddress = [](TexelAddress& address) { address.layer = 0; }});
}

TEST_CASE("a wrong face is caught") {
  checkCaught([](const Texture& t) { return t.shape.faces() > 1; },
              {.misaddress = [](TexelAddress& address) { address.face ^= 1; }});
}

TEST_CASE("a wrong level is caught") {
  checkCaught([](const Texture& t) { return t.shape.levels > 1; },
              {.misaddress = [](TexelAddress& address) { address.level = 0; }});
}

TEST_CASE("a result that was never written is caught") {
  forRandomTextures(always, [](const Texture& texture, uint64_t seed) {
    CHECK(rejectedShare(texture, seed, {}, [](Result& result) { result = {}; }) == 1);
  });
}

TEST_CASE("labels differ as far as the type allows") {
  using enum ChannelType;
  for (const auto& [type, count] :
       {std::pair{UInt8, 256U}, {Int16, 65536U}, {Half, 16384U}, {Float, 50000U}}) {
    std::set<uint32_t> labels;
    for (unsigned n = 0; n < count; ++n) labels.insert(channelBits(type, Content::Labels, n));
    CHECK(labels.size() == count);
  }
}

}  // namespace hip_cts::sampling
