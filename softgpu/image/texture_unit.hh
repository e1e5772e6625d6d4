#pragma once

#include "isa/device.hh"

// Serves image and format-buffer instructions. Every image has one mip level, to which any level
// of detail is clamped. A texel outside the memory that `device` knows is a Fault.
namespace softgpu::image {

void access(isa::ImageAccess& access, isa::Device& device);
void access(isa::FormatBufferAccess& access, isa::Device& device);
bool hasIntegerTexels(const std::array<uint32_t, 4>& descriptorStart);

}  // namespace softgpu::image
