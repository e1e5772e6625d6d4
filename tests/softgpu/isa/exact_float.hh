#pragma once

#include <cstdint>

// The macros would not see through the conversion from Real.
#define MPFR_USE_NO_MACRO
#include <mpfr.h>

#include <functional>

namespace softgpu::isa::test {

// An IEEE binary format, and how the tests' instructions name it.
struct BinaryFormat {
  const char* name;
  int width, fractionBits;

  int bias() const { return (1 << (width - fractionBits - 2)) - 1; }
  uint64_t sign() const { return uint64_t{1} << (width - 1); }
  uint64_t magnitude(uint64_t bits) const { return bits & (sign() - 1); }
  uint64_t infinity() const { return sign() - (uint64_t{1} << fractionBits); }
  bool isNan(uint64_t bits) const { return magnitude(bits) > infinity(); }
  bool areSame(uint64_t a, uint64_t b) const { return isNan(a) ? isNan(b) : a == b; }
  uint64_t flush(uint64_t bits) const { return (bits & infinity()) == 0 ? bits & sign() : bits; }
  double decode(uint64_t bits) const;
};

inline constexpr BinaryFormat kHalf{"f16", 16, 10};
inline constexpr BinaryFormat kFloat{"f32", 32, 23};
inline constexpr BinaryFormat kDouble{"f64", 64, 52};

// An MPFR number that frees itself.
class Real {
 public:
  explicit Real(double value, mpfr_prec_t precision = 53) {
    mpfr_init2(value_, precision);
    mpfr_set_d(value_, value, MPFR_RNDN);
  }
  ~Real() { mpfr_clear(value_); }
  Real(const Real&) = delete;

  operator mpfr_ptr() { return value_; }

 private:
  mpfr_t value_;
};

// The bits of an MPFR operation's result, correctly rounded to the format, denormals included.
uint64_t roundTo(const BinaryFormat& format, mpfr_rnd_t rounding,
                 const std::function<int(mpfr_ptr result, mpfr_rnd_t)>& operation);

}  // namespace softgpu::isa::test
