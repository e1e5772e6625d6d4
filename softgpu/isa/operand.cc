#include "operand.hh"

#include <charconv>
#include <utility>

#include "dispatch.hh"
#include "float_bits.hh"

namespace softgpu::isa {
namespace {

using Kind = Operand::Kind;

constexpr std::pair<std::string_view, Operand> kNamedOperands[] = {
    {"off", {.kind = Kind::kOff}},
    {"null", {.kind = Kind::kNull}},
    {"vcc", {.kind = Kind::kScalar, .index = kVcc, .count = 2}},
    {"vcc_lo", {.kind = Kind::kScalar, .index = kVcc}},
    {"vcc_hi", {.kind = Kind::kScalar, .index = kVcc + 1}},
    {"exec", {.kind = Kind::kScalar, .index = kExec, .count = 2}},
    {"exec_lo", {.kind = Kind::kScalar, .index = kExec}},
    {"exec_hi", {.kind = Kind::kScalar, .index = kExec + 1}},
    {"m0", {.kind = Kind::kScalar, .index = kM0}},
    {"src_scc", {.kind = Kind::kScalar, .index = kScc}},
    {"src_shared_base", {.kind = Kind::kInteger, .integer = kSharedAperture}},
    {"src_shared_limit", {.kind = Kind::kInteger, .integer = kSharedAperture + lowBits(32)}},
    {"src_private_base", {.kind = Kind::kInteger, .integer = kPrivateAperture}},
    {"src_private_limit", {.kind = Kind::kInteger, .integer = kPrivateAperture + lowBits(32)}},
    {"0.5", {.kind = Kind::kReal, .real = 0.5}},
    {"1.0", {.kind = Kind::kReal, .real = 1}},
    {"2.0", {.kind = Kind::kReal, .real = 2}},
    {"4.0", {.kind = Kind::kReal, .real = 4}},
    {"-0.5", {.kind = Kind::kReal, .real = -0.5}},
    {"-1.0", {.kind = Kind::kReal, .real = -1}},
    {"-2.0", {.kind = Kind::kReal, .real = -2}},
    {"-4.0", {.kind = Kind::kReal, .real = -4}},
    // 1 / (2 pi). The hardware's double is one place below the nearest.
    {"0.15915494", {.kind = Kind::kReal, .real = 0x1.45f306dc9c882p-3}},
    {"0.15915494309189532", {.kind = Kind::kReal, .real = 0x1.45f306dc9c882p-3}},
};

bool unwrap(std::string_view& text, std::string_view before, std::string_view after = "") {
  if (text.size() <= before.size() + after.size()) return false;
  if (!text.starts_with(before) || !text.ends_with(after)) return false;
  text = text.substr(before.size(), text.size() - before.size() - after.size());
  return true;
}

// v3, s7 or v[4:7].
std::optional<Operand> parseRegisters(std::string_view text) {
  const bool isVector = unwrap(text, "v");
  if (!isVector && !unwrap(text, "s")) return std::nullopt;
  const size_t colon = unwrap(text, "[", "]") ? text.find(':') : std::string_view::npos;
  const auto first = parseInteger(text.substr(0, colon));
  const auto last = colon == std::string_view::npos ? first : parseInteger(text.substr(colon + 1));
  if (!first || !last) return std::nullopt;
  return Operand{.kind = isVector ? Kind::kVector : Kind::kScalar,
                 .index = static_cast<unsigned>(*first),
                 .count = static_cast<unsigned>(*last - *first + 1)};
}

std::optional<Operand> parseUnmodified(std::string_view text) {
  for (const auto& [name, operand] : kNamedOperands) {
    if (text == name) return operand;
  }
  if (const auto value = parseInteger(text)) {
    return Operand{.kind = text.starts_with("0x") ? Kind::kLiteral : Kind::kInteger,
                   .integer = *value};
  }
  return parseRegisters(text);
}

U64 realBits(double value, ValueType type) {
  if (type.bytes == 8) return bitsOf(value);
  const bool isHalf = type.kind == ValueType::kTwoHalves || (type.bytes == 2 && type.isFloat());
  return isHalf ? bitsOf(Half(value)) : bitsOf(static_cast<float>(value));
}

// A literal has 32 bits. For a double, they are the high ones.
U64 literalBits(U64 literal, ValueType type) {
  if (type.bytes != 8 || literal > lowBits(32)) return literal;
  if (type.isFloat()) return literal << 32;
  return type.kind == ValueType::kSigned ? static_cast<I32>(literal) : literal;
}

}  // namespace

std::optional<I64> parseInteger(std::string_view text) {
  const bool isNegative = unwrap(text, "-");
  const int base = unwrap(text, "0x") ? 16 : 10;
  U64 value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value, base);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return isNegative ? -value : value;
}

std::optional<Operand> Operand::parse(std::string_view text) {
  // Tried first, since the sign of -1 is part of the constant and that of -v1 is a modifier.
  if (const auto operand = parseUnmodified(text)) return operand;
  const bool signExtended = unwrap(text, "sext(", ")");
  const bool negated = unwrap(text, "neg(", ")") || (!signExtended && unwrap(text, "-"));
  const bool absolute = unwrap(text, "|", "|");
  auto operand = parseUnmodified(text);
  if (operand) {
    operand->signExtended = signExtended;
    operand->negated = negated;
    operand->absolute = absolute;
  }
  return operand;
}

U64 Operand::constantBits(ValueType type) const {
  if (kind == Kind::kReal) return realBits(real, type);
  return kind == Kind::kLiteral ? literalBits(integer, type) : integer;
}

}  // namespace softgpu::isa
