// Rows for the operators, constructors and casts of any numeric class.
#pragma once

#include "exact/table.hh"

namespace hip_cts::exact {

// A subcase's name cannot hold a slash.
template <typename T, Sides kSides>
HIP_CTS_THIS_SIDE void arithmeticOperators(auto& table) {
  HIP_CTS_EXPRESSION(kSides, "a + b", T(T, T), sum(), [](auto a, auto b) { return a + b; });
  HIP_CTS_EXPRESSION(kSides, "a - b", T(T, T), difference(), [](auto a, auto b) { return a - b; });
  HIP_CTS_EXPRESSION(kSides, "a * b", T(T, T), product(), [](auto a, auto b) { return a * b; });
  HIP_CTS_EXPRESSION(kSides, "a over b", T(T, T), quotient(), [](auto a, auto b) { return a / b; });
  HIP_CTS_EXPRESSION(kSides, "a += b", T(T, T), sum(), [](auto a, auto b) { return a += b; });
  HIP_CTS_EXPRESSION(kSides, "a -= b", T(T, T), difference(),
                     [](auto a, auto b) { return a -= b; });
  HIP_CTS_EXPRESSION(kSides, "a *= b", T(T, T), product(), [](auto a, auto b) { return a *= b; });
  HIP_CTS_EXPRESSION(kSides, "a over= b", T(T, T), quotient(),
                     [](auto a, auto b) { return a /= b; });
  HIP_CTS_EXPRESSION(kSides, "+a", T(T), unchanged(), [](auto a) { return +a; });
  HIP_CTS_EXPRESSION(kSides, "-a", T(T), negated(), [](auto a) { return -a; });
  HIP_CTS_EXPRESSION(kSides, "++a", T(T), incremented(1), [](auto a) { return ++a; });
  HIP_CTS_EXPRESSION(kSides, "--a", T(T), incremented(-1), [](auto a) { return --a; });
  HIP_CTS_EXPRESSION(kSides, "a++", T(T), unchanged(), [](auto a) { return a++; });
  HIP_CTS_EXPRESSION(kSides, "a--", T(T), unchanged(), [](auto a) { return a--; });
  HIP_CTS_EXPRESSION(kSides, "a after a++", T(T), incremented(1), [](auto a) { return a++, a; });
  HIP_CTS_EXPRESSION(kSides, "a after a--", T(T), incremented(-1), [](auto a) { return a--, a; });
}

template <typename T, Sides kSides>
HIP_CTS_THIS_SIDE void comparisonOperators(auto& table) {
  using Form = bool(T, T);
  HIP_CTS_EXPRESSION(kSides, "a == b", Form, holds(kEqual), [](auto a, auto b) { return a == b; });
  HIP_CTS_EXPRESSION(kSides, "a != b", Form, holds(kLess | kGreater | kUnordered),
                     [](auto a, auto b) { return a != b; });
  HIP_CTS_EXPRESSION(kSides, "a < b", Form, holds(kLess), [](auto a, auto b) { return a < b; });
  HIP_CTS_EXPRESSION(kSides, "a > b", Form, holds(kGreater), [](auto a, auto b) { return a > b; });
  HIP_CTS_EXPRESSION(kSides, "a <= b", Form, holds(kLess | kEqual),
                     [](auto a, auto b) { return a <= b; });
  HIP_CTS_EXPRESSION(kSides, "a >= b", Form, holds(kGreater | kEqual),
                     [](auto a, auto b) { return a >= b; });
}

template <typename To>
struct Cast {
  HIP_CTS_THIS_SIDE auto operator()(auto value) const { return static_cast<To>(value); }
};

template <typename To>
struct Assign {
  HIP_CTS_THIS_SIDE auto operator()(auto value) const {
    To target;
    target = value;
    return target;
  }
};

template <typename T, Sides kSides, typename... Sources>
HIP_CTS_THIS_SIDE void constructors(auto& table) {
  (HIP_CTS_EXPRESSION(kSides, "constructor", T(Sources), converted(), Cast<T>{}), ...);
}

template <typename T, Sides kSides, typename... Sources>
HIP_CTS_THIS_SIDE void assignments(auto& table) {
  (HIP_CTS_EXPRESSION(kSides, "assignment", T(Sources), converted(), Assign<T>{}), ...);
}

// C++ leaves a cast that is out of range undefined.
template <typename T, Sides kSides, typename... Targets>
HIP_CTS_THIS_SIDE void casts(auto& table) {
  (HIP_CTS_EXPRESSION(kSides, "cast", Targets(T), converted(kTowardZero), Cast<Targets>{}), ...);
}

}  // namespace hip_cts::exact
