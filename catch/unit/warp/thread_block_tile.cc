// CUDA C++ Programming Guide, "Cooperative Groups": tiled_partition cuts a group into tiles of
// consecutive ranks, which shuffle and vote like small warps.

#include <hip_test_checkers.hh>

#include "warps.hh"

namespace hip_cts::warp {

namespace {

void checkRanksInTilesOfFour(const char* probeName) {
  const DeviceBuffer<unsigned> ranks(32);
  probe<void(unsigned*, unsigned)>(probeName)(ranks.data(), ranks.size());
  finishLaunch();
  std::vector<unsigned> expected;
  for (unsigned thread = 0; thread < ranks.size(); ++thread) expected.push_back(thread % 4);
  checkEqual(ranks.download(), expected);
}

}  // namespace

HIP_TEST_CASE(Unit_tiled_partition_RankAndSize, "[tiled_partition][thread_block_tile]") {
  for (const Family family : {Family::kTile, Family::kDynamicTile}) {
    subcase(family == Family::kTile ? "static" : "dynamic", [&] {
      forEachWidth([&](const Warps& warps, int width) {
        warps.check(family, {Collective::kRank, width}, width, {}, rankRule);
        warps.check(family, {Collective::kSize, width}, width, {}, sizeRule);
      });
    });
  }
}

HIP_TEST_CASE(Unit_tiled_partition_OfADynamicTile, "[tiled_partition]") {
  forEachWidth([](const Warps& warps, int width) {
    const Inputs inner{.operands = [=](int, int) { return width; }};
    const int outer = warps.size();
    warps.check(Family::kDynamicTile, {Collective::kPartitionRank, outer}, width, inner, rankRule);
    warps.check(Family::kDynamicTile, {Collective::kPartitionSize, outer}, width, inner, sizeRule);
  });
}

HIP_TEST_CASE(Unit_tiled_partition_ReturnsAUsableTile, "[tiled_partition][thread_block_tile]") {
  checkRanksInTilesOfFour("deduced_tile");
}

HIP_TEST_CASE(Unit_tiled_partition_WorksWithItsAssertions, "[tiled_partition]") {
  checkRanksInTilesOfFour("dynamic_tile");
}

HIP_TEST_CASE(Unit_tiled_partition_OfAStaticTile, "[tiled_partition][thread_block_tile]") {
  checkRanksInTilesOfFour("nested_tile");
}

HIP_TEST_CASE(Unit_thread_block_tile_KnowsItsPlaceInTheBlock, "[thread_block_tile]") {
  if (!HIP_CTS_HAS_META_GROUPS) HIP_CTS_SKIP_ABSENT("meta_group_rank");
  forEachWidth([](const Warps& warps, int width) {
    warps.check(Family::kTile, {Collective::kMetaRank, width}, width, {},
                [=](const Member& member) { return member.indexInBlock / width; });
    warps.check(Family::kTile, {Collective::kMetaSize, width}, width, {},
                [=](const Member&) { return kBlockSize / width; });
  });
}

HIP_TEST_CASE(Unit_thread_block_tile_Shuffles, "[thread_block_tile]") {
  forEachWidth([](const Warps& warps, int width) {
    const auto check = [&](const char* name, Collective collective, const Rule& rule) {
      const Inputs inputs{.operands = [=](int warp, int) { return warp % width; }};
      subcase(name, [&] { warps.check(Family::kTile, {collective, width}, width, inputs, rule); });
    };
    check("shfl", Collective::kShuffle, shuffleRule);
    check("shfl_up", Collective::kShuffleUp, shuffleUpRule);
    check("shfl_down", Collective::kShuffleDown, shuffleDownRule);
    check("shfl_xor", Collective::kShuffleXor, shuffleXorRule);
  });
}

HIP_TEST_CASE(Unit_thread_block_tile_Votes, "[thread_block_tile][binary_partition]") {
  if (!HIP_CTS_HAS_GROUP_VOTES) HIP_CTS_SKIP_ABSENT("thread_block_tile::ballot");
  forEachWidth([](const Warps& warps, int width) { checkGroupVotes(warps, Family::kTile, width); });
}

}  // namespace hip_cts::warp
