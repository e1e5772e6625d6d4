#include "oracle/math/references.hh"

#include <catch2/catch_test_macros.hpp>
#include <catch2/generators/catch_generators.hpp>

#include "oracle/math/hard_cases.hh"
#include "oracle/math/measurement.hh"
#include "oracle/math/special_values.hh"

namespace hip_cts::math {
namespace {

Real exactValue(std::string_view name, double x) { return referenceNamed(name).exact({x}); }

double relativeDifference(const Real& a, const Real& b) { return abs(a / b - 1).toDouble(); }

Plan planToTry(const Reference& reference) {
  const std::string_view name = reference.name;
  const Domain any{-12, 12};
  Domains domains{any, any, any};
  if (name == "jn" || name == "yn") domains = {{3, 3, Type::Int}, any};
  if (name == "ldexp") domains = {any, {-2200, 2200, Type::Int}};
  return {{kDouble, domains, Reach::Everywhere, 7}, kDouble, {}};
}

// The largest distance from MPFR, over samples, hard cases and pairs of special values.
template <typename Estimator>
double worstSeparation(const Reference& reference, uint64_t samples, Estimator estimator) {
  Plan plan = planToTry(reference);
  std::vector<Arguments> inputs;
  for (uint64_t i = 0; i < samples; ++i) inputs.push_back(inputAt(plan.inputs, i * 67));
  if (plan.inputs.domains.arity() == 3) {
    plan.inputs.domains = {plan.inputs.domains.x};
    for (const Arguments& a : listedInputs(plan, reference)) inputs.push_back({a.x, 3});
    for (const double x : specialValues(kDouble, Variety::Limits)) {
      for (const double y : specialValues(kDouble, Variety::Limits)) inputs.push_back({x, y});
    }
  }
  double worst = 0;
  for (const Arguments& a : inputs) {
    const Exact exact = locate(kDouble, reference.exact(a));
    const double distance = separation(kDouble, estimator(a, exact), exact);
    if (!(distance <= worst)) worst = isNan(distance) ? kInfinity : distance;
  }
  return worst;
}

}  // namespace

// Abramowitz and Stegun, Handbook of Mathematical Functions, chapters 7, 9 and 26.
TEST_CASE("Derived references have their published values") {
  const auto [name, x, published] = GENERATE(table<const char*, double, double>({
      {"erfinv", 0.5, 0.4769362762},
      {"erfinv", -0.8427007929497149, -1},
      {"erfcinv", 0.004677734981047266, 2},
      {"erfcx", 1, 0.4275835762},
      {"erfcx", 10, 0.05614099274},
      {"normcdf", 1, 0.8413447461},
      {"normcdf", -5, 2.866515719e-7},
      {"normcdf", -10, 7.619853024e-24},
      {"normcdfinv", 0.975, 1.959963985},
      {"cyl_bessel_i0", 1, 1.266065878},
      {"cyl_bessel_i0", -10, 2815.716628},
      {"cyl_bessel_i0", 100, 1.073751707e42},
      {"cyl_bessel_i1", 1, 0.5651591040},
      {"cyl_bessel_i1", -10, -2670.988304},
      {"cyl_bessel_i1", 100, 1.068369390e42},
      {"sinpi", -2.25, -0.7071067812},
      {"cospi", 1.125, -0.9238795325},
  }));
  CAPTURE(name, x);
  CHECK(relativeDifference(exactValue(name, x), published) < 1e-9);
}

TEST_CASE("Derived references meet their definitions far beyond double precision") {
  constexpr double kClose = 0x1p-68;
  for (const double y : {1e-300, 1e-20, 0.01, 0.3, 0.5, 0.7, 0.999}) {
    CHECK(relativeDifference(Real::of(mpfr_erf, exactValue("erfinv", y)), y) < kClose);
    CHECK(relativeDifference(Real::of(mpfr_erfc, exactValue("erfcinv", y)), y) < kClose);
  }
  for (const double x : {-20.5, -0.3, 1.1, 11.9, 12.1, 37.0}) {
    const Real erfc = Real::of(mpfr_erfc, Real(x));
    CHECK(relativeDifference(exactValue("erfcx", x), erfc * exp(Real(x) * x)) < kClose);
    const Real tail = Real::of(mpfr_erfc, Real(x) / sqrt(Real(2))) / 2;
    CHECK(relativeDifference(exactValue("normcdf", -x), tail) < kClose);
  }
  // Across the change from the power series to the asymptotic one, I0' = I1.
  const double step = 0x1p-47;
  const Real rise = exactValue("cyl_bessel_i0", 40 + step) - exactValue("cyl_bessel_i0", 40 - step);
  CHECK(relativeDifference(rise / (2 * step), exactValue("cyl_bessel_i1", 40)) < 0x1p-48);
}

TEST_CASE("Each double-double screen agrees with MPFR") {
  const wide::Constants constants = wide::computeConstants();
  for (const Reference& reference : references()) {
    if (reference.wide == wide::Function::None) continue;
    CAPTURE(reference.name);
    CHECK(worstSeparation(reference, 2000, [&](const Arguments& a, Exact exact) {
            if (!wide::isOrdinary(reference.wide, a)) return exact;
            return wide::locateScaled(kDouble, wide::evaluate(constants, reference.wide, a));
          }) < 1e-3);
  }
}

TEST_CASE("Each host screen agrees with MPFR") {
  for (const Reference& reference : references()) {
    // Beyond their first zeros the Bessel functions are judged, and screened, by absolute error.
    const bool oscillates = reference.name.size() == 2;
    CAPTURE(reference.name);
    CHECK(worstSeparation(reference, 400, [&](const Arguments& a, Exact exact) {
            const Exact value = estimate(reference, kDouble, a);
            const bool isAbsolute = oscillates && (reference.name[1] == 'n' || std::fabs(a.x) > 12);
            return isAbsolute && std::fabs(value.truncated - exact.truncated) < 1e-15 ? exact
                                                                                      : value;
          }) < (oscillates ? 0.5 : 1.0 / 16));
  }
}

}  // namespace hip_cts::math
