// Error bounds that vary with an argument, and the choice between their sources.
#pragma once

#include "oracle/math/arguments.hh"
#include "oracle/math/judge.hh"
#include "oracle/math/profile.hh"

namespace hip_cts::math {

enum class Applies { Everywhere, ByValue, ByMagnitude };

// A tolerance, and the values of the key argument that it holds for.
struct Piece {
  constexpr Piece() = default;
  // A bare number takes its unit and source from the profile that it is listed under.
  constexpr Piece(double limit) : tolerance{Unit::None, limit}, bare(true) {}
  constexpr Piece(Tolerance tolerance) : tolerance(tolerance) {}

  Tolerance tolerance;
  bool bare = false;
  Applies applies = Applies::Everywhere;
  Interval range;
  double growth = 0;  // The limit rises by floor(|growth * key|).
};

constexpr Piece where(Interval range, Piece piece, Applies applies = Applies::ByValue) {
  piece.applies = applies;
  piece.range = range;
  return piece;
}

constexpr Piece whereMagnitude(Interval range, Piece piece) {
  return where(range, piece, Applies::ByMagnitude);
}

constexpr Piece growing(Piece piece, double growth) {
  piece.growth = growth;
  return piece;
}

inline constexpr Tolerance kCorrectlyRounded = steps(0, "IEEE 754 and C Annex F");
inline constexpr Tolerance kSpecialValuesOnly = absolute(kInfinity, "C Annex F");
inline constexpr Tolerance kUnspecified{};

// The first piece that applies holds.
struct Bound {
  static constexpr int kMaxPieces = 4;

  constexpr Bound() = default;
  template <typename... More>
  constexpr Bound(Piece first, More... more) : pieces{first, more...}, count(1 + sizeof...(more)) {}
  constexpr Bound(double limit) : Bound(Piece(limit)) {}
  constexpr Bound(Tolerance tolerance) : Bound(Piece(tolerance)) {}

  // The last piece is taken to apply everywhere.
  HIP_CTS_PORTABLE int pieceAt(double key) const {
    int i = 0;
    for (; i < count - 1; ++i) {
      const bool byMagnitude = pieces[i].applies == Applies::ByMagnitude;
      if (pieces[i].range.contains(byMagnitude ? ::fabs(key) : key)) break;
    }
    return i;
  }

  Piece pieces[kMaxPieces];
  int count = 0;
};

HIP_CTS_PORTABLE Tolerance toleranceAt(const Piece& piece, double key) {
  Tolerance tolerance = piece.tolerance;
  if (piece.growth != 0 && isFinite(key)) tolerance.limit += ::floor(::fabs(piece.growth * key));
  return tolerance;
}

// What each source promises for one function.
struct Promises {
  Bound ocml, cuda, opencl;
  Bound otherwise;
};

// The profile's bound. Where it is silent CUDA's holds, then OCML's, then `otherwise`, and
// failing all those the result must be correctly rounded.
Bound boundFor(Profile profile, const Promises& promises);

}  // namespace hip_cts::math
