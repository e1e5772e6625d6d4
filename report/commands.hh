// What hip-cts-report can make of a run.
#pragma once

#include "run.hh"

namespace hip_cts::report {

// Text to print, and whether it is good news.
struct Answer {
  std::string text;
  bool ok = true;
};

Answer summary(const Run& run);

std::string htmlPage(const Run& run);

// Bad news is a regression, or a case that stopped running.
Answer compare(const Run& before, const Run& after);

struct Baseline {
  std::string json;
  size_t entries = 0;
  std::vector<std::string> leftOut;  // Failures that no entry can describe.
};
Baseline baseline(const Run& run);

// The HIP defects that a folder of expectations lists, as Markdown.
std::string defectList(const fs::path& expectations);

struct CoverageFiles {
  fs::path functions;  // One name to a line.
  fs::path calls;      // Function, tab, case.
  fs::path untested;   // Function, tab, reason.
};
Answer coverage(const Run& run, const CoverageFiles& files, bool listAll);

}  // namespace hip_cts::report
