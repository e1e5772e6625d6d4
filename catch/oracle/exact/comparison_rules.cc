#include "oracle/exact/rules.hh"

namespace hip_cts::exact {
namespace {

Number truth(bool value) { return value ? 1 : 0; }

bool related(Number a, Number b, Relations relations) {
  const Relations relation = a < b ? kLess : a > b ? kGreater : a == b ? kEqual : kUnordered;
  return (relations & relation) != 0;
}

enum class Needs { BothLanes, EitherLane };

Model comparisonModel(Relations relations, Needs needs) {
  return [=](const Lane& x) -> Number {
    if (x.result().lanes == x.argument().lanes) return truth(related(x[0], x[1], relations));
    const bool low = related(x.at(0, 0), x.at(1, 0), relations);
    const bool high = related(x.at(0, 1), x.at(1, 1), relations);
    if (x.result().kind == Kind::Unsigned) return truth(low) * 0xffff + truth(high) * 0xffff0000;
    return truth(needs == Needs::BothLanes ? low && high : low || high);
  };
}

std::string describeRelations(Relations relations) {
  std::string text;
  for (const auto& [relation, name] :
       {std::pair{kLess, "less"}, std::pair{kEqual, "equal"}, std::pair{kGreater, "greater"},
        std::pair{kUnordered, "unordered"}}) {
    if ((relations & relation) != 0) text += std::string(text.empty() ? "" : " or ") + name;
  }
  return text;
}

Mistake highLaneAlwaysTrue() {
  return {"is always true in the high lane", [](const Lane& x, uint64_t result) {
            return x.index == 1 && valueOf(x.result(), result) == 1;
          }};
}

Rule classification(const std::string& what, Number (*model)(const Lane&)) {
  return {what,
          kCudaMathApi,
          model,
          {highLaneAlwaysTrue(),
           actsAs("gives -1 for true", [=](const Lane& x) { return -model(x); })}};
}

// `sign` is 1 for the larger operand and -1 for the smaller.
Rule extremum(const std::string& which, int sign, OnNan onNan) {
  const auto model = [=](const Lane& x) -> Number {
    const Number a = x[0];
    const Number b = x[1];
    if (std::isnan(a) || std::isnan(b)) return onNan == OnNan::Nan ? NAN : std::isnan(a) ? b : a;
    if (a == b) return std::copysign(1, a) == sign ? a : b;
    return sign * a > sign * b ? a : b;
  };
  const auto anyZero = [](const Lane& x, uint64_t result) {
    return x[0] == 0 && x[1] == 0 && valueOf(x.result(), result) == 0;
  };
  const auto firstNan = [](const Lane& x, uint64_t result) {
    return std::isnan(x[0]) && std::isnan(valueOf(x.result(), result));
  };
  return {"the " + which + " operand, with -0 below +0; a NaN gives " +
              (onNan == OnNan::Nan ? "NaN" : "the other operand"),
          kCudaMathApi,
          model,
          {{"does not order -0 below +0", anyZero}, {"returns a first operand of NaN", firstNan}}};
}

}  // namespace

Rule holds(Relations relations) {
  const Relations otherForNan = relations ^ kUnordered;
  const auto lowAgainstBoth = [=](const Lane& x, uint64_t result) {
    if (x.result().lanes == x.argument().lanes) return false;
    return result == truth(related(x.at(0, 0), x.at(1, 0), relations) &&
                           related(x.at(0, 0), x.at(1, 1), relations));
  };
  return {
      "true where the operands are " + describeRelations(relations) +
          "; one answer for a pair needs both lanes",
      kCudaMathApi,
      comparisonModel(relations, Needs::BothLanes),
      {actsAs("gives the opposite answer for NaN", comparisonModel(otherForNan, Needs::BothLanes)),
       actsAs("is true when only one lane holds", comparisonModel(relations, Needs::EitherLane)),
       actsAs("is true when either lane holds or has a NaN",
              comparisonModel(otherForNan, Needs::EitherLane)),
       highLaneAlwaysTrue(),
       {"compares the low lane on the left with both lanes on the right", lowAgainstBoth}}};
}

Rule isNan() {
  return classification("1 for NaN", [](const Lane& x) { return truth(std::isnan(x[0])); });
}

Rule isZero() {
  return classification("1 for either zero", [](const Lane& x) { return truth(x[0] == 0); });
}

Rule isInfinite() {
  Rule rule = classification("1 for infinity; an int is -1 for -infinity", [](const Lane& x) {
    const bool isSigned = x.result().kind == Kind::Signed;
    return truth(std::isinf(x[0])) * (isSigned && x[0] < 0 ? -1 : 1);
  });
  rule.mistakes.insert(rule.mistakes.begin(), actsAs("gives 1 for -infinity", [](const Lane& x) {
                         return truth(std::isinf(x[0]));
                       }));
  return rule;
}

Rule larger(OnNan onNan) { return extremum("larger", 1, onNan); }
Rule smaller(OnNan onNan) { return extremum("smaller", -1, onNan); }

Rule complexInequality() {
  return {"true where either part differs", "C Annex G",
          comparisonModel(kLess | kGreater | kUnordered, Needs::EitherLane)};
}

}  // namespace hip_cts::exact
