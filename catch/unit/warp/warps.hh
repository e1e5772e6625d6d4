// Runs a collective call in many warps at once, and compares each thread's result with a rule.
#pragma once

#include <functional>
#include <hip_test_guards.hh>
#include <vector>

#include "collectives.hh"

namespace hip_cts::warp {

// One thread's view of the threads that make a call with it.
struct Member {
  std::vector<Thread> group;  // In order of lane.
  std::vector<int> lanes;     // Theirs.
  int rank;                   // This thread's place among them.
  int indexInBlock;

  const Thread& self() const { return group[rank]; }
  int size() const { return static_cast<int>(group.size()); }
};

using Rule = std::function<uint64_t(const Member&)>;

// The value or operand of a thread, from the number of its warp in the launch and its lane.
using Pattern = std::function<uint64_t(int warp, int lane)>;

uint64_t distinctValues(int warp, int lane);
// Warps that are all true, all false, true or false in one lane, and random.
uint64_t predicates(int warp, int lane);
// Warps whose lanes all agree, and ones that hold a few values, some equal in their low word.
uint64_t fewValues(int warp, int lane);

// The lanes of a warp that make the call.
using LanePattern = std::function<uint64_t(int warp, int warpSize)>;

uint64_t allLanes(int warp, int warpSize);
uint64_t someLanes(int warp, int warpSize);

// A known way to get it wrong. A failure that matches it exactly says so.
struct Suspect {
  std::string description;
  Rule rule;
};

struct Inputs {
  Pattern values = distinctValues;
  Pattern operands = [](int, int) { return 0; };
  LanePattern lanes = allLanes;
  Suspect suspect{};
};

class Warps {
 public:
  // Skips if no code object has warps of this size that the device can run.
  explicit Warps(int size);

  int size() const { return size_; }

  // A group is `groupWidth` neighbouring lanes, less those that branch away.
  void check(Family family, Call call, int groupWidth, const Inputs& inputs, const Rule& rule,
             Place place = Place::here()) const;

 private:
  std::vector<uint64_t> predict(const std::vector<Thread>& threads, int groupWidth,
                                const Rule& rule) const;
  std::vector<uint64_t> run(Family family, Call call, const std::vector<Thread>& threads) const;

  int size_;
  Module module_;
};

// Subcases "warp 32" and "warp 64".
void forEachWarpSize(const std::function<void(const Warps&)>& body);

// Subcases "width 1", "width 2" and so on, up to the warp's size.
void forEachWidth(const std::function<void(const Warps&, int width)>& body);

// The rules that several families share. Masks have a bit for each rank, as a group's do.
uint64_t rankRule(const Member& member);
uint64_t sizeRule(const Member& member);
uint64_t shuffleRule(const Member& member);
uint64_t shuffleUpRule(const Member& member);
uint64_t shuffleDownRule(const Member& member);
uint64_t shuffleXorRule(const Member& member);
uint64_t allRule(const Member& member);
uint64_t anyRule(const Member& member);
uint64_t ballotRule(const Member& member);
uint64_t matchAnyRule(const Member& member);
uint64_t matchAllRule(const Member& member);

// Checks a group's any, all, ballot, matches and binary_partition, in a subcase each.
void checkGroupVotes(const Warps& warps, Family family, int width);

}  // namespace hip_cts::warp
