#include "oracle/math/findings.hh"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>
#include <sstream>
#include <stdexcept>

namespace hip_cts::math {
namespace {

constexpr size_t kExamplesShown = 3;

using Group = std::vector<const Judged*>;

std::string valueText(Type type, double value) {
  return type == Type::Real ? hexFloat(value) : fmt::format("{:.0f}", value);
}

// What an expectation's symptom can name. Of three arguments or more, signs are left out.
std::string classText(const Plan& plan, Type type, double value) {
  if (isNan(value)) return "NaN";
  const bool isSigned = plan.inputs.domains.arity() < 3;
  const std::string sign = !isSigned ? "" : isNegative(value) ? "-" : "+";
  if (type != Type::Real) return value == 0 ? "0" : sign + "integer";
  if (value == 0) return sign + "0";
  if (!isFinite(value)) return sign + "inf";
  return sign + (std::fabs(value) < minNormal(plan.inputs.format) ? "subnormal" : "normal");
}

template <typename Text>
std::string joinArguments(const Domains& domains, const Arguments& arguments, Text text) {
  std::string list;
  for (int k = 0; k < domains.arity(); ++k) {
    list += (k == 0 ? "" : ",") + text(domains[k].type, arguments[k]);
  }
  return list;
}

std::string exampleText(const std::string& function, const Plan& plan, const Judged& judged) {
  const Type type = plan.integerResult ? Type::Long : Type::Real;
  const double right = isNan(judged.exact.truncated) ? kNan : rounded(plan.result, judged.exact);
  std::string text = fmt::format("\n  {}({}) = {}, expected {}", function,
                                 inputText(plan.inputs.domains, judged.arguments),
                                 valueText(type, judged.result), valueText(type, right));
  if (judged.verdict.fault != Fault::None) return text;
  return text + fmt::format(": {:.6g} {}", judged.verdict.error, describe(judged.tolerance.unit));
}

// A NaN where a number is due, at finite arguments, is an error without limit. As such it can be
// confined to a range by an expectation.
bool isInaccuracy(const Judged& judged) {
  const Arguments& a = judged.arguments;
  const bool ordinary = isFinite(a.x) && isFinite(a.y) && isFinite(a.z) && isFinite(a.w) &&
                        isFinite(judged.exact.truncated);
  return judged.verdict.fault == Fault::None ||
         (judged.verdict.fault == Fault::UnexpectedNan && ordinary);
}

double errorOf(const Judged* judged) {
  return judged->verdict.fault == Fault::None ? judged->verdict.error : kInfinity;
}

Failure failureOf(const std::string& heading, const std::string& function, const Plan& plan,
                  const Group& group) {
  Failure failure{heading, inputText(plan.inputs.domains, group.front()->arguments)};
  for (size_t i = 0; i < std::min(group.size(), kExamplesShown); ++i) {
    failure.message += exampleText(function, plan, *group[i]);
  }
  return failure;
}

Failure inaccuracyOf(const std::string& function, const Plan& plan, const Measurement& measurement,
                     Group group) {
  std::ranges::stable_sort(group, std::greater{}, errorOf);
  const Judged& worst = *group.front();
  Failure failure = failureOf(function + " is outside its bound of " + describe(worst.tolerance),
                              function, plan, group);
  const auto [lowest, highest] = std::ranges::minmax(
      group, {}, [&](const Judged* judged) { return judged->arguments[plan.key]; });
  failure.message +=
      fmt::format("\n  MPFR confirmed {} such inputs, from {} to {}.", group.size(),
                  hexFloat(lowest->arguments[plan.key]), hexFloat(highest->arguments[plan.key]));
  if (measurement.screened != 0) {
    failure.message += fmt::format(" In all, the screen rejected {} of {}.", measurement.rejected,
                                   measurement.screened);
  }
  failure.inaccuracy = {{}, errorOf(&worst)};
  for (int k = 0; k < plan.inputs.domains.arity(); ++k) {
    failure.inaccuracy->arguments.push_back(worst.arguments[k]);
  }
  return failure;
}

bool isInteger(Type type, double value) {
  const double limit = type == Type::Int ? 0x1p31 : 0x1p63;
  return value == std::trunc(value) && value >= -limit && value < limit;
}

}  // namespace

std::string inputText(const Domains& domains, const Arguments& arguments) {
  return joinArguments(domains, arguments, valueText);
}

Arguments parseInput(const Inputs& inputs, const std::string& text) {
  const auto refusal = [&](const std::string& why) {
    return std::invalid_argument(fmt::format("--input \"{}\": {}", text, why));
  };
  const int arity = inputs.domains.arity();
  if (std::ranges::count(text, ',') != arity - 1) {
    throw refusal(fmt::format("this function takes {} argument(s), between commas", arity));
  }
  double values[kMaxArity] = {};
  std::istringstream list(text);
  for (int k = 0; k < arity; ++k) {
    std::string word;
    std::getline(list, word, ',');
    char* end = nullptr;
    values[k] = std::strtod(word.c_str(), &end);
    if (word.empty() || *end != '\0') throw refusal(fmt::format("\"{}\" is not a number", word));
    const Type type = inputs.domains[k].type;
    // A decimal is rounded, as a literal in a program would be.
    if (type == Type::Real) {
      values[k] = rounded(inputs.format, values[k]);
    } else if (!isInteger(type, values[k])) {
      throw refusal(fmt::format("{} is not an integer of the argument's type", word));
    }
  }
  return {values[0], values[1], values[2], values[3]};
}

std::vector<Failure> failuresOf(const std::string& function, const Plan& plan,
                                const Measurement& measurement) {
  std::map<int, Group> inaccuracies;
  std::map<std::string, Group> faults;
  std::set<std::string> seen;
  for (const Judged& judged : measurement.judged) {
    if (judged.verdict.accepted) continue;
    if (!seen.insert(inputText(plan.inputs.domains, judged.arguments)).second) continue;
    if (isInaccuracy(judged)) {
      inaccuracies[judged.region].push_back(&judged);
      continue;
    }
    const std::string classes =
        joinArguments(plan.inputs.domains, judged.arguments,
                      [&](Type type, double value) { return classText(plan, type, value); });
    const char* fault = describe(judged.verdict.fault);
    faults[fmt::format("{} {} at ({})", function, fault, classes)].push_back(&judged);
  }

  std::vector<Failure> failures;
  for (const auto& [region, group] : inaccuracies) {
    failures.push_back(inaccuracyOf(function, plan, measurement, group));
  }
  for (const auto& [heading, group] : faults) {
    failures.push_back(failureOf(heading, function, plan, group));
  }
  for (const Doubt& doubt : measurement.doubts) {
    // No --input: only the whole sweep shows it.
    failures.push_back({"the sweep of " + function + " cannot be trusted: " + doubt.reason +
                        (doubt.hasExample ? exampleText(function, plan, doubt.example) : "")});
  }
  return failures;
}

Figures figuresOf(const Plan& plan, const Measurement& measurement) {
  const auto ulpsOf = [&](const Judged& judged) {
    const bool counts = judged.tolerance.unit == Unit::Ulps || judged.tolerance.unit == Unit::Steps;
    const bool flushed = judged.tolerance.mayFlush && judged.result == 0;
    return counts && !flushed && isFinite(judged.exact.truncated)
               ? ulpError(plan.result, judged.result, judged.exact)
               : 0;
  };
  const auto rank = [&](const Judged& judged) {
    const double share =
        judged.verdict.error == 0 ? 0 : judged.verdict.error / judged.tolerance.limit;
    return std::tuple(share, judged.verdict.error, ulpsOf(judged), -judged.arguments[plan.key]);
  };
  Group bounded;
  for (const Judged& judged : measurement.judged) {
    if (judged.tolerance.unit != Unit::None && isFinite(judged.tolerance.limit) &&
        judged.verdict.fault == Fault::None && isFinite(judged.arguments[plan.key])) {
      bounded.push_back(&judged);
    }
  }

  Figures figures;
  for (const Judged* judged : bounded) {
    if (figures.nearestToBound == nullptr || rank(*judged) > rank(*figures.nearestToBound)) {
      figures.nearestToBound = judged;
    }
    figures.ulpError = std::max(figures.ulpError, ulpsOf(*judged));
  }
  std::map<int, std::pair<double, double>> worstOfBin;
  for (const Judged* judged : bounded) {
    const double key = judged->arguments[plan.key];
    if (key == 0 || judged->tolerance.unit != figures.nearestToBound->tolerance.unit) continue;
    auto& worst = worstOfBin.try_emplace(magnitudeBin(key), std::ilogb(key), 0).first->second;
    worst.second = std::max(worst.second, judged->verdict.error);
  }
  for (const auto& [bin, point] : worstOfBin) figures.errorByBinade.push_back(point);
  return figures;
}

}  // namespace hip_cts::math
