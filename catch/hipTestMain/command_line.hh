// The commands that run part of this binary again.
#pragma once

#include "ledger.hh"

namespace hip_cts::inline harness {

// A Catch2 test specification that selects this case and no other.
std::string exactSpecification(const std::string& caseName);

// The binary and the arguments that repeat a section with this run's settings.
std::vector<std::string> rerunArguments(const std::string& caseName, const SectionPath& section,
                                        const std::string& input);

// The same as one shell command, after the launcher and the variables that pick the device.
std::string reproduceCommand(const std::string& caseName, const SectionPath& section,
                             const std::string& input, bool strict);

}  // namespace hip_cts::inline harness
