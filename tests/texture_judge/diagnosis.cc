// What a failure is blamed on, and how it is shown.
#include "oracle/texture/diagnosis.hh"

#include <algorithm>
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "fixed_point_sampler.hh"
#include "oracle/texture/explanation.hh"
#include "oracle/texture/pictures.hh"
#include "oracle/texture/requests.hh"

namespace hip_cts::sampling {
namespace {

using Catch::Matchers::ContainsSubstring;
using Texts = std::vector<std::string>;

const Texture kAsked{.shape = {Geometry::Plane, {7, 4, 1}, 3},
                     .sampler = {Filter::Linear,
                                 true,
                                 {Address::Border, Address::Wrap},
                                 borderColorFor(ChannelType::Float)}};

// The diagnosis of a device that samples `actual` when it is asked for kAsked.
Texts faultsOf(const Texture& actual, const Flaws& flaws = {}) {
  const Image image(kAsked);
  std::vector<Sample> samples = samplesInFixedPoint(kAsked, image, 1);
  for (Sample& sample : samples) {
    sample.result = sampleInFixedPoint(actual, image, sample.request, flaws);
  }
  const Judge judge(kAsked, image);
  Texts faults;
  for (const Finding& finding : diagnose(judge, samples)) {
    CHECK_FALSE(judge.accepts(samples.at(finding.witness)));
    faults.push_back(finding.fault);
  }
  return faults;
}

}  // namespace

TEST_CASE("each of several faults is named") {
  CHECK(faultsOf(kAsked).empty());
  CHECK(faultsOf(kAsked, {.texelShift = 0.5}) == Texts{"coordinates are half a texel too high"});

  Texture actual = kAsked;
  actual.sampler.address[1] = Address::Border;
  CHECK(faultsOf(actual) == Texts{"addressMode[0] is applied to every axis"});
  actual.sampler.border = {};
  CHECK(faultsOf(actual, {.misaddress = [](TexelAddress& address) { address.layer = 0; }}) ==
        Texts{"addressMode[0] is applied to every axis", "the border is zero, not borderColor",
              "the first layer is read whatever the layer argument"});
}

TEST_CASE("a known fault does not cover for an unknown one") {
  Texture actual = kAsked;
  actual.sampler.border = {};
  REQUIRE(faultsOf(actual) == Texts{"the border is zero, not borderColor"});
  CHECK(faultsOf(actual, {.weightError = 4}).empty());
}

TEST_CASE("an explanation lists the weights, and the texel that was returned instead") {
  const Image image(kAsked);
  Sample sample{{.at = {0.5, 0.1875}, .layer = 1}};
  std::ranges::copy(image.at({{5, 2, 0}, 0, 2}), sample.result.channels);
  const std::string text = explain(Judge(kAsked, image), sample);
  CHECK_THAT(text, ContainsSubstring("(0.5, 0.1875) = (0x1p-1, 0x1.8p-3), layer 1"));
  CHECK_THAT(text, ContainsSubstring("0.75 x texel (3, 0) layer 1"));
  CHECK_THAT(text, ContainsSubstring("0.25 x texel (3, 1) layer 1"));
  CHECK_THAT(text, ContainsSubstring("equals   texel (5, 2) layer 2"));

  std::swap(sample.result.channels[0], sample.result.channels[3]);
  CHECK_THAT(explain(Judge(kAsked, image), sample),
             ContainsSubstring("in x, channel w of texel (5, 2) layer 2"));
}

TEST_CASE("pictures that cannot be written are an error that names the file") {
  const Image image(kAsked);
  CHECK_THROWS_WITH(writePictures(Judge(kAsked, image), pictureSamples(kAsked, {}),
                                  {"absent/expected.png", "", ""}),
                    "cannot write absent/expected.png");
}

TEST_CASE("only the random requests depend on the seed") {
  const Image image(kAsked);
  const Requests first(kAsked, image, 1, 32);
  const Requests second(kAsked, image, 2, 32);
  const auto agree = [&](size_t i) { return std::ranges::equal(first[i].at, second[i].at); };
  for (size_t i = 0; i < first.fixedCount(); ++i) CHECK(agree(i));
  CHECK_FALSE(agree(first.fixedCount()));
}

}  // namespace hip_cts::sampling
