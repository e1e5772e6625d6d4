// The cases in this binary.
#pragma once

#include <string>

namespace hip_cts {

// hip_cts_add_test() defines this for each binary.
extern const char* const kArea;

void tagCasesWithArea();

// Writes one hip_cts_case() call for each case, for cmake/hip_cts_ctest.cmake. Needs no device.
void writeCtestList(const std::string& file);

}  // namespace hip_cts
