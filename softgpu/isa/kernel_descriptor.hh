#pragma once

#include <array>

#include "bits.hh"

namespace softgpu::isa {

// The 64 bytes that the compiler emits for each kernel, as LLVM's AMDGPU usage guide lays them out.
struct KernelDescriptor {
  // Bits of `properties`. Those up to kPrivateSegmentSize each ask for user SGPRs, in this order.
  enum Property : unsigned {
    kScratchBuffer,
    kDispatchPacket,
    kQueue,
    kKernelArguments,
    kDispatchId,
    kFlatScratch,
    kPrivateSegmentSize,
    kWave32 = 10,
  };

  // Bits of `resources2` that each ask for one more SGPR, after the user SGPRs.
  enum SystemRegister : unsigned { kWorkgroupIdX = 7, kWorkgroupInfo = 10 };

  bool has(Property property) const { return isBitSet(properties, property); }
  unsigned waveSize() const { return has(kWave32) ? 32 : 64; }
  unsigned userRegisterCount() const { return bitField(resources2, 1, 5); }
  unsigned workItemIdCount() const { return bitField(resources2, 11, 2) + 1; }

  // The first value of the MODE register: rounding, denormals, DX10_CLAMP, IEEE and FP16_OVFL.
  U32 floatMode() const {
    return bitField(resources1, 12, 8) | bitField(resources1, 21, 1) << 8 |
           bitField(resources1, 23, 1) << 9 | bitField(resources1, 26, 1) << 23;
  }

  U32 groupSegmentSize;
  U32 privateSegmentSize;
  U32 kernargSize;
  U32 reserved1;
  I64 entryOffset;
  std::array<U32, 5> reserved2;
  U32 resources3;
  U32 resources1;
  U32 resources2;
  U16 properties;
  std::array<U16, 3> reserved3;
};
static_assert(sizeof(KernelDescriptor) == 64);

// The buffer descriptor that a kernel gets for scratch: base 0, swizzled, of unlimited size.
inline constexpr std::array<U32, 4> kScratchDescriptor = {0, U32{1} << 31, ~U32{0}, U32{1} << 23};

}  // namespace softgpu::isa
