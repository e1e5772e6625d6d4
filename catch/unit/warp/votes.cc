// CUDA C++ Programming Guide, "Warp Vote Functions" and "Warp Match Functions". Only the lanes that
// make the call take part.

#include <fmt/core.h>

#include <algorithm>
#include <hip_test_common.hh>

#include "warps.hh"

namespace hip_cts::warp {
namespace {

// Turns a rule's mask of ranks into one of lanes.
template <uint64_t (*kRule)(const Member&)>
uint64_t byLane(const Member& member) {
  const uint64_t ranks = kRule(member);
  uint64_t lanes = 0;
  for (int rank = 0; rank < member.size(); ++rank)
    lanes |= (ranks >> rank & 1) << member.lanes[rank];
  return lanes;
}

struct Vote {
  const char* name;
  Family family;
  Collective collective;
  uint64_t (*rule)(const Member&);
};

constexpr Vote kVotes[] = {
    {"__all", Family::kPlain, Collective::kAll, allRule},
    {"__any", Family::kPlain, Collective::kAny, anyRule},
    {"__ballot", Family::kPlain, Collective::kBallot, byLane<ballotRule>},
    {"__all_sync", Family::kSync, Collective::kAll, allRule},
    {"__any_sync", Family::kSync, Collective::kAny, anyRule},
    {"__ballot_sync", Family::kSync, Collective::kBallot, byLane<ballotRule>},
    {"__activemask", Family::kSync, Collective::kActiveMask,
     [](const Member& member) { return member.self().mask; }},
};

void checkVote(const Vote& vote) {
  const bool isDeclared =
      vote.family == Family::kSync ? HIP_CTS_HAS_WARP_SYNC : HIP_CTS_HAS_PLAIN_VOTES;
  if (!isDeclared) HIP_CTS_SKIP_ABSENT(vote.name);
  forEachWarpSize([&](const Warps& warps) {
    for (const bool diverges : {false, true}) {
      subcase(diverges ? "some lanes" : "all lanes", [&] {
        warps.check(vote.family, {vote.collective}, warps.size(),
                    {.values = predicates, .lanes = diverges ? someLanes : allLanes}, vote.rule);
      });
    }
  });
}

[[maybe_unused]] const bool kHasVotes = std::ranges::all_of(kVotes, [](const Vote& vote) {
  return registerCase(fmt::format("Unit_{}_CountsActiveLanes", vote.name + 2),
                      fmt::format("[{}]", vote.name), [&vote] { checkVote(vote); });
});

void checkMatch(Collective collective, const Rule& rule) {
  if (!HIP_CTS_HAS_WARP_SYNC) HIP_CTS_SKIP_ABSENT("__match_any");
  forEachWarpSize([&](const Warps& warps) {
    const auto check = [&](const char* name, ValueType type) {
      subcase(name, [&] {
        warps.check(Family::kSync, {collective, 0, type}, warps.size(),
                    {.values = fewValues, .lanes = someLanes}, rule);
      });
    };
    check("int", ValueType::kInt);
    check("long long", ValueType::kLongLong);
    check("float", ValueType::kFloat);
    check("double", ValueType::kDouble);
  });
}

}  // namespace

HIP_TEST_CASE(Unit_match_any_sync_FindsEqualLanes, "[__match_any_sync]") {
  checkMatch(Collective::kMatchAny, byLane<matchAnyRule>);
}

HIP_TEST_CASE(Unit_match_all_sync_NeedsEveryLaneEqual, "[__match_all_sync]") {
  subcase("mask", [] { checkMatch(Collective::kMatchAll, byLane<matchAllRule>); });
  subcase("predicate", [] {
    checkMatch(Collective::kMatchAllPredicate,
               [](const Member& member) { return matchAllRule(member) != 0; });
  });
}

}  // namespace hip_cts::warp
