// The rules that table rows name. Each fits any signature that makes sense for it, and applies lane
// by lane unless it says otherwise.
#pragma once

#include "oracle/exact/rule.hh"
#include "oracle/math/profile.hh"

namespace hip_cts::exact {

inline constexpr Rounding kNearest = Rounding::NearestEven;
inline constexpr Rounding kTowardZero = Rounding::TowardZero;
inline constexpr Rounding kUp = Rounding::Up;
inline constexpr Rounding kDown = Rounding::Down;

inline constexpr const char* kIeee754 = "IEEE 754";
inline constexpr const char* kCudaMathApi = "CUDA Math API";

// "to nearest even".
std::string describeRounding(Rounding rounding);

// Floating-point arithmetic

Rule sum(Rounding rounding = kNearest);
Rule difference(Rounding rounding = kNearest);
Rule product(Rounding rounding = kNearest);
Rule quotient(Rounding rounding = kNearest);
Rule fusedMultiplyAdd(Rounding rounding = kNearest);
Rule reciprocal(Rounding rounding = kNearest);
Rule squareRoot(Rounding rounding = kNearest);
Rule reciprocalSquareRoot();
Rule roundedProductThenSum();
Rule incremented(int step);
Rule unchanged();
Rule negated();
Rule magnitude();
Rule integral(Rounding rounding);
// Another rule's result, clamped to [0, 1] or to [0, infinity].
Rule saturated(Rule rule);
Rule rectified(Rule rule);

// Elementary functions of 16-bit types

enum class Elementary { Sin, Cos, Tanh, Exp, Exp2, Exp10, Log, Log2, Log10, Rsqrt };
Rule elementary(Elementary function, const Format& format, math::Profile profile);
Rule halfToIntegerPower();

// Comparison

// A comparison is the set of relations for which it holds.
using Relations = unsigned;
inline constexpr Relations kLess = 1;
inline constexpr Relations kEqual = 2;
inline constexpr Relations kGreater = 4;
inline constexpr Relations kUnordered = 8;

// Of pairs: 1 or 0 in each lane, a mask of 16 bits for each lane, or true if both lanes hold.
Rule holds(Relations relations);
Rule isNan();
Rule isZero();
// An int result is -1 for negative infinity.
Rule isInfinite();

enum class OnNan { OtherOperand, Nan };
Rule larger(OnNan onNan = OnNan::OtherOperand);
Rule smaller(OnNan onNan = OnNan::OtherOperand);

// Conversion

// An integer result that is out of range is unspecified.
Rule converted(Rounding rounding = kNearest);
// From a 16-bit type to an integer, clamped to its range.
Rule convertedAndClamped(Rounding rounding);
Rule fp8ToInteger();
Rule toFp8(bool saturate);
// Result lane i is operand sources[i], counting the lanes of all arguments in order.
Rule rearranged(std::vector<int> sources);
Rule sameBits();
Rule wordOfDouble(int word);
Rule doubleOfWords();

// Integers

Rule bitRule(Screened operation);
Rule lowestSetBitIndex();
Rule nthSetBit();
Rule extractedField();
Rule insertedField();
enum class Direction { Left, Right };
enum class Shift { Wrapped, Clamped };
Rule funnelShift(Direction direction, Shift shift);
Rule permutedBytes();
Rule average(Rounding rounding);
Rule productOf24Bits();
Rule highProduct();
Rule absoluteDifferencePlus();
Rule integerMagnitude();
Rule integerMinimum();
Rule integerMaximum();
// Of the elements in the first two arguments, plus the third. The fourth asks for saturation.
Rule integerDotProduct(int elementBits);

// Pairs as complex numbers and vectors

Rule conjugate();
Rule complexProduct();
Rule complexMultiplyAdd();
Rule complexQuotient();
Rule complexMagnitude();
Rule complexSquaredMagnitude();
Rule complexInequality();
Rule halfDotProduct();

}  // namespace hip_cts::exact
