#pragma once

#include "wave.hh"

namespace softgpu::isa {

enum class AddressSpace {
  kGlobal,
  kShared,
  kPrivate,
  kFlat,  // Any of the three, told apart by each address's high word.
};

enum class Access { kRead, kWrite, kUpdate };

struct alignas(64) Addresses : Lanes<U64> {};

// The allocations that one worker used last, so that checking an access rarely asks the device.
class RegionCache {
 public:
  explicit RegionCache(Device& device) : device_(device) {}

  // An empty region if no allocation holds the address.
  const Region& find(U64 address) {
    for (const Region& region : regions_) {
      if (address - region.begin < region.end - region.begin) return region;
    }
    return regions_[replacements_++ % regions_.size()] = device_.findRegion(address);
  }

  void clear() { regions_ = {}; }

 private:
  Device& device_;
  std::array<Region, 16> regions_{};
  unsigned replacements_ = 0;
};

// Turns the active lanes' addresses into host addresses. Throws a Fault, which blames a lane,
// unless each has `bytes` bytes of its allocation, LDS or scratch behind it.
void translate(const Wave& wave, AddressSpace space, Access access, unsigned bytes,
               Addresses& addresses);

// Reads global memory for a scalar load. The compiler widens those past the end of an object, so
// only the first word must be inside an allocation; words beyond its end read as zero.
void loadScalars(const Wave& wave, U64 address, unsigned words, U32* destination);

}  // namespace softgpu::isa
