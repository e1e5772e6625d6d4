#pragma once

#include <array>
#include <cstdint>

namespace softgpu::isa {

// Vector work is done 32 lanes at a time. A wave of 64 takes two passes, as on the hardware.
inline constexpr unsigned kLanes = 32;
template <class T>
using Lanes = std::array<T, kLanes>;

// The addresses [begin, end) of one allocation.
struct Region {
  uint64_t begin = 0;
  uint64_t end = 0;
  bool writable = false;
  uint64_t hostOffset = 0;  // Added to an address, modulo 2^64, to reach the bytes on the host.
};

enum class ImageOperation {
  kLoad,       // Integer coordinates, no sampler.
  kStore,      // The same.
  kSample,     // Float coordinates, through the sampler.
  kGather,     // One channel of the four texels that a linear filter would read.
  kQuerySize,  // Width, height, depth or layers, and the number of levels.
};

// In the order of the instruction's `dim` field.
enum class ImageDimension { k1D, k2D, k3D, kCube, k1DArray, k2DArray };

enum class LevelOfDetail { kBase, kExplicit, kGradients };

// One image instruction. 16-bit addresses arrive widened, and d16 data is 32 bits wide here.
// Only the active lanes and the arrays that the operation uses hold meaningful values.
struct ImageAccess {
  ImageOperation operation;
  ImageDimension dimension;
  LevelOfDetail levelOfDetail;
  bool forceUnnormalized;  // The instruction's `unorm` bit.
  unsigned gatherChannel;
  uint32_t activeLanes;
  std::array<uint32_t, 8> image;
  std::array<uint32_t, 4> sampler;
  // In the instruction's order (a 1D array's layer is [1]); the unused ones are zero. These and
  // `level` are float bits for kSample and kGather, and signed integers otherwise.
  std::array<Lanes<uint32_t>, 3> coordinates;
  Lanes<uint32_t> level;
  std::array<Lanes<float>, 3> gradientX, gradientY;
  // Red, green, blue and alpha as float or integer bits: read by kStore, filled by the others.
  std::array<Lanes<uint32_t>, 4> texels;
};

// One buffer_load_format or buffer_store_format instruction.
struct FormatBufferAccess {
  bool isStore;
  uint32_t activeLanes;
  std::array<uint32_t, 4> buffer;
  Lanes<uint32_t> indices;
  std::array<Lanes<uint32_t>, 4> texels;
};

// What a running kernel needs from the rest of the machine. Every function is called from many
// threads at once, and may throw a Fault.
class Device {
 public:
  virtual ~Device() = default;

  // The allocation that holds `address`, or an empty region. A worker remembers the answers until
  // its dispatch ends or a wave sleeps, so this is called about once per buffer, not per access.
  virtual Region findRegion(uint64_t address) = 0;

  // Asked only by d16 forms, which convert integer and float texels differently.
  virtual bool hasIntegerTexels(const std::array<uint32_t, 4>& descriptorStart) = 0;

  virtual void accessImage(ImageAccess& access) = 0;
  virtual void accessFormatBuffer(FormatBufferAccess& access) = 0;

  // s_sendmsg(MSG_INTERRUPT): the kernel has changed a signal that the host may be waiting on.
  virtual void interruptHost() = 0;
};

}  // namespace softgpu::isa
