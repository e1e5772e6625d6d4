#include "oracle/exact/rule.hh"

#include <fmt/core.h>

namespace hip_cts::exact {

uint64_t Lane::pattern(int position, int lane) const {
  for (int i = 0; i < position; ++i) lane += argument(i).lanes;
  return operands[lane];
}

Number Lane::at(int position, int lane) const {
  return valueOf(argument(position), pattern(position, lane));
}

bool accepts(const Type& type, const Wanted& wanted, uint64_t result) {
  if (const auto* pattern = std::get_if<Pattern>(&wanted)) return result == pattern->bits;
  const Number value = valueOf(type, result);
  if (const auto* number = std::get_if<Number>(&wanted)) {
    if (type.kind != Kind::Floating) return value == *number;
    return math::identical(static_cast<double>(value), static_cast<double>(*number));
  }
  if (const auto* interval = std::get_if<Interval>(&wanted)) {
    return interval->low <= value && value <= interval->high;
  }
  if (const auto* near = std::get_if<Approximation>(&wanted)) {
    return math::judge(type.format, static_cast<double>(value), near->exact, near->tolerance)
        .accepted;
  }
  return true;
}

std::string describeWanted(const Type& type, const Wanted& wanted) {
  if (const auto* pattern = std::get_if<Pattern>(&wanted)) {
    return fmt::format("the bits {:#x}", pattern->bits);
  }
  if (const auto* number = std::get_if<Number>(&wanted)) return describeValue(type, *number);
  if (const auto* interval = std::get_if<Interval>(&wanted)) {
    return describeValue(type, interval->low) + " to " + describeValue(type, interval->high);
  }
  if (const auto* near = std::get_if<Approximation>(&wanted)) {
    return describeValue(type, math::rounded(type.format, near->exact)) + " within " +
           math::describe(near->tolerance);
  }
  return "anything";
}

Mistake actsAs(std::string description, Model model) {
  return {std::move(description), [model = std::move(model)](const Lane& lane, uint64_t result) {
            return accepts(lane.result(), model(lane), result);
          }};
}

}  // namespace hip_cts::exact
