#include "oracle/math/hard_cases.hh"

#include <algorithm>
#include <array>
#include <climits>
#include <functional>
#include <numbers>
#include <numeric>
#include <set>

#include "oracle/math/special_values.hh"

namespace hip_cts::math {
namespace {

using Values = std::vector<double>;

void append(Values& values, const Values& more) {
  values.insert(values.end(), more.begin(), more.end());
}

Values specialArguments(const Inputs& inputs, int k, Variety variety) {
  const auto& [range, type] = inputs.domains[k];
  if (range.low == range.high) return {range.low};
  if (inputs.reach == Reach::Domain) {
    return {rounded(inputs.format, range.low), rounded(inputs.format, range.high)};
  }
  if (type == Type::Real) return specialValues(inputs.format, variety);

  const double precision = inputs.format.fractionBits + 1;
  const double highest = inputs.format.maxExponent;
  Values values = {0, INT_MIN};
  Values magnitudes = {1, 2, 3, precision, highest, highest + precision, 2 * highest, INT_MAX};
  if (type == Type::Long) append(magnitudes, {0x1p32, 0x1p32 + 1, 0x1p62});
  for (const double magnitude : magnitudes) append(values, {magnitude, -magnitude});
  return values;
}

// Appends every combination, with the widest variety given to argument `favoured`.
void combine(const Inputs& inputs, int favoured, std::vector<Arguments>& list) {
  const int arity = inputs.domains.arity();
  const auto valuesOf = [&](int k) {
    const Variety variety = arity == 4                   ? Variety::Classes
                            : arity < 3 && k == favoured ? Variety::Full
                                                         : Variety::Limits;
    return specialArguments(inputs, k, variety);
  };
  const Values xs = valuesOf(0), ys = valuesOf(1), zs = valuesOf(2), ws = valuesOf(3);
  for (const double x : xs) {
    for (const double y : ys) {
      for (const double z : zs) {
        for (const double w : ws) list.push_back({x, y, z, w});
      }
    }
  }
}

Values commonHardCases(const Format& format) {
  // The float and the double that lie closest to a multiple of pi/2 (Muller, Elementary Functions),
  // and twice those, which lie close to a multiple of pi.
  Values centres = {0x1.f37c8ap+95, 0x1.f37c8ap+96, 0x1.6ac5b262ca1ffp+849, 0x1.6ac5b262ca1ffp+850};
  for (int k = 1; k <= 8; ++k) append(centres, {k * std::numbers::pi / 2, k / 4.0, k + 0.5});
  for (int k = 4; k <= 40; k += 3) centres.push_back(std::ldexp(std::numbers::pi, k));
  for (int k = -3; k <= 8; ++k) centres.push_back(std::pow(10, k));
  Values values;
  for (const double centre : centres) {
    append(values, neighbours(format, centre, 1));
    append(values, neighbours(format, -centre, 1));
  }
  return values;
}

// Points at which `kind` changes, found by bisection between those of a coarse grid.
Values boundaries(const Format& format, Interval domain, const std::function<int(double)>& kind) {
  constexpr int kIntervals = 61;
  Values grid = specialValues(format, Variety::Limits);
  std::erase_if(grid, [](double value) { return !isFinite(value); });
  for (int k = 0; k <= kIntervals; ++k) {
    grid.push_back(rounded(format, std::lerp(domain.low, domain.high, 1.0 * k / kIntervals)));
  }
  for (int k = 2; k <= 11; ++k) append(grid, {std::ldexp(1.1875, k), std::ldexp(-1.1875, k)});
  std::ranges::sort(grid);

  Values found;
  for (size_t i = 1; i < grid.size(); ++i) {
    const int64_t end = ordinal(format, grid[i]);
    int64_t low = ordinal(format, grid[i - 1]);
    // Two in a row, such as the start and the end of underflow.
    for (int pass = 0; pass < 2; ++pass) {
      const int start = kind(fromOrdinal(format, low));
      if (start == kind(grid[i])) break;
      int64_t high = end;
      while (low + 1 < high) {
        const int64_t middle = std::midpoint(low, high);
        (kind(fromOrdinal(format, middle)) == start ? low : high) = middle;
      }
      found.push_back(fromOrdinal(format, high));
      low = high;
    }
  }
  return found;
}

// The sign and the class of a result.
int kindOf(const Format& format, double value) {
  if (isNan(value)) return 0;
  const double magnitude = std::fabs(value);
  const int size = magnitude == 0 ? 1 : magnitude < minNormal(format) ? 2 : isFinite(value) ? 3 : 4;
  return isNegative(value) ? -size : size;
}

void addHardCases(const Plan& plan, const Reference& reference, std::vector<Arguments>& list) {
  const Format& format = plan.inputs.format;
  const double order = plan.inputs.domains.x.range.low;
  const auto call = [&](double value) {
    return plan.key == 0 ? Arguments{value} : Arguments{order, value};
  };
  const auto kind = [&](double value) {
    return kindOf(plan.result, rounded(plan.result, estimate(reference, plan.result, call(value))));
  };

  Values values = commonHardCases(format);
  for (const double boundary : boundaries(format, plan.inputs.domains[plan.key].range, kind)) {
    append(values, neighbours(format, boundary, 2));
    for (const double factor : {1 - 0x1p-15, 1 + 0x1p-15}) {
      values.push_back(rounded(format, boundary * factor));
    }
  }
  for (const double value : values) list.push_back(call(value));
}

}  // namespace

std::vector<Arguments> listedInputs(const Plan& plan, const Reference& reference) {
  const Domains& domains = plan.inputs.domains;
  const int arity = domains.arity();
  const bool hasOneVariable = arity == 1 || domains.x.range.low == domains.x.range.high;

  std::vector<Arguments> list;
  combine(plan.inputs, plan.key, list);
  if (arity == 2 && !hasOneVariable) combine(plan.inputs, 1 - plan.key, list);
  if (hasOneVariable && plan.inputs.reach != Reach::Domain) addHardCases(plan, reference, list);

  const auto bits = [](const Arguments& a) { return bitCast<std::array<uint64_t, kMaxArity>>(a); };
  std::set<std::array<uint64_t, kMaxArity>> seen;
  std::erase_if(list, [&](const Arguments& a) { return !seen.insert(bits(a)).second; });
  return list;
}

}  // namespace hip_cts::math
