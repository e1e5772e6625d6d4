#include "plot.hh"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace hip_cts::report {
namespace {

constexpr double kLeft = 34;
constexpr double kRight = 294;
constexpr double kTop = 8;
constexpr double kBottom = 98;

}  // namespace

std::string errorPlot(const Measurement& measurement) {
  const Points& points = measurement.errorByBinade;
  const auto [first, last] = std::ranges::minmax(points, {}, &Points::value_type::first);
  const double worst = std::ranges::max(points, {}, &Points::value_type::second).second;
  const double stated = std::strtod(measurement.bound.c_str(), nullptr);
  const double bound = std::isfinite(stated) ? stated : 0;
  // Errors far beyond the bound sit on the top edge, so that the rest stays readable.
  const double top = bound > 0 ? std::clamp(worst, bound, 4 * bound) : std::clamp(worst, 1.0, 1e9);
  const auto xOf = [span = std::max(last.first - first.first, 1.0), low = first.first](double x) {
    return kLeft + (x - low) / span * (kRight - kLeft);
  };
  const auto yOf = [&](double error) {
    return kBottom - std::min(error / top, 1.0) * (kBottom - kTop);
  };

  std::string within;
  std::string beyond;
  for (const auto& [binade, error] : points) {
    (bound > 0 && error > bound ? beyond : within) +=
        fmt::format("M{:.0f} {:.0f}h0", xOf(binade), yOf(error));
  }
  return fmt::format(
      R"(<svg viewBox="0 0 300 114" role="img" aria-label="error against magnitude">)"
      R"(<path class="axis" d="M{0} {1}V{2}H{3}"/><path class="bound" d="M{0} {4:.0f}H{3}"/>)"
      R"(<path class="dots" d="{5}"/><path class="dots beyond" d="{6}"/>)"
      R"(<text x="30" y="12" text-anchor="end">{7:.3g}</text><text x="30" y="{2}" text-anchor="end">0</text>)"
      R"(<text x="{0}" y="111">2^{8:.6g}</text><text x="164" y="111" text-anchor="middle">|x|</text>)"
      R"(<text x="{3}" y="111" text-anchor="end">2^{9:.6g}</text></svg>)",
      kLeft, kTop, kBottom, kRight, yOf(bound), within, beyond, top, first.first, last.first);
}

}  // namespace hip_cts::report
