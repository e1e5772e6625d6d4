// An end of a copy, in any kind of memory, that knows what it should hold.
#pragma once

#include "copy_calls.hh"

namespace hip_cts::texture_api {

class Block {
 public:
  // It starts out as random bytes; each `stream` gives others. Linear memory is packed.
  Block(Space space, const Format& format, const Shape& shape, uint64_t stream)
      : space_(space),
        format_(format),
        shape_(shape),
        expected_(randomBytes(shape.texels() * format.bytes(), stream)) {
    if (space == Space::Array) {
      array_ = allocateArray(format, shape);
      upload(array_, format, shape, expected_.data());
    } else if (space == Space::Device) {
      memory_ = device_.emplace(expected_).data();
    } else if (space == Space::Pinned) {
      HIP_CHECK(hipHostMalloc(pinned_.out(), expected_.size(), hipHostMallocDefault));
      memory_ = static_cast<uint8_t*>(pinned_.get());
      std::ranges::copy(expected_, memory_);
    } else {
      pageable_ = expected_;
      memory_ = pageable_.data();
    }
  }

  CopyEnd end(hipPos origin) const {
    if (space_ == Space::Array) return {space_, array_, nullptr, 0, 0, origin};
    const size_t pitch = shape_.extent.width * format_.bytes();
    return {space_, nullptr, memory_, pitch, shape_.box().height, origin};
  }

  // Notes what `copy`, from `source` to this block, has to do.
  void expect(const Copy& copy, const Block& source) {
    for (size_t z = 0; z < copy.box.depth; ++z) {
      for (size_t y = 0; y < copy.box.height; ++y) {
        std::copy_n(&source.expected_[source.offsetOf(copy.from.origin, y, z)],
                    copy.box.width * format_.bytes(), &expected_[offsetOf(copy.to.origin, y, z)]);
      }
    }
  }

  // All of it, so that a byte written outside the copy's box shows.
  void check(const std::string& role) const {
    checkTexels(fmt::format("as {}, {}", format_.name(), role), contents(), expected_,
                shape_.box());
  }

 private:
  size_t offsetOf(hipPos origin, size_t y, size_t z) const {
    const hipExtent box = shape_.box();
    return (((origin.z + z) * box.height + origin.y + y) * box.width + origin.x) * format_.bytes();
  }

  Bytes contents() const {
    if (space_ == Space::Array) return download(array_, format_, shape_);
    if (device_) return device_->download();
    return {memory_, memory_ + expected_.size()};
  }

  Space space_;
  Format format_;
  Shape shape_;
  Bytes expected_;
  Array array_;
  std::optional<DeviceBuffer<uint8_t>> device_;
  HostMemory pinned_;
  Bytes pageable_;
  uint8_t* memory_ = nullptr;
};

}  // namespace hip_cts::texture_api
