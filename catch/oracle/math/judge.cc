#include "oracle/math/judge.hh"

#include <fmt/core.h>

namespace hip_cts::math {

const char* describe(Unit unit) {
  switch (unit) {
    case Unit::Ulps:
      return "ULP";
    case Unit::Steps:
      return "steps";
    case Unit::Absolute:
      return "absolute";
    case Unit::Relative:
      return "relative";
    case Unit::None:
      break;
  }
  return "unspecified";
}

const char* describe(Fault fault) {
  switch (fault) {
    case Fault::MissingNan:
      return "must be NaN";
    case Fault::UnexpectedNan:
      return "must not be NaN";
    case Fault::MissingInfinity:
      return "must be the exact infinity";
    case Fault::MissingZero:
      return "must be zero";
    case Fault::ZeroSign:
      return "has the wrong sign of zero";
    case Fault::SpecialValue:
      return "must be exact";
    case Fault::None:
      break;
  }
  return "is outside its bound";
}

std::string describe(const Tolerance& tolerance) {
  return fmt::format("{:.4g} {} ({})", tolerance.limit, describe(tolerance.unit), tolerance.source);
}

}  // namespace hip_cts::math
