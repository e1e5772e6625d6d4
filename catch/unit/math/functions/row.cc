// Turns rows into cases, and a measurement into a verdict.
#include "row.hh"

#include <fmt/core.h>

#include <algorithm>
#include <deque>

#include "chosen_profile.hh"
#include "device_subject.hh"
#include "options.hh"
#include "oracle/math/findings.hh"
#include "oracle/math/hard_cases.hh"

namespace hip_cts::math {
namespace {

std::deque<Row>& allRows() {
  static std::deque<Row> rows;
  return rows;
}

bool canTakeEveryFloat(const Row& row) {
  return row.format->bits == 32 && row.spec.domain.arity() == 1 &&
         row.spec.reach == Reach::Everywhere;
}

uint64_t sweptCount(const Row& row, const Plan& plan) {
  if (plan.inputs.reach == Reach::EveryFloat) return uint64_t{1} << 32;
  const uint64_t bits =
      screenOf(row) == Screen::Host ? byLevel(15, 18, 20, 26, 30) : byLevel(16, 22, 28, 32, 35);
  return chosenIterations().value_or(uint64_t{1} << bits);
}

Effort effortOf(const Row& row, const Plan& plan, const std::vector<KnownInaccuracy>& known) {
  if (chosenInput()) return {{parseInput(plan.inputs, *chosenInput())}};
  Effort effort{listedInputs(plan, referenceOf(row)), sweptCount(row, plan),
                byLevel(128, 256, 1024, 4096, 16384)};
  for (const KnownInaccuracy& entry : known) {
    std::string witness;
    for (const double value : entry.witness)
      witness += (witness.empty() ? "" : ",") + hexFloat(value);
    effort.listed.push_back(parseInput(plan.inputs, witness));
  }
  return effort;
}

Box boxOf(const KnownInaccuracy& entry) {
  if (entry.ranges.size() > kMaxArity) failNow("an expectation has more ranges than arguments");
  Box box;
  for (const auto& [low, high] : entry.ranges) box.ranges[box.count++] = {low, high};
  return box;
}

void recordFigures(const Plan& plan, const Measurement& measurement) {
  const Figures figures = figuresOf(plan, measurement);
  recordFigure("inputs", static_cast<double>(measurement.inputs));
  if (figures.nearestToBound == nullptr) return;
  const Judged& worst = *figures.nearestToBound;
  recordFigure("max_error", worst.verdict.error);
  recordFigure("bound", worst.tolerance.limit);
  recordFigure("unit", describe(worst.tolerance.unit));
  recordFigure("source", worst.tolerance.source);
  recordFigure("worst_input", inputText(plan.inputs.domains, worst.arguments));
  if (worst.tolerance.unit == Unit::Steps) recordFigure("max_ulp_error", figures.ulpError);
  recordFigure("error_by_binade", figures.errorByBinade);
}

void checkRow(const Row& row) {
  if (row.kernel == nullptr) unsupported(fmt::format("CUDA has no {}", row.name), row.place);
  const std::vector<KnownInaccuracy> known = knownInaccuracies();
  std::vector<Box> boxes(known.size());
  std::ranges::transform(known, boxes.begin(), boxOf);
  Plan plan = planOf(row);
  plan.known = boxes.data();
  plan.knownCount = static_cast<int>(boxes.size());

  const Effort effort = effortOf(row, plan, known);
  DeviceSubject subject(row, std::max<uint64_t>(effort.swept, effort.listed.size()));
  const Measurement measurement = measure(subject, plan, referenceOf(row), effort);

  recordFigures(plan, measurement);
  const std::vector<Failure> failures = failuresOf(row.name, plan, measurement);
  for (const Failure& failure : failures) fail(failure, row.place);
  if (failures.empty()) pass(row.place);
}

void checkFunction(std::string_view name) {
  for (const Row& row : allRows()) {
    if (row.name != name) continue;
    if (row.spec.section.empty()) {
      checkRow(row);
    } else {
      subcase(
          row.spec.section, [&] { checkRow(row); }, row.place);
    }
  }
}

}  // namespace

bool addRow(const Row& row) {
  const std::string_view name = row.name;
  if (std::ranges::none_of(allRows(), [&](const Row& other) { return other.name == name; })) {
    const std::string tags =
        fmt::format("[{}]{}{}", name, row.spec.tags, canTakeEveryFloat(row) ? "[every_float]" : "");
    registerCase(
        fmt::format("Unit_{}_Accuracy", name), tags, [name] { checkFunction(name); }, row.place);
  }
  allRows().push_back(row);
  return true;
}

const Row& rowNamed(std::string_view name, std::string_view section) {
  const auto found = std::ranges::find_if(
      allRows(), [&](const Row& row) { return row.name == name && row.spec.section == section; });
  if (found == allRows().end()) failNow(fmt::format("there is no row for {}", name));
  return *found;
}

const Reference& referenceOf(const Row& row) {
  return referenceNamed(row.spec.reference != nullptr ? row.spec.reference : row.doubleName);
}

const Format& resultFormat(const Row& row) {
  return referenceOf(row).integer ? kDouble : *row.format;
}

Plan planOf(const Row& row) {
  const Spec& spec = row.spec;
  const bool isFloat = row.format->bits == 32;
  const auto of = [&](const Bounds& bounds) { return isFloat ? bounds.single : bounds.dual; };
  const bool takesEveryFloat = canTakeEveryFloat(row) && level() >= 2;
  return {{*row.format, spec.domain, takesEveryFloat ? Reach::EveryFloat : spec.reach, seed()},
          resultFormat(row),
          boundFor(chosenProfile(),
                   {of(spec.ocml), of(spec.cuda), of(spec.opencl), of(spec.otherwise)}),
          spec.key,
          referenceOf(row).integer};
}

}  // namespace hip_cts::math
