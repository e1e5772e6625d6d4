// CUDA C++ Programming Guide, "Cooperative Groups": coalesced_threads() is the group of a warp's
// active lanes, ranked in order of lane.

#include <algorithm>
#include <bit>
#include <hip_test_common.hh>

#include "warps.hh"

namespace hip_cts::warp {
namespace {

void checkCoalesced(const char* name, const Warps& warps, Call call, const Rule& rule) {
  const Inputs inputs{.operands = [](int warp, int) { return warp % 5; }, .lanes = someLanes};
  subcase(name, [&] { warps.check(Family::kCoalesced, call, warps.size(), inputs, rule); });
}

void checkPartitions(const Warps& warps, bool fillsATile) {
  for (int width = fillsATile ? 1 : 2; width <= warps.size(); width *= 2) {
    const auto lanes = [=](int warp, int size) {
      const uint64_t some = someLanes(warp, size);
      if ((std::popcount(some) >= width) == fillsATile) return some;
      return fillsATile ? allLanes(warp, size) : uint64_t{1} << warp % size;
    };
    const Inputs inputs{.lanes = lanes,
                        .suspect = {"every tile is empty", [](const Member&) { return 0; }}};
    warps.check(Family::kCoalesced, {Collective::kPartitionRank, width}, warps.size(), inputs,
                [=](const Member& member) { return member.rank % width; });
    warps.check(Family::kCoalesced, {Collective::kPartitionSize, width}, warps.size(), inputs,
                [=](const Member& member) {
                  return std::min(width, member.size() - member.rank / width * width);
                });
  }
}

}  // namespace

HIP_TEST_CASE(Unit_coalesced_threads_RankAndSize, "[coalesced_threads]") {
  forEachWarpSize([](const Warps& warps) {
    checkCoalesced("rank", warps, {Collective::kRank}, rankRule);
    checkCoalesced("size", warps, {Collective::kSize}, sizeRule);
  });
}

HIP_TEST_CASE(Unit_coalesced_group_ShufflesByRank, "[coalesced_group]") {
  forEachWarpSize([](const Warps& warps) {
    subcase("shfl", [&] {
      const auto rankInGroup = [&](int warp, int lane) {
        return (warp + lane) % std::popcount(someLanes(warp, warps.size()));
      };
      warps.check(Family::kCoalesced, {Collective::kShuffle}, warps.size(),
                  {.operands = rankInGroup, .lanes = someLanes}, shuffleRule);
    });
    checkCoalesced("shfl_up", warps, {Collective::kShuffleUp}, shuffleUpRule);
    checkCoalesced("shfl_down", warps, {Collective::kShuffleDown}, shuffleDownRule);
  });
}

HIP_TEST_CASE(Unit_coalesced_group_Votes, "[coalesced_group][binary_partition]") {
  if (!HIP_CTS_HAS_GROUP_VOTES) HIP_CTS_SKIP_ABSENT("coalesced_group::ballot");
  forEachWarpSize(
      [](const Warps& warps) { checkGroupVotes(warps, Family::kCoalesced, warps.size()); });
}

// The last tile holds whatever ranks are left.
HIP_TEST_CASE(Unit_tiled_partition_OfACoalescedGroup, "[tiled_partition][coalesced_group]") {
  forEachWarpSize([](const Warps& warps) {
    subcase("a tile or more", [&] { checkPartitions(warps, true); });
    subcase("less than a tile", [&] { checkPartitions(warps, false); });
  });
}

}  // namespace hip_cts::warp
