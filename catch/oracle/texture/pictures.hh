// Pictures of what a device returns around a texture, next to what it should.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "judge.hh"

namespace hip_cts::sampling {

// One sample for each pixel, with `focus` for the arguments that the picture does not vary. It
// shows the texture in the middle third of each axis, or a cubemap's faces in two rows of three.
std::vector<Sample> pictureSamples(const Texture& texture, const Request& focus);

struct PicturePaths {
  std::string expected;
  std::string actual;
  std::string difference;  // Red where the judge rejects the result, and grey elsewhere.
};

// Takes those samples with their results. Throws if a file cannot be written.
void writePictures(const Judge& judge, std::span<const Sample> samples, const PicturePaths& paths);

}  // namespace hip_cts::sampling
