#include "oracle/math/bound.hh"

#include <stdexcept>

namespace hip_cts::math {
namespace {

bool isComplete(const Bound& bound) {
  return bound.count > 0 && bound.pieces[bound.count - 1].applies == Applies::Everywhere;
}

void extend(Bound& bound, const Bound& more, Unit unit, const char* source) {
  for (int i = 0; i < more.count && !isComplete(bound); ++i) {
    if (bound.count == Bound::kMaxPieces) throw std::length_error("a bound has too many pieces");
    Piece& piece = bound.pieces[bound.count++] = more.pieces[i];
    if (piece.bare) piece.tolerance.unit = unit;
    if (*piece.tolerance.source == '\0') piece.tolerance.source = source;
  }
}

}  // namespace

Bound boundFor(Profile profile, const Promises& promises) {
  Bound bound;
  if (profile == Profile::OpenCl) extend(bound, promises.opencl, Unit::Ulps, kOpenCl);
  if (profile == Profile::Ocml) extend(bound, promises.ocml, Unit::Ulps, kOcml);
  extend(bound, promises.cuda, Unit::Steps, kCuda);
  if (profile != Profile::Ocml) extend(bound, promises.ocml, Unit::Ulps, kOcml);
  extend(bound, promises.otherwise, Unit::Steps, "");
  extend(bound, kCorrectlyRounded, Unit::Steps, "");
  return bound;
}

}  // namespace hip_cts::math
