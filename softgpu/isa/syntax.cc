#include "syntax.hh"

#include "fault.hh"
#include "text.hh"

namespace softgpu::isa {
namespace {

struct Token {
  std::string_view text;
  bool followsComma;
};

// Splits at the spaces and commas that are outside brackets.
std::vector<Token> tokenize(std::string_view text) {
  std::vector<Token> tokens;
  size_t start = 0;
  int depth = 0;
  bool followsComma = false;
  for (size_t position = 0; position <= text.size(); ++position) {
    const char character = position < text.size() ? text[position] : ' ';
    if (character == '[' || character == '(') ++depth;
    if (character == ']' || character == ')') --depth;
    if (depth > 0 || (character != ' ' && character != ',')) continue;
    if (position > start) {
      tokens.push_back({text.substr(start, position - start), followsComma});
      followsComma = false;
    }
    followsComma |= character == ',';
    start = position + 1;
  }
  return tokens;
}

std::vector<Token> tokenizeList(std::string_view bracketed) {
  return tokenize(bracketed.substr(1, bracketed.size() - 2));
}

std::string_view withoutEncoding(std::string_view mnemonic) {
  for (const std::string_view suffix : {"_dpp", "_sdwa", "_e32", "_e64"}) {
    if (mnemonic.ends_with(suffix)) mnemonic.remove_suffix(suffix.size());
  }
  return mnemonic;
}

}  // namespace

Syntax::Syntax(const Disassembly& disassembly) : disassembly_(disassembly) {
  for (const Token& token : tokenize(disassembly.text)) {
    if (mnemonic_.empty()) {
      mnemonic_ = withoutEncoding(token.text);
    } else if (operands_.empty() || token.followsComma) {
      operands_.push_back(token.text);
    } else {
      modifiers_.push_back(token.text);
    }
  }
}

std::string_view Syntax::takeOperandText() {
  if (operandsLeft() == 0) refuse("number of operands", std::to_string(operands_.size()));
  return operands_[operandsTaken_++];
}

Operand Syntax::parseOperand(std::string_view text) const {
  const auto operand = Operand::parse(text);
  if (!operand) refuse("operand", text);
  return *operand;
}

Operand Syntax::takeOperand() { return parseOperand(takeOperandText()); }

unsigned Syntax::takeRegisters(Operand::Kind kind, unsigned registers) {
  const Operand operand = takeOperand();
  const bool isModified = operand.negated || operand.absolute || operand.signExtended;
  if (operand.kind != kind || operand.count != registers || isModified) refuseLastOperand();
  return operand.index;
}

unsigned Syntax::takeVector(unsigned registers) {
  return takeRegisters(Operand::Kind::kVector, registers);
}

unsigned Syntax::takeScalar(unsigned registers) {
  return takeRegisters(Operand::Kind::kScalar, registers);
}

unsigned Syntax::takeScalarDestination() {
  const Operand operand = takeOperand();
  if (operand.kind == Operand::Kind::kNull) return kSinkPair;
  if (operand.kind != Operand::Kind::kScalar) refuseLastOperand();
  return operand.index;
}

ScalarSource Syntax::takeScalarSource(ValueType type) {
  const Operand operand = takeOperand();
  if (operand.kind == Operand::Kind::kVector) refuseLastOperand();
  return {operand, type};
}

std::vector<unsigned> Syntax::takeVectorList(unsigned count) {
  const std::string_view text = takeOperandText();
  std::vector<unsigned> indices;
  for (const Token& token : text.starts_with('[') ? tokenizeList(text) : tokenize(text)) {
    const Operand range = parseOperand(token.text);
    if (range.kind != Operand::Kind::kVector) refuseLastOperand();
    for (unsigned i = 0; i < range.count; ++i) indices.push_back(range.index + i);
  }
  if (indices.size() < count) refuseLastOperand();
  indices.resize(count);
  return indices;
}

void Syntax::skipOperand() { takeOperandText(); }

std::optional<std::string_view> Syntax::takeText(std::string_view name) {
  for (auto modifier = modifiers_.begin(); modifier != modifiers_.end(); ++modifier) {
    if (modifier->substr(0, modifier->find(':')) != name) continue;
    const std::string_view value = *modifier == name ? "" : modifier->substr(name.size() + 1);
    modifiers_.erase(modifier);
    return value;
  }
  return std::nullopt;
}

std::optional<I64> Syntax::takeInteger(std::string_view name) {
  const auto text = takeText(name);
  if (!text) return std::nullopt;
  const auto value = parseInteger(*text);
  if (!value) refuse("modifier", name);
  return value;
}

std::vector<unsigned> Syntax::takeList(std::string_view name) {
  std::vector<unsigned> values;
  for (const Token& token : tokenizeList(takeText(name).value_or("[]"))) {
    const auto value = parseInteger(token.text);
    if (!value) refuse("modifier", name);
    values.push_back(*value);
  }
  return values;
}

unsigned Syntax::takeBits(std::string_view name, unsigned fallback) {
  const std::vector<unsigned> values = takeList(name);
  unsigned bits = 0;
  for (size_t i = 0; i < values.size(); ++i) bits |= values[i] << i;
  return values.empty() ? fallback : bits;
}

bool Syntax::takeCacheControls() {
  takeFlag("slc");
  takeFlag("dlc");
  return takeFlag("glc");
}

void Syntax::skipEverything() {
  operandsTaken_ = operands_.size();
  modifiers_.clear();
}

void Syntax::refuseLeftovers() const {
  if (operandsLeft() != 0) refuse("operand", operands_[operandsTaken_]);
  if (!modifiers_.empty()) refuse("modifier", modifiers_.front());
}

void Syntax::refuseLastOperand() const { refuse("operand", operands_[operandsTaken_ - 1]); }

void Syntax::refuse(std::string_view kind, std::string_view name) const {
  throw Fault(FaultKind::kUnsupported,
              join("unsupported ", kind, " ", name, " in `", disassembly_.text, "`"));
}

}  // namespace softgpu::isa
