#include "history.hh"

#include <algorithm>
#include <bit>
#include <type_traits>
#include <unordered_map>
#include <vector>

namespace hip_cts::atomic {
namespace {

template <typename T, typename Bits>
Bits storedAs(Operation operation, Bits old, Bits operand, Bits compare) {
  // Integers wrap, as their bits do.
  using Number = std::conditional_t<std::is_floating_point_v<T>, T, Bits>;
  const auto number = [](Bits bits) { return std::bit_cast<Number>(bits); };
  const auto less = [](Bits a, Bits b) { return std::bit_cast<T>(a) < std::bit_cast<T>(b); };
  switch (operation) {
    case Operation::kAdd:
      return std::bit_cast<Bits>(number(old) + number(operand));
    case Operation::kSub:
      return std::bit_cast<Bits>(number(old) - number(operand));
    case Operation::kExchange:
      return operand;
    case Operation::kCompareSwap:
      return old == compare ? operand : old;
    case Operation::kMin:
      return less(operand, old) ? operand : old;
    case Operation::kMax:
      return less(old, operand) ? operand : old;
    case Operation::kAnd:
      return old & operand;
    case Operation::kOr:
      return old | operand;
    case Operation::kXor:
      return old ^ operand;
    case Operation::kInc:
      return old >= operand ? 0 : old + 1;
    case Operation::kDec:
      return old == 0 || old > operand ? operand : old - 1;
  }
  return old;
}

// Each call is an edge from the value it returned to the one it stored. They have an order if and
// only if a path from the initial value to the final one takes every edge once: Euler's conditions
// are that each value is entered as often as it is left, and that all can be reached.
bool hasOrder(Operation operation, Type type, const History& history) {
  std::unordered_map<uint64_t, std::vector<uint64_t>> successors;
  std::vector<uint64_t> entered{history.initial};
  std::vector<uint64_t> left{history.final};
  for (const Call& call : history.calls) {
    entered.push_back(stored(operation, type, call.returned, call));
    left.push_back(call.returned);
    successors[call.returned].push_back(entered.back());
  }
  std::sort(entered.begin(), entered.end());
  std::sort(left.begin(), left.end());
  if (entered != left) return false;

  for (std::vector<uint64_t> reached{history.initial}; !reached.empty();) {
    const auto node = successors.extract(reached.back());
    reached.pop_back();
    if (node) reached.insert(reached.end(), node.mapped().begin(), node.mapped().end());
  }
  return successors.empty();
}

// Recognisable for a minimum or maximum, where applying a call twice changes nothing more.
bool returnsNewValue(Operation operation, Type type, const History& history) {
  if (operation != Operation::kMin && operation != Operation::kMax) return false;
  uint64_t cell = history.initial;
  for (const Call& call : history.calls) {
    const auto isReturned = [&](const Call& other) { return other.operand == call.returned; };
    const bool wasEverStored =
        call.returned == history.initial || std::ranges::any_of(history.calls, isReturned);
    if (!wasEverStored || stored(operation, type, call.returned, call) != call.returned)
      return false;
    cell = stored(operation, type, cell, call);
  }
  return cell == history.final;
}

}  // namespace

uint64_t stored(Operation operation, Type type, uint64_t old, const Call& call) {
  switch (type) {
    case Type::kInt32:
      return storedAs<int32_t, uint32_t>(operation, old, call.operand, call.compare);
    case Type::kUint32:
      return storedAs<uint32_t, uint32_t>(operation, old, call.operand, call.compare);
    case Type::kInt64:
      return storedAs<int64_t, uint64_t>(operation, old, call.operand, call.compare);
    case Type::kUint64:
      return storedAs<uint64_t, uint64_t>(operation, old, call.operand, call.compare);
    case Type::kFloat:
      return storedAs<float, uint32_t>(operation, old, call.operand, call.compare);
    case Type::kDouble:
      return storedAs<double, uint64_t>(operation, old, call.operand, call.compare);
  }
  return old;
}

Verdict judge(Operation operation, Type type, const History& history) {
  if (hasOrder(operation, type, history)) return Verdict::kAtomic;
  return returnsNewValue(operation, type, history) ? Verdict::kReturnsNewValue
                                                   : Verdict::kImpossible;
}

}  // namespace hip_cts::atomic
