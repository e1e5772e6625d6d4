#include "memory.hh"

#include <cstring>

#include "dispatch.hh"
#include "text.hh"

namespace softgpu::isa {
namespace {

[[noreturn]] void reportAccess(Access access, unsigned bytes, U64 address, std::string_view problem,
                               int lane) {
  constexpr const char* kNames[] = {"read", "write", "atomic update"};
  throw Fault(FaultKind::kMemoryAccess,
              join(kNames[static_cast<int>(access)], " of ", std::to_string(bytes), " bytes at ",
                   hex(address), ", ", problem),
              lane);
}

// The lanes, of those given, whose bytes do not all lie in [begin, begin + size).
U32 lanesOutside(const Addresses& addresses, U32 lanes, unsigned bytes, U64 begin, U64 size) {
  if (size < bytes) return lanes;
  return lanes & lanesWhere([&](unsigned lane) { return addresses[lane] - begin > size - bytes; });
}

// Follows the access through allocations that adjoin, as pieces of one virtual range do.
void checkAcrossRegions(RegionCache& regions, Access access, unsigned bytes, U64 address,
                        int lane) {
  const U64 hostOffset = regions.find(address).hostOffset;
  for (U64 next = address; next - address < bytes;) {
    const Region& region = regions.find(next);
    if (region.begin == region.end || region.hostOffset != hostOffset) {
      const auto* problem = next == address ? "which is outside every allocation"
                                            : "which runs past the end of its allocation";
      reportAccess(access, bytes, address, problem, lane);
    }
    if (access != Access::kRead && !region.writable) {
      reportAccess(access, bytes, address, "which is read-only", lane);
    }
    next = region.end;
  }
}

void translateGlobal(const Wave& wave, Access access, unsigned bytes, Addresses& addresses,
                     U32 lanes) {
  RegionCache& regions = *wave.environment.regions;
  // Usually the first lane's allocation holds them all.
  while (lanes != 0) {
    const int first = std::countr_zero(lanes);
    const Region region = regions.find(addresses[first]);
    U32 served = 0;
    if (access == Access::kRead || region.writable) {
      served =
          lanes & ~lanesOutside(addresses, lanes, bytes, region.begin, region.end - region.begin);
    }
    if (!isBitSet(served, first)) {
      checkAcrossRegions(regions, access, bytes, addresses[first], first);
      served |= 1U << first;
    }
    if (region.hostOffset != 0) {
      forEachLane(served, [&](unsigned lane) { addresses[lane] += region.hostOffset; });
    }
    lanes &= ~served;
  }
}

// LDS, or scratch: a block of the host's memory that each lane addresses from zero.
struct Segment {
  const char* name;
  const std::byte* begin;
  U32 size;
  U64 laneStride;
};

Segment sharedSegment(const Wave& wave) {
  return {"LDS", wave.environment.shared, wave.environment.sharedSize, 0};
}

Segment privateSegment(const Wave& wave) {
  const WaveEnvironment& memory = wave.environment;
  return {"scratch", memory.scratch + U64{memory.scratchStride} * kLanes * wave.half,
          memory.scratchSize, memory.scratchStride};
}

// Only the low word of each address counts.
void translateSegment(const Segment& segment, Access access, unsigned bytes, Addresses& addresses,
                      U32 lanes) {
  if (lanes == 0) return;
  const U64 size = segment.size;
  const U32 outside = lanes & lanesWhere([&](unsigned lane) {
                        return (addresses[lane] & kAllLanes) + bytes > size;
                      });
  if (outside != 0) {
    const int lane = std::countr_zero(outside);
    reportAccess(access, bytes, static_cast<U32>(addresses[lane]),
                 join("which is outside the ", std::to_string(size), " bytes of ", segment.name),
                 lane);
  }
  const auto begin = reinterpret_cast<U64>(segment.begin);
  const U64 stride = segment.laneStride;
#pragma omp simd simdlen(kLanes)
  for (unsigned lane = 0; lane < kLanes; ++lane) {
    const U64 address = addresses[lane];
    const U64 translated = begin + lane * stride + static_cast<U32>(address);
    addresses[lane] = (lanes & 1U << lane) != 0 ? translated : address;
  }
}

U32 lanesInAperture(const Addresses& addresses, U64 aperture) {
  return lanesWhere([&](unsigned lane) { return addresses[lane] >> 32 == aperture >> 32; });
}

}  // namespace

void translate(const Wave& wave, AddressSpace space, Access access, unsigned bytes,
               Addresses& addresses) {
  const U32 active = wave.activeLanes();
  switch (space) {
    case AddressSpace::kGlobal:
      return translateGlobal(wave, access, bytes, addresses, active);
    case AddressSpace::kShared:
      return translateSegment(sharedSegment(wave), access, bytes, addresses, active);
    case AddressSpace::kPrivate:
      return translateSegment(privateSegment(wave), access, bytes, addresses, active);
    case AddressSpace::kFlat:
      const U32 shared = active & lanesInAperture(addresses, kSharedAperture);
      const U32 scratch = active & lanesInAperture(addresses, kPrivateAperture);
      translateGlobal(wave, access, bytes, addresses, active & ~shared & ~scratch);
      translateSegment(sharedSegment(wave), access, bytes, addresses, shared);
      translateSegment(privateSegment(wave), access, bytes, addresses, scratch);
  }
}

void loadScalars(const Wave& wave, U64 address, unsigned words, U32* destination) {
  RegionCache& regions = *wave.environment.regions;
  const unsigned bytes = 4 * words;
  auto* to = reinterpret_cast<std::byte*>(destination);
  for (unsigned done = 0; done < bytes;) {
    const Region& region = regions.find(address + done);
    if (region.begin == region.end) {
      if (done == 0) checkAcrossRegions(regions, Access::kRead, bytes, address, Fault::kWholeWave);
      std::memset(to + done, 0, bytes - done);
      return;
    }
    const unsigned count = std::min<U64>(bytes - done, region.end - address - done);
    std::memcpy(to + done, reinterpret_cast<const void*>(address + done + region.hostOffset),
                count);
    done += count;
  }
}

}  // namespace softgpu::isa
