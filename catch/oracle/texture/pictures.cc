#include "pictures.hh"

#include <algorithm>
#include <stdexcept>

#include "conversion.hh"

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
#include <stb_image_write.h>
#pragma GCC diagnostic pop

namespace hip_cts::sampling {
namespace {

constexpr int kWidth = 168;
constexpr int kHeight = 120;

using Pixel = std::array<uint8_t, 3>;

// `x` and `y` run from 0 to 1 across the picture.
Request requestAt(const Texture& texture, Request request, double x, double y) {
  const Shape& shape = texture.shape;
  if (shape.geometry == Geometry::Cube) {
    const int face = static_cast<int>(x * 3) * 2 + static_cast<int>(y * 2);
    const auto onFace = [](double faces) { return 2 * (faces - std::floor(faces)) - 1; };
    std::ranges::copy(cubeVector(face, 1, onFace(x * 3), onFace(y * 2)), request.at);
    return request;
  }
  const Size size = texture.sampler.normalizedCoordinates ? Size{1, 1, 1} : shape.size;
  request.index = static_cast<int>(std::floor((3 * x - 1) * shape.size[0]));
  request.at[0] = static_cast<float>((3 * x - 1) * size[0]);
  if (shape.axes() > 1) {
    request.at[1] = static_cast<float>((3 * y - 1) * size[1]);
  } else {
    request.layer = static_cast<int>(y * shape.layers);
  }
  return request;
}

// Colours the first three channels by where they lie among the expected values.
class Palette {
 public:
  Palette(const std::vector<Value>& expected, int channels) : channels_(channels) {
    for (const Value& value : expected) {
      for (int c = 0; c < channels; ++c) {
        if (!std::isfinite(value[c])) continue;
        low_ = std::min(low_, value[c]);
        high_ = std::max(high_, value[c]);
      }
    }
  }

  Pixel operator()(const Value& value) const {
    const auto shade = [&](int c) {
      const double share = (value[std::min(c, channels_ - 1)] - low_) / (high_ - low_);
      return static_cast<uint8_t>(std::isnan(share) ? 0 : 255 * std::clamp(share, 0.0, 1.0));
    };
    return {shade(0), shade(1), shade(2)};
  }

 private:
  int channels_;
  double low_ = 0;
  double high_ = 0;
};

template <typename PixelOf>
void writePng(const std::string& path, const PixelOf& pixelOf) {
  std::vector<Pixel> pixels(size_t{kWidth} * kHeight);
  for (size_t i = 0; i < pixels.size(); ++i) pixels[i] = pixelOf(i);
  if (stbi_write_png(path.c_str(), kWidth, kHeight, sizeof(Pixel), pixels.data(), 0) == 0) {
    throw std::runtime_error("cannot write " + path);
  }
}

}  // namespace

std::vector<Sample> pictureSamples(const Texture& texture, const Request& focus) {
  std::vector<Sample> samples;
  for (int y = 0; y < kHeight; ++y) {
    for (int x = 0; x < kWidth; ++x) {
      samples.push_back({requestAt(texture, focus, (x + 0.5) / kWidth, (y + 0.5) / kHeight)});
    }
  }
  return samples;
}

void writePictures(const Judge& judge, std::span<const Sample> samples, const PicturePaths& paths) {
  std::vector<Value> expected;
  for (const Sample& sample : samples) {
    const Range range = judge.allowed(sample.request).ranges().front();
    expected.push_back({range.middle(0), range.middle(1), range.middle(2), range.middle(3)});
  }
  const Palette palette(expected, judge.texture().resultChannels());
  writePng(paths.expected, [&](size_t i) { return palette(expected.at(i)); });
  writePng(paths.actual,
           [&](size_t i) { return palette(valueOf(judge.texture().format, samples[i].result)); });
  writePng(paths.difference, [&](size_t i) {
    const auto grey = static_cast<uint8_t>(160 + palette(expected[i])[1] / 4);
    return judge.accepts(samples[i]) ? Pixel{grey, grey, grey} : Pixel{220, 0, 0};
  });
}

}  // namespace hip_cts::sampling
