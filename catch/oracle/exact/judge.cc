#include "oracle/exact/judge.hh"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>
#include <iterator>

#include "oracle/math/parallel.hh"

namespace hip_cts::exact {
namespace {

constexpr size_t kWrongResultsShown = 3;

std::string operandText(const Lane& lane) {
  std::string text;
  for (int i = 0; i < operandCount(lane.signature); ++i) {
    text += fmt::format("{}{:#x}", i == 0 ? "" : ",", lane.operands[i]);
  }
  return text;
}

std::string describeArgument(const Lane& lane, int position) {
  const Type& type = lane.argument(position);
  std::string text;
  for (int i = 0; i < type.lanes; ++i) {
    text += (i == 0 ? "" : ", ") + describeValue(type, lane.at(position, i));
  }
  return type.lanes == 1 ? text : "{" + text + "}";
}

std::string describeCall(const Lane& lane) {
  std::string text;
  for (int i = 0; i < lane.signature.arity; ++i) {
    text += (i == 0 ? "" : ", ") + describeArgument(lane, i);
  }
  return fmt::format("({}){}", text,
                     lane.result().lanes == 1 ? "" : fmt::format(" in lane {}", lane.index));
}

}  // namespace

Judge::Judge(std::string function, const Signature& signature, const Rule& rule,
             std::vector<uint64_t> operands)
    : function_(std::move(function)),
      signature_(signature),
      rule_(rule),
      operands_(std::move(operands)),
      wanted_(calls() * signature.result.lanes) {
  math::parallelFor(wanted_.size(), [this](size_t begin, size_t end) {
    for (size_t i = begin; i < end; ++i) wanted_[i] = rule_.model(laneOf(i));
  });
}

Lane Judge::laneOf(size_t result) const {
  const int lanes = signature_.result.lanes;
  return {signature_, &operands_[result / lanes * operandCount(signature_)],
          static_cast<int>(result % lanes)};
}

Judgement Judge::judge(const std::vector<uint64_t>& results) const {
  const Type& type = signature_.result;
  Judgement judgement;
  std::vector<size_t> wrong;
  for (size_t i = 0; i < wanted_.size(); ++i) {
    if (std::holds_alternative<Anything>(wanted_[i])) continue;
    ++judgement.specified;
    // Bits beyond the lane are left from before the call.
    const bool written = results.at(i) <= lowBits(type.bits);
    if (!written || !accepts(type, wanted_[i], results[i])) wrong.push_back(i);

    const auto* near = std::get_if<Approximation>(&wanted_[i]);
    if (near == nullptr) continue;
    const double value = math::decode(type.format, results[i]);
    const double error = math::judge(type.format, value, near->exact, near->tolerance).error;
    if (judgement.tolerance && error <= judgement.largestError) continue;
    judgement.tolerance = near->tolerance;
    judgement.largestError = error;
    judgement.worstInput = describeCall(laneOf(i));
  }
  judgement.findings = diagnose(std::move(wrong), results);
  return judgement;
}

// Mistakes overlap, so the one that explains the most is named first and takes those results.
std::vector<Finding> Judge::diagnose(std::vector<size_t> wrong,
                                     const std::vector<uint64_t>& results) const {
  std::vector<Finding> findings;
  while (!wrong.empty()) {
    std::string diagnosis;
    std::vector<size_t> most;
    for (const Mistake& mistake : rule_.mistakes) {
      std::vector<size_t> explained;
      std::copy_if(wrong.begin(), wrong.end(), std::back_inserter(explained),
                   [&](size_t i) { return mistake.explains(laneOf(i), results[i]); });
      if (explained.size() <= most.size()) continue;
      most = std::move(explained);
      diagnosis = mistake.description;
      if (most.size() == wrong.size()) break;
    }
    if (most.empty()) {
      findings.push_back(report("breaks its rule", wrong, results));
      break;
    }
    findings.push_back(report(diagnosis, most, results));
    std::erase_if(wrong, [&](size_t i) { return std::binary_search(most.begin(), most.end(), i); });
  }
  return findings;
}

Finding Judge::report(const std::string& diagnosis, const std::vector<size_t>& wrong,
                      const std::vector<uint64_t>& results) const {
  const Type& type = signature_.result;
  std::string message =
      fmt::format("{} {}: {} of {} results\n  rule: {} ({})", function_, diagnosis, wrong.size(),
                  wanted_.size(), rule_.statement, rule_.source);
  const size_t shown = std::min(wrong.size(), kWrongResultsShown);
  for (size_t example = 0; example < shown; ++example) {
    const size_t i = wrong[example * wrong.size() / shown];
    message += fmt::format("\n  {} gave {} [{:#x}], expected {}", describeCall(laneOf(i)),
                           describeValue(type, valueOf(type, results[i])), results[i],
                           describeWanted(type, wanted_[i]));
  }
  return {message, operandText(laneOf(wrong.front()))};
}

std::optional<std::vector<uint64_t>> parseOperands(const Signature& signature,
                                                   std::string_view text) {
  std::vector<uint64_t> operands;
  for (int position = 0; position < signature.arity; ++position) {
    const Type& type = signature.arguments[position];
    for (int lane = 0; lane < type.lanes; ++lane) {
      const std::string_view prefix = operands.empty() ? "0x" : ",0x";
      if (!text.starts_with(prefix)) return std::nullopt;
      text.remove_prefix(prefix.size());
      uint64_t pattern = 0;
      const auto [end, error] =
          std::from_chars(text.data(), text.data() + text.size(), pattern, 16);
      const uint64_t largest = type.kind == Kind::Boolean ? 1 : lowBits(type.bits);
      if (error != std::errc{} || pattern > largest) return std::nullopt;
      operands.push_back(pattern);
      text.remove_prefix(end - text.data());
    }
  }
  if (!text.empty()) return std::nullopt;
  return operands;
}

}  // namespace hip_cts::exact
