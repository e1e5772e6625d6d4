#include "vector_operands.hh"

#include <utility>

#include "isa/float_bits.hh"

namespace softgpu::isa {
namespace {

constexpr int kRowLanes = 16;

// The source of lane `lane` of a row of 16, under the control `name:amount`.
constexpr std::pair<std::string_view, int (*)(int lane, int amount)> kRowControls[] = {
    {"row_shl", [](int lane, int amount) { return lane + amount; }},
    {"row_shr", [](int lane, int amount) { return lane - amount; }},
    {"row_ror", [](int lane, int amount) { return (lane + kRowLanes - amount) % kRowLanes; }},
    {"row_share", [](int, int amount) { return amount; }},
    {"row_xmask", [](int lane, int amount) { return lane ^ amount; }},
    {"row_mirror", [](int lane, int) { return lane ^ 15; }},
    {"row_half_mirror", [](int lane, int) { return lane ^ 7; }},
};

Lanes<int> repeatPattern(const std::vector<unsigned>& pattern) {
  Lanes<int> sources;
  for (unsigned lane = 0; lane < kLanes; ++lane) {
    const unsigned position = lane % pattern.size();
    sources[lane] = lane - position + pattern[position];
  }
  return sources;
}

std::optional<Lanes<int>> takeRowControl(Syntax& syntax) {
  if (const auto pattern = syntax.takeList("quad_perm"); !pattern.empty()) {
    return repeatPattern(pattern);
  }
  for (const auto& [name, sourceInRow] : kRowControls) {
    const auto amount = syntax.takeText(name);
    if (!amount) continue;
    Lanes<int> sources;
    for (int lane = 0; lane < int{kLanes}; ++lane) {
      const int source = sourceInRow(lane % kRowLanes, parseInteger(*amount).value_or(0));
      sources[lane] = source < 0 || source >= kRowLanes ? -1 : lane - lane % kRowLanes + source;
    }
    return sources;
  }
  return std::nullopt;
}

U64 takeUnmaskedLanes(Syntax& syntax) {
  const U64 rows = syntax.takeInteger("row_mask").value_or(0xf);
  const U64 banks = syntax.takeInteger("bank_mask").value_or(0xf);
  U64 lanes = 0;
  for (unsigned lane = 0; lane < 64; ++lane) {
    lanes |= U64{isBitSet(rows, lane / kRowLanes) && isBitSet(banks, lane / 4 % 4)} << lane;
  }
  return lanes;
}

template <class Value, size_t kCount>
std::optional<Value> takeChoice(Syntax& syntax, std::string_view name,
                                const std::pair<std::string_view, Value> (&choices)[kCount]) {
  const auto text = syntax.takeText(name);
  if (!text) return std::nullopt;
  for (const auto& [choice, value] : choices) {
    if (*text == choice) return value;
  }
  syntax.refuse(name, *text);
}

template <class Change>
void changeLanes(Row& row, Change change) {
#pragma omp simd simdlen(kLanes)
  for (unsigned lane = 0; lane < kLanes; ++lane) row[lane] = change(row[lane]);
}

U32 extract(U32 value, Field field) { return value >> field.first & lowBits(field.count); }

}  // namespace

std::optional<LaneShuffle> LaneShuffle::take(Syntax& syntax) {
  LaneShuffle shuffle;
  if (const auto pattern = syntax.takeList("dpp8"); !pattern.empty()) {
    shuffle.sourceLanes_ = repeatPattern(pattern);
  } else if (const auto sources = takeRowControl(syntax)) {
    shuffle.sourceLanes_ = *sources;
    shuffle.unmaskedLanes_ = takeUnmaskedLanes(syntax);
    shuffle.missingSourceIsZero_ = syntax.takeFlag("bound_ctrl");
  } else {
    return std::nullopt;
  }
  shuffle.readsInactiveLanes_ = syntax.takeFlag("fi");
  return shuffle;
}

bool LaneShuffle::hasSource(const Wave& wave, unsigned lane) const {
  const int source = sourceLanes_[lane];
  return source >= 0 && (readsInactiveLanes_ || isBitSet(wave.activeLanes(), source));
}

U32 LaneShuffle::enabledLanes(const Wave& wave) const {
  const U32 unmasked = unmaskedLanes_ >> kLanes * wave.half;
  if (missingSourceIsZero_) return unmasked;
  return unmasked & lanesWhere([&](unsigned lane) { return hasSource(wave, lane); });
}

Row LaneShuffle::apply(const Wave& wave, const Row& row) const {
  Row shuffled;
  for (unsigned lane = 0; lane < kLanes; ++lane) {
    shuffled[lane] = hasSource(wave, lane) ? row[sourceLanes_[lane]] : 0;
  }
  return shuffled;
}

VectorSource::VectorSource(const Operand& operand, ValueType type, const SourceModifiers& modifiers)
    : type_(type),
      isVector_(operand.kind == Operand::Kind::kVector),
      signExtends_(operand.signExtended),
      index_(operand.index),
      flippedBits_(modifiers.flippedBits),
      uniform_(operand, modifiers.widensHalf ? ValueType{2, ValueType::kFloat} : type) {
  const U32 sign = type.bytes == 2 ? 1U << 15 : 1U << 31;
  if (operand.absolute) keptBits_ = ~sign;
  if (operand.negated) flippedBits_ ^= sign;

  const bool selectsPart =
      modifiers.field.first != 0 || modifiers.field.count < (type.bytes == 2 ? 16 : 32);
  if (modifiers.shuffle || selectsPart)
    rearrangement_ = std::make_shared<SourceModifiers>(modifiers);
  if (rearrangement_ || operand.absolute || flippedBits_ != 0) {
    path_ = Path::kModified;
  } else if (!isVector_) {
    path_ = Path::kUniform;
  }
}

void VectorSource::readModified(const Wave& wave, Staging& staging) const {
  const unsigned last = type_.registers() - 1;
  if (isVector_) {
    copyLanes(staging.rows[0], wave.vectors[index_], kAllLanes);
    if (last != 0) copyLanes(staging.rows[1], wave.vectors[index_ + 1], kAllLanes);
  } else {
    broadcast(wave, staging);
  }
  if (rearrangement_) rearrange(wave, staging.rows[0]);
  changeLanes(staging.rows[last],
              [kept = keptBits_, flipped = flippedBits_](U32 x) { return (x & kept) ^ flipped; });
}

[[gnu::noinline]] void VectorSource::rearrange(const Wave& wave, Row& row) const {
  if (rearrangement_->shuffle) row = rearrangement_->shuffle->apply(wave, row);
  const Field field = rearrangement_->field;
  if (rearrangement_->upperField) {
    const Field upper = *rearrangement_->upperField;
    changeLanes(row, [=](U32 x) { return joinHalves(extract(x, field), extract(x, upper)); });
  } else if (signExtends_) {
    changeLanes(row, [=](I32 x) { return bitField(x, field.first, field.count); });
  } else {
    changeLanes(row, [=](U32 x) { return extract(x, field); });
  }
  if (rearrangement_->widensHalf) {
    changeLanes(row, [](U32 x) { return bitsOf(static_cast<float>(fromBits<Half>(x))); });
  }
}

void VectorDestination::writeField(Wave& wave, const Row* result, U32 lanes) const {
  Row* rows = wave.vectors + index;
  const Field part = field;
  const U32 inside = lowBits(part.count) << part.first;
  const U32 preserved = rest == Rest::kPreserved ? ~inside : 0;
  const U32 extension = rest == Rest::kSignExtended ? ~lowBits(part.first + part.count) : 0;
  alignas(64) Row merged;
#pragma omp simd simdlen(kLanes)
  for (unsigned lane = 0; lane < kLanes; ++lane) {
    const U32 value = result[0][lane];
    const bool isNegative = (value >> (part.count - 1) & 1) != 0;
    merged[lane] =
        (rows[0][lane] & preserved) | (value << part.first & inside) | (isNegative ? extension : 0);
  }
  copyLanes(rows[0], merged, lanes);
}

std::optional<Field> takeSelection(Syntax& syntax, std::string_view name) {
  static constexpr std::pair<std::string_view, Field> kSelections[] = {
      {"BYTE_0", {0, 8}},  {"BYTE_1", {8, 8}},   {"BYTE_2", {16, 8}}, {"BYTE_3", {24, 8}},
      {"WORD_0", {0, 16}}, {"WORD_1", {16, 16}}, {"DWORD", {0, 32}}};
  return takeChoice(syntax, name, kSelections);
}

VectorDestination::Rest takeUnusedBits(Syntax& syntax) {
  using Rest = VectorDestination::Rest;
  static constexpr std::pair<std::string_view, Rest> kChoices[] = {
      {"UNUSED_PAD", Rest::kZero},
      {"UNUSED_SEXT", Rest::kSignExtended},
      {"UNUSED_PRESERVE", Rest::kPreserved}};
  return takeChoice(syntax, "dst_unused", kChoices).value_or(Rest::kPreserved);
}

}  // namespace softgpu::isa
