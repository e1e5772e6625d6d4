// CUDA C++ Programming Guide, "Warp Shuffle Functions". A width cuts the warp into groups that each
// number their lanes from 0.

#include <fmt/core.h>

#include <algorithm>
#include <hip_test_common.hh>

#include "warps.hh"

namespace hip_cts::warp {
namespace {

struct Shuffle {
  const char* name;
  Family family;
  Collective collective;
  uint64_t (*rule)(const Member&);
};

constexpr Shuffle kShuffles[] = {
    {"__shfl", Family::kPlain, Collective::kShuffle, shuffleRule},
    {"__shfl_up", Family::kPlain, Collective::kShuffleUp, shuffleUpRule},
    {"__shfl_down", Family::kPlain, Collective::kShuffleDown, shuffleDownRule},
    {"__shfl_xor", Family::kPlain, Collective::kShuffleXor, shuffleXorRule},
    {"__shfl_sync", Family::kSync, Collective::kShuffle, shuffleRule},
    {"__shfl_up_sync", Family::kSync, Collective::kShuffleUp, shuffleUpRule},
    {"__shfl_down_sync", Family::kSync, Collective::kShuffleDown, shuffleDownRule},
    {"__shfl_xor_sync", Family::kSync, Collective::kShuffleXor, shuffleXorRule},
};

constexpr std::pair<const char*, ValueType> kValueTypes[] = {
    {"int", ValueType::kInt},
    {"unsigned", ValueType::kUnsigned},
    {"long", ValueType::kLong},
    {"unsigned long", ValueType::kUnsignedLong},
    {"long long", ValueType::kLongLong},
    {"unsigned long long", ValueType::kUnsignedLongLong},
    {"float", ValueType::kFloat},
    {"double", ValueType::kDouble},
};

void requireFamily(Family family) {
  if (family == Family::kSync && !HIP_CTS_HAS_WARP_SYNC) {
    HIP_CTS_SKIP_ABSENT("__shfl_sync");
  }
}

// Each warp has another operand. A shuffle by index takes one for each lane.
Inputs operandsBelow(int limit, Collective collective) {
  const int step = collective == Collective::kShuffle ? 3 : 0;
  return {.operands = [=](int warp, int lane) { return (warp + warp % 2 * lane * step) % limit; }};
}

void checkEveryWidth(const Shuffle& shuffle) {
  forEachWidth([&](const Warps& warps, int width) {
    // Up and down may be told to go beyond the group, and then leave the value as it is.
    const bool isDistance = shuffle.collective == Collective::kShuffleUp ||
                            shuffle.collective == Collective::kShuffleDown;
    warps.check(shuffle.family, {shuffle.collective, width}, width,
                operandsBelow(isDistance ? warps.size() : width, shuffle.collective), shuffle.rule);
  });
}

// With the default width, which is the warp.
void checkEveryType(const Shuffle& shuffle) {
  forEachWarpSize([&](const Warps& warps) {
    for (const auto& type : kValueTypes) {
      subcase(type.first, [&] {
        warps.check(shuffle.family, {shuffle.collective, 0, type.second}, warps.size(),
                    operandsBelow(warps.size(), shuffle.collective), shuffle.rule);
      });
    }
  });
}

[[maybe_unused]] const bool kHasShuffles =
    std::ranges::all_of(kShuffles, [](const Shuffle& shuffle) {
      const auto add = [&](const char* scenario, const char* tags, void (*body)(const Shuffle&)) {
        return registerCase(fmt::format("Unit_{}_{}", shuffle.name + 2, scenario),
                            fmt::format("[{}]{}", shuffle.name, tags), [&shuffle, body] {
                              requireFamily(shuffle.family);
                              body(shuffle);
                            });
      };
      return add("EveryWidth", &shuffle == kShuffles ? "[smoke]" : "", checkEveryWidth) &&
             add("EveryType", "", checkEveryType);
    });

void forBothFamilies(const std::function<void(Family)>& body) {
  subcase("plain", [&] { body(Family::kPlain); });
  subcase("sync", [&] {
    requireFamily(Family::kSync);
    body(Family::kSync);
  });
}

}  // namespace

// A source lane outside the group is taken modulo the width.
HIP_TEST_CASE(Unit_shfl_SourceLaneWraps, "[__shfl][__shfl_sync]") {
  forBothFamilies([](Family family) {
    forEachWidth([&](const Warps& warps, int width) {
      const auto wrappingAt = [=](int period) {
        return [=](const Member& member) {
          const int first = member.rank / width * width;
          return member.group[(first + member.self().operand % period) % member.size()].value;
        };
      };
      const Inputs beyond{.operands = [=](int warp, int) { return width + warp; },
                          .suspect = {"the source lane is not wrapped", wrappingAt(warps.size())}};
      warps.check(family, {Collective::kShuffle, width}, warps.size(), beyond, wrappingAt(width));
    });
  });
}

// A lane may read from an earlier group. Sent to a later one, it keeps its own value.
HIP_TEST_CASE(Unit_shfl_xor_ReachesEarlierGroupsOnly, "[__shfl_xor][__shfl_xor_sync]") {
  forBothFamilies([](Family family) {
    forEachWidth([&](const Warps& warps, int width) {
      const auto rule = [=](const Member& member) {
        const int source = member.rank ^ member.self().operand;
        return member.group[source / width > member.rank / width ? member.rank : source].value;
      };
      warps.check(family, {Collective::kShuffleXor, width}, warps.size(),
                  operandsBelow(warps.size(), Collective::kShuffleXor), rule);
    });
  });
}

}  // namespace hip_cts::warp
