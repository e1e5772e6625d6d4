#include "accuracy.hh"

#include <fmt/ranges.h>

#include <cmath>
#include <cstring>

namespace hip_cts::report {
namespace {

std::string textOf(const Figure& figure) {
  if (const auto* text = std::get_if<std::string>(&figure.value)) return *text;
  const auto* number = std::get_if<double>(&figure.value);
  if (number == nullptr) return "";
  const bool isCount = *number == std::floor(*number) && std::fabs(*number) < 1e15;
  return isCount ? fmt::format("{:.0f}", *number) : fmt::format("{:.6g}", *number);
}

void fill(Measurement& measurement, const Figure& figure) {
  static const std::map<std::string, std::string Measurement::*> kFields{
      {"max_error", &Measurement::maxError}, {"bound", &Measurement::bound},
      {"unit", &Measurement::unit},          {"source", &Measurement::source},
      {"inputs", &Measurement::inputs},      {"worst_input", &Measurement::worstInput}};
  if (const auto field = kFields.find(figure.name); field != kFields.end()) {
    measurement.*field->second = textOf(figure);
  }
  const auto* points = std::get_if<Points>(&figure.value);
  if (points != nullptr && figure.name == "error_by_binade") measurement.errorByBinade = *points;
}

std::string shortName(std::string name) {
  constexpr std::string_view kPrefix = "Unit_";
  constexpr std::string_view kSuffix = "_Accuracy";
  if (name.starts_with(kPrefix)) name.erase(0, kPrefix.size());
  if (name.ends_with(kSuffix)) name.resize(name.size() - kSuffix.size());
  return name;
}

}  // namespace

std::vector<Measurement> measurementsOf(const Run& run) {
  std::vector<Measurement> measurements;
  for (const Result& result : run.results) {
    std::map<SectionPath, Measurement> bySection;
    for (const Figure& figure : result.record.figures) fill(bySection[figure.section], figure);
    for (auto& [section, measurement] : bySection) {
      if (measurement.maxError.empty()) continue;
      measurement.name = fullName(shortName(result.record.name), section);
      measurement.record = &result.record;
      measurements.push_back(std::move(measurement));
    }
  }
  return measurements;
}

std::string markdownCell(const std::string& text) {
  std::string cell;
  for (const char c : printable(text)) {
    if (std::strchr("\\`*_[]<>|&", c) != nullptr) cell += '\\';
    cell += c == '\n' ? ' ' : c;
  }
  return cell;
}

std::string accuracyTable(const std::vector<Run>& runs) {
  std::map<std::string, std::vector<std::string>> rows;
  std::string table = "| Function |";
  std::string rule = "|---|";
  for (size_t column = 0; column < runs.size(); ++column) {
    const std::string setup = fmt::format("{}", fmt::join(setupsOf(runs[column]), "; "));
    table += fmt::format(" Largest error: {} | Bound | Inputs |", markdownCell(setup));
    rule += "---|---|---|";
    for (const Measurement& m : measurementsOf(runs[column])) {
      auto& cells = rows.try_emplace(m.name, runs.size(), " | |").first->second;
      const Verdict verdict = m.record->verdict;
      cells[column] =
          fmt::format("{}{} | {} | {}", markdownCell(m.maxError),
                      verdict == Verdict::Pass ? "" : fmt::format(" ({})", describe(verdict)),
                      markdownCell(m.bound + " " + m.unit), markdownCell(m.inputs));
    }
  }
  table += "\n" + rule + "\n";
  for (const auto& [name, cells] : rows) {
    table += fmt::format("| {} | {} |\n", markdownCell(name), fmt::join(cells, " | "));
  }
  return table;
}

}  // namespace hip_cts::report
