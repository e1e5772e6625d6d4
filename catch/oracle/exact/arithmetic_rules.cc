#include "oracle/exact/rules.hh"
#include "oracle/math/real.hh"

namespace hip_cts::exact {
namespace {

using math::Real;

// IEEE 754 makes an exact zero from opposite terms -0 when rounding down, and +0 otherwise.
Real multiplyAdd(double a, double b, double c, Rounding rounding) {
  if (rounding == kDown) return -Real::of(mpfr_fma, Real(-a), Real(b), Real(-c));
  return Real::of(mpfr_fma, Real(a), Real(b), Real(c));
}

using Operation = Real (*)(const Lane&, Rounding);

Model roundedModel(Operation operation, Rounding rounding) {
  return [=](const Lane& x) {
    return Number{math::rounded(x.format(), operation(x, rounding), rounding)};
  };
}

Rule correctlyRounded(const std::string& what, Rounding rounding, Operation operation) {
  const auto throughFloat = [=](const Lane& x) {
    return Number{math::rounded(x.format(), math::rounded(math::kFloat, operation(x, kNearest)))};
  };
  Rule rule{what + ", rounded " + describeRounding(rounding), kIeee754,
            roundedModel(operation, rounding)};
  rule.mistakes = {actsAs("rounds to nearest instead", roundedModel(operation, kNearest)),
                   actsAs("rounds twice, through float", throughFloat)};
  return rule;
}

Rule correctlyRoundedUnary(const std::string& what, Screen screen, Operation operation) {
  Rule rule = correctlyRounded(what, screen.rounding, operation);
  rule.screen = screen;
  const auto flushed = [model = rule.model](const Lane& x) {
    const uint64_t zero = math::encode(x.argument().format, std::copysign(0.0, x.real(0)));
    const uint64_t zeros[] = {zero, zero};
    const bool subnormal = std::fabs(x.real(0)) < math::minNormal(x.argument().format);
    return model(subnormal ? Lane{x.signature, zeros, x.index} : x);
  };
  rule.mistakes.push_back(actsAs("flushes a subnormal operand to zero", flushed));
  rule.mistakes.push_back(actsAs("is only accurate to 1 ULP", [=](const Lane& x) {
    return Approximation{math::locate(x.format(), operation(x, kNearest)), math::ulps(1)};
  }));
  return rule;
}

// Where the other rule asks for a value, asks for `limit` of it instead.
Rule limited(Rule rule, const std::string& range, Wanted (*limit)(double)) {
  const Model unlimited = rule.model;
  rule.statement += ", then " + range;
  rule.source = kCudaMathApi;
  rule.model = [=](const Lane& x) {
    return limit(static_cast<double>(std::get<Number>(unlimited(x))));
  };
  rule.mistakes = {{"passes NaN through", [=](const Lane& x, uint64_t result) {
                      return std::isnan(valueOf(x.result(), result)) &&
                             accepts(x.result(), unlimited(x), result);
                    }}};
  return rule;
}

}  // namespace

std::string describeRounding(Rounding rounding) {
  if (rounding == kNearest) return "to nearest even";
  if (rounding == kTowardZero) return "toward zero";
  return rounding == kUp ? "up" : "down";
}

Rule sum(Rounding rounding) {
  return correctlyRounded("a + b", rounding, [](const Lane& x, Rounding mode) {
    return multiplyAdd(x.real(0), 1, x.real(1), mode);
  });
}

Rule difference(Rounding rounding) {
  return correctlyRounded("a - b", rounding, [](const Lane& x, Rounding mode) {
    return multiplyAdd(x.real(0), 1, -x.real(1), mode);
  });
}

Rule product(Rounding rounding) {
  return correctlyRounded("a * b", rounding,
                          [](const Lane& x, Rounding) { return Real(x.real(0)) * x.real(1); });
}

Rule quotient(Rounding rounding) {
  return correctlyRounded("a / b", rounding,
                          [](const Lane& x, Rounding) { return Real(x.real(0)) / x.real(1); });
}

Rule fusedMultiplyAdd(Rounding rounding) {
  return correctlyRounded("a * b + c", rounding, [](const Lane& x, Rounding mode) {
    return multiplyAdd(x.real(0), x.real(1), x.real(2), mode);
  });
}

Rule reciprocal(Rounding rounding) {
  Rule rule = correctlyRoundedUnary("1 / a", {Screened::Reciprocal, rounding},
                                    [](const Lane& x, Rounding) { return Real(1) / x.real(0); });
  rule.mistakes.push_back(actsAs("takes its operand's bits for an integer", [](const Lane& x) {
    const double integer = math::rounded(x.format(), static_cast<double>(x.pattern(0, x.index)));
    return Number{math::rounded(x.format(), 1 / integer)};
  }));
  return rule;
}

Rule squareRoot(Rounding rounding) {
  return correctlyRoundedUnary("sqrt(a)", {Screened::SquareRoot, rounding},
                               [](const Lane& x, Rounding) { return sqrt(Real(x.real(0))); });
}

Rule reciprocalSquareRoot() {
  return correctlyRoundedUnary(
      "1 / sqrt(a)", {Screened::ReciprocalSquareRoot}, [](const Lane& x, Rounding) {
        // MPFR ignores the sign of zero here.
        return x[0] == 0 ? Real(1 / x.real(0)) : Real::of(mpfr_rec_sqrt, Real(x.real(0)));
      });
}

Rule roundedProductThenSum() {
  const auto model = [](const Lane& x) {
    const double rounded = math::rounded(x.format(), Real(x.real(0)) * x.real(1));
    return Number{math::rounded(x.format(), Real(rounded) + x.real(2))};
  };
  return {"a * b and the sum are each rounded, and never fused",
          kCudaMathApi,
          model,
          {actsAs("is fused into one multiply-add", fusedMultiplyAdd().model)}};
}

// For 16-bit types, where rounding to double first changes nothing.
Rule incremented(int step) {
  return {"a + " + std::to_string(step) + ", rounded to nearest even", kIeee754,
          [=](const Lane& x) { return Number{math::rounded(x.format(), x.real(0) + step)}; }};
}

Rule unchanged() {
  return {"the operand's value", kIeee754, [](const Lane& x) { return x[0]; }};
}

Rule negated() {
  return {"the operand with the other sign", kIeee754, [](const Lane& x) { return -x[0]; }};
}

Rule magnitude() {
  return {"the operand without its sign", kIeee754, [](const Lane& x) { return std::fabs(x[0]); }};
}

Rule integral(Rounding rounding) {
  return {"rounded " + describeRounding(rounding) + " to an integer", kIeee754,
          [=](const Lane& x) { return Number{roundedToInteger(x.real(0), rounding)}; }};
}

// The reference does not say which zero a -0 becomes.
Rule saturated(Rule rule) {
  return limited(std::move(rule), "clamped to [0, 1], with +0 for NaN", [](double value) -> Wanted {
    if (math::identical(value, -0.0)) return Interval{0, 0};
    return Number{value > 0 ? std::fmin(value, 1) : 0};
  });
}

Rule rectified(Rule rule) {
  return limited(std::move(rule), "0 if negative", [](double value) -> Wanted {
    if (value <= 0) return Interval{0, 0};
    return Number{value};
  });
}

}  // namespace hip_cts::exact
