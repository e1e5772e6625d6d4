// A rule says which results a function may give, one lane at a time.
#pragma once

#include <functional>
#include <optional>
#include <variant>
#include <vector>

#include "oracle/exact/screen.hh"
#include "oracle/math/judge.hh"

namespace hip_cts::exact {

// One lane of one call's result, with the call's operands.
struct Lane {
  const Signature& signature;
  const uint64_t* operands;
  int index;

  const Type& result() const { return signature.result; }
  const Format& format() const { return signature.result.format; }
  const Type& argument(int position = 0) const { return signature.arguments[position]; }

  uint64_t pattern(int position, int lane) const;
  Number at(int position, int lane) const;
  // The matching lane of an argument. A scalar matches every lane.
  Number operator[](int position) const { return at(position, index % argument(position).lanes); }
  double real(int position) const { return static_cast<double>((*this)[position]); }
};

struct Anything {};
struct Pattern {
  uint64_t bits;
};
// Closed, and blind to the sign of zero.
struct Interval {
  Number low;
  Number high;
};
struct Approximation {
  math::Exact exact;
  math::Tolerance tolerance;
};
// A Number asks for that value: with its sign if it is a floating zero, and any NaN for a NaN.
using Wanted = std::variant<Anything, Number, Pattern, Interval, Approximation>;

bool accepts(const Type& type, const Wanted& wanted, uint64_t result);
std::string describeWanted(const Type& type, const Wanted& wanted);

using Model = std::function<Wanted(const Lane&)>;

// A recognisable way to break a rule. It never excuses a result: it names what went wrong, so that
// an expectation can describe one defect and no other.
struct Mistake {
  std::string description;  // Follows the function's name.
  std::function<bool(const Lane&, uint64_t result)> explains;
};

// The mistake of following another model.
Mistake actsAs(std::string description, Model model);

struct Rule {
  std::string statement;
  std::string source;
  Model model;
  std::vector<Mistake> mistakes{};
  std::optional<Screen> screen{};
  // Moves one call's operands into the function's domain.
  std::function<void(const Signature&, uint64_t* operands)> confine{};
};

}  // namespace hip_cts::exact
