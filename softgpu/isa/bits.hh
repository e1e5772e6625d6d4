#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

namespace softgpu::isa {

// The names that the instruction set gives its operand types.
using U8 = uint8_t;
using I8 = int8_t;
using U16 = uint16_t;
using I16 = int16_t;
using U32 = uint32_t;
using I32 = int32_t;
using U64 = uint64_t;
using I64 = int64_t;

template <class T>
inline constexpr unsigned kWidth = 8 * sizeof(T);

// The unsigned integer as wide as T.
template <class T>
using Bits = std::conditional_t<sizeof(T) == 8, U64, std::conditional_t<sizeof(T) == 4, U32, U16>>;

template <class T = U32>
constexpr T lowBits(unsigned count) {
  return count >= kWidth<T> ? ~T{0} : (T{1} << count) - 1;
}

// `count` bits from bit `first`, sign-extended if T is signed.
template <class T>
constexpr T bitField(T value, unsigned first, unsigned count) {
  if (count == 0) return 0;
  const unsigned spare = count < kWidth<T> ? kWidth<T> - count : 0;
  return static_cast<T>(static_cast<Bits<T>>(value >> first) << spare) >> spare;
}

constexpr bool isBitSet(U64 value, unsigned bit) { return (value >> bit & 1) != 0; }

constexpr U64 joinWords(U32 low, U32 high) { return low | U64{high} << 32; }
constexpr U32 joinHalves(U16 low, U16 high) { return low | U32{high} << 16; }

template <class T>
constexpr T reverseBits(T value) {
  T lowParts = ~T{0};
#pragma GCC unroll 6
  for (unsigned distance = kWidth<T> / 2; distance != 0; distance /= 2) {
    lowParts ^= lowParts << distance;
    value = (value >> distance & lowParts) | (value << distance & ~lowParts);
  }
  return value;
}

// The bit searches answer -1 when they find nothing.
template <class T>
constexpr I32 firstOneFromBottom(T value) {
  return value == 0 ? -1 : std::countr_zero(value);
}

template <class T>
constexpr I32 firstOneFromTop(T value) {
  return value == 0 ? -1 : std::countl_zero(value);
}

template <class T>
constexpr I32 firstNonSignBitFromTop(T value) {
  return firstOneFromTop<Bits<T>>(value < 0 ? ~value : value);
}

}  // namespace softgpu::isa
