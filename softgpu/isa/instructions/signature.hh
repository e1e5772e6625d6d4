#pragma once

#include "isa/float_bits.hh"
#include "isa/operand.hh"

// An instruction's meaning is a plain function of its operands. Its C++ signature tells the
// decoder how wide those operands are and how to read them.
namespace softgpu::isa {

// A float operand that keeps its denormals in every mode.
template <class T>
struct NeverFlushed {
  T value;
};

struct TwoHalves {
  Half low, high;
};

template <class T>
inline constexpr ValueType kValueType{sizeof(T), kIsFloat<T>           ? ValueType::kFloat
                                                 : std::is_signed_v<T> ? ValueType::kSigned
                                                                       : ValueType::kUnsigned};
template <class T>
inline constexpr ValueType kValueType<NeverFlushed<T>>{sizeof(T), ValueType::kFloatNeverFlushed};
template <>
inline constexpr ValueType kValueType<TwoHalves>{sizeof(TwoHalves), ValueType::kTwoHalves};

template <class Result, class... Parameters>
struct Signature {};

template <class Lambda, class Result, class... Parameters>
Signature<Result, Parameters...> signatureOfCall(Result (Lambda::*)(Parameters...) const);

template <class Lambda>
using SignatureOf = decltype(signatureOfCall(&Lambda::operator()));

// Lets a named function stand where a lambda is expected: named<function>.
template <auto kFunction>
struct Named;

template <class Result, class... Parameters, Result (*kFunction)(Parameters...)>
struct Named<kFunction> {
  [[gnu::always_inline]] Result operator()(Parameters... values) const {
    return kFunction(values...);
  }
};

template <auto kFunction>
inline constexpr Named<kFunction> named;

}  // namespace softgpu::isa
