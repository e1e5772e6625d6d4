// The measured errors that math cases leave in their records.
#pragma once

#include "run.hh"

namespace hip_cts::report {

struct Measurement {
  std::string name;  // The case and section, less "Unit_" and "_Accuracy".
  const Record* record = nullptr;
  std::string maxError;  // As text, since it may be infinite.
  std::string bound;
  std::string unit;
  std::string source;
  std::string worstInput;
  std::string inputs;
  Points errorByBinade;
};

std::vector<Measurement> measurementsOf(const Run& run);

// A Markdown table with a row for each function and a column for each run.
std::string accuracyTable(const std::vector<Run>& runs);

// Text for a cell of a Markdown table.
std::string markdownCell(const std::string& text);

}  // namespace hip_cts::report
