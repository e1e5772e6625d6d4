#include "warps.hh"

#include <fmt/core.h>

#include <bit>
#include <hip_test_checkers.hh>

namespace hip_cts::warp {
namespace {

#ifdef HIP_CTS_HAS_WAVE64_CODE
constexpr bool kHasWave64Code = true;
#else
constexpr bool kHasWave64Code = false;
#endif

// Enough for each warp to try a different lane or distance.
constexpr int kWarps = 64;
constexpr const char* kKernelNames[] = {"plain", "synchronizing", "tile", "dynamicTile",
                                        "coalesced"};

void launch(hipModule_t module, const char* name, unsigned blocks, std::vector<void*> arguments) {
  hipFunction_t kernel;
  HIP_CHECK(hipModuleGetFunction(&kernel, module, name));
  static_assert(kBlockSize == 4 * 16 * 2);
  HIP_CHECK(
      hipModuleLaunchKernel(kernel, blocks, 1, 1, 4, 16, 2, 0, nullptr, arguments.data(), nullptr));
  HIP_CHECK(hipDeviceSynchronize());
}

uint64_t lowLanes(int count) { return ~uint64_t{0} >> (64 - count); }

uint64_t bitsOf(ValueType type, uint64_t value) {
  const bool isWord =
      type == ValueType::kInt || type == ValueType::kUnsigned || type == ValueType::kFloat;
  return isWord ? static_cast<uint32_t>(value) : value;
}

template <typename Condition>
uint64_t ranksWhere(const Member& member, Condition holds) {
  uint64_t ranks = 0;
  for (int rank = 0; rank < member.size(); ++rank) {
    ranks |= uint64_t{holds(member.group[rank].value)} << rank;
  }
  return ranks;
}

// The ranks that binary_partition puts with this thread.
uint64_t sameSide(const Member& member) {
  return ranksWhere(member, [&](uint64_t value) { return !value == !member.self().value; });
}

uint64_t valueOrOwn(const Member& member, int rank) {
  return member.group[rank >= 0 && rank < member.size() ? rank : member.rank].value;
}

}  // namespace

uint64_t distinctValues(int warp, int lane) { return randomBits(seed(), 1000 + warp * 64 + lane); }

uint64_t predicates(int warp, int lane) {
  constexpr uint64_t kTrue[] = {1, 2, 0x80000000};  // Any int but zero is true.
  const bool isChosen = lane % 32 == warp * 7 % 32 && lane / 32 == warp / 5 % 2;
  const bool holds[] = {true, false, isChosen, !isChosen, distinctValues(warp, lane) % 2 == 0};
  return holds[warp % 5] ? kTrue[lane % 3] : 0;
}

uint64_t fewValues(int warp, int lane) {
  constexpr uint64_t kValues[] = {0x400000003f800000, 0x400100003f800000, 0x4000000040000000};
  return kValues[distinctValues(warp, lane) % (warp % 3 + 1)];
}

uint64_t allLanes(int, int size) { return lowLanes(size); }

uint64_t someLanes(int warp, int size) {
  const uint64_t top = uint64_t{1} << (size - 1);
  const uint64_t chosen[] = {lowLanes(size), 1, top, 0x5555555555555555, ~lowLanes(size / 2), ~top};
  const size_t index = warp % (2 * std::size(chosen));
  return (index < std::size(chosen) ? chosen[index] : randomBits(seed(), warp) | 2) &
         lowLanes(size);
}

Warps::Warps(int size) : size_(size) {
  const bool isNative = deviceAttribute(hipDeviceAttributeWarpSize) == size;
  const std::string reason = fmt::format("hipDeviceAttributeWarpSize is not {}", size);
  if (!isNative && (size != 64 || !kHasWave64Code)) unsupported(reason);
  HIP_CHECK(hipModuleLoad(module_.out(), codeObjectPath(isNative ? "native" : "wave64").c_str()));

  const DeviceBuffer<WarpFacts> answer(1);
  WarpFacts* pointer = answer.data();
  launch(module_, "describeWarp", 1, {&pointer});
  const WarpFacts facts = answer.download()[0];
  if (facts.size != size)
    failNow(fmt::format("warpSize is {} in a kernel, not {}", facts.size, size));
  if (!isNative && !facts.exchangesAcrossAllLanes) unsupported(reason);
}

std::vector<uint64_t> Warps::run(Family family, Call call,
                                 const std::vector<Thread>& threads) const {
  const DeviceBuffer<Thread> input(threads);
  const DeviceBuffer<uint64_t> output(threads.size());
  const Thread* inputPointer = input.data();
  uint64_t* outputPointer = output.data();
  launch(module_, kKernelNames[static_cast<int>(family)], threads.size() / kBlockSize,
         {&call, &inputPointer, &outputPointer});
  return output.download();
}

std::vector<uint64_t> Warps::predict(const std::vector<Thread>& threads, int groupWidth,
                                     const Rule& rule) const {
  std::vector<uint64_t> expected(threads.size(), poisoned<uint64_t>());
  for (int first = 0; first < std::ssize(threads); first += groupWidth) {
    Member member;
    for (int index = first; index < first + groupWidth; ++index) {
      if (!(threads[index].mask >> index % size_ & 1)) continue;
      member.group.push_back(threads[index]);
      member.lanes.push_back(index % size_);
    }
    for (member.rank = 0; member.rank < member.size(); ++member.rank) {
      const int index = first - first % size_ + member.lanes[member.rank];
      member.indexInBlock = index % kBlockSize;
      expected[index] = rule(member);
    }
  }
  return expected;
}

void Warps::check(Family family, Call call, int groupWidth, const Inputs& inputs, const Rule& rule,
                  Place place) const {
  std::vector<Thread> threads;
  for (int warp = 0; warp < kWarps; ++warp) {
    const uint64_t mask = inputs.lanes(warp, size_);
    for (int lane = 0; lane < size_; ++lane) {
      threads.push_back({bitsOf(call.type, inputs.values(warp, lane)), mask,
                         static_cast<int>(inputs.operands(warp, lane))});
    }
  }

  const std::vector<uint64_t> actual = run(family, call, threads);
  const std::vector<uint64_t> expected = predict(threads, groupWidth, rule);
  const Suspect& suspect = inputs.suspect;
  const bool isSuspect = suspect.rule && actual == predict(threads, groupWidth, suspect.rule);
  const auto where = [&](size_t index) {
    return fmt::format("{}lane {} of warp {} (lanes {:#x}, width {}, operand {})",
                       isSuspect ? suspect.description + ": " : "", index % size_, index / size_,
                       threads[index].mask, call.width, threads[index].operand);
  };
  checkElements(actual.data(), expected.data(), expected.size(), where, place);
}

void forEachWarpSize(const std::function<void(const Warps&)>& body) {
  for (const int size : {32, 64}) subcase(fmt::format("warp {}", size), [&] { body(Warps(size)); });
}

void forEachWidth(const std::function<void(const Warps&, int width)>& body) {
  forEachWarpSize([&](const Warps& warps) {
    for (int width = 1; width <= warps.size(); width *= 2) {
      subcase(fmt::format("width {}", width), [&] { body(warps, width); });
    }
  });
}

uint64_t rankRule(const Member& member) { return member.rank; }
uint64_t sizeRule(const Member& member) { return member.size(); }

uint64_t shuffleRule(const Member& member) {
  return member.group[member.self().operand % member.size()].value;
}

uint64_t shuffleUpRule(const Member& member) {
  return valueOrOwn(member, member.rank - member.self().operand);
}

uint64_t shuffleDownRule(const Member& member) {
  return valueOrOwn(member, member.rank + member.self().operand);
}

uint64_t shuffleXorRule(const Member& member) {
  return valueOrOwn(member, member.rank ^ member.self().operand);
}

uint64_t ballotRule(const Member& member) {
  return ranksWhere(member, [](uint64_t value) { return value != 0; });
}

uint64_t allRule(const Member& member) { return ballotRule(member) == lowLanes(member.size()); }
uint64_t anyRule(const Member& member) { return ballotRule(member) != 0; }

uint64_t matchAnyRule(const Member& member) {
  return ranksWhere(member, [&](uint64_t value) { return value == member.self().value; });
}

uint64_t matchAllRule(const Member& member) {
  return matchAnyRule(member) == lowLanes(member.size()) ? lowLanes(member.size()) : 0;
}

void checkGroupVotes(const Warps& warps, Family family, int width) {
  const auto vote = [&](const char* name, Collective collective, Pattern values, const Rule& rule) {
    const Inputs inputs{.values = std::move(values),
                        .lanes = family == Family::kCoalesced ? someLanes : allLanes};
    subcase(name, [&] { warps.check(family, {collective, width}, width, inputs, rule); });
  };
  vote("all", Collective::kAll, predicates, allRule);
  vote("any", Collective::kAny, predicates, anyRule);
  vote("ballot", Collective::kBallot, predicates, ballotRule);
  vote("match_any", Collective::kMatchAny, fewValues, matchAnyRule);
  vote("match_all", Collective::kMatchAll, fewValues, matchAllRule);
  vote("binary_partition size", Collective::kBinarySize, predicates,
       [](const Member& member) { return std::popcount(sameSide(member)); });
  vote("binary_partition rank", Collective::kBinaryRank, predicates, [](const Member& member) {
    return std::popcount(sameSide(member) & lowLanes(member.rank + 1)) - 1;
  });
}

}  // namespace hip_cts::warp
