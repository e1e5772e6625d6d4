// The cases in this binary.
#pragma once

#include <string>

namespace hip_cts::inline harness {

// hip_cts_add_test() defines these for each binary.
extern const char* const kArea;
extern const bool kAreaNeedsOneQueue;

void tagCasesWithArea();

// Writes STEM.cases, with a hip_cts_case() call for each case, and STEM.names. Needs no device.
void writeCtestList(const std::string& stem);

// Gathers the names of all the tree's binaries into the results folder.
void writeSuiteList();

}  // namespace hip_cts::inline harness
