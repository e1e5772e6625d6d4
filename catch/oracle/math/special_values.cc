#include "oracle/math/special_values.hh"

#include <algorithm>
#include <numbers>

namespace hip_cts::math {

std::vector<double> neighbours(const Format& format, double centre, int reach) {
  const int64_t middle = ordinal(format, rounded(format, centre));
  std::vector<double> values;
  for (int step = -reach; step <= reach; ++step) {
    values.push_back(fromOrdinal(format, middle + step));
  }
  return values;
}

std::vector<double> specialValues(const Format& format, Variety variety) {
  std::vector<double> magnitudes = {0, 1, format.max, kInfinity};
  const auto add = [&](const std::vector<double>& more) {
    magnitudes.insert(magnitudes.end(), more.begin(), more.end());
  };
  if (variety >= Variety::Limits) {
    add({minSubnormal(format), minNormal(format), 0.5, 3, 1 + scaled(1, -format.fractionBits)});
  }
  if (variety == Variety::Full) {
    const double firstWhole = scaled(1, format.fractionBits);  // No fractions from here on.
    add({0.1, 0.25, 0.75, 1.5, 2, 2.5, 3.5, 4, 10, 100, std::numbers::pi, std::numbers::pi / 2});
    add({3 * minSubnormal(format), std::sqrt(minNormal(format)), std::sqrt(format.max) * 1.25,
         format.max / 2, 1 / firstWhole, firstWhole - 1.5});
    for (const double edge : {minNormal(format), 0.5, 1.0, firstWhole, 2 * firstWhole, 0x1p31,
                              0x1p32, 0x1p63, 0x1p64}) {
      add(neighbours(format, edge, 1));
    }
  }

  for (double& magnitude : magnitudes) magnitude = rounded(format, magnitude);
  std::sort(magnitudes.begin(), magnitudes.end());
  magnitudes.erase(std::unique(magnitudes.begin(), magnitudes.end()), magnitudes.end());

  std::vector<double> values;
  for (const double magnitude : magnitudes) {
    for (const double value : {magnitude, -magnitude}) {
      if (identical(decode(format, encode(format, value)), value)) values.push_back(value);
    }
  }
  values.push_back(kNan);
  return values;
}

}  // namespace hip_cts::math
