// Hands a value to the body of a childSubcase through its environment. The code that leads up to
// the child runs again there, so a variable that the body captures holds the child's own value.
#pragma once

#include <cstdlib>
#include <sstream>
#include <string>

#include "hip_test_harness.hh"

namespace hip_cts {

// An entry for ChildSpec::environment.
template <typename T>
std::string handOver(const std::string& name, const T& value) {
  std::string entry = "HIP_CTS_HANDOFF_" + name + "=";
  const auto* bytes = reinterpret_cast<const unsigned char*>(&value);
  for (size_t i = 0; i < sizeof(T); ++i) entry += std::to_string(bytes[i]) + " ";
  return entry;
}

template <typename T>
T handedOver(const std::string& name) {
  const char* text = std::getenv(("HIP_CTS_HANDOFF_" + name).c_str());
  std::istringstream numbers(text != nullptr ? text : "");
  T value;
  auto* bytes = reinterpret_cast<unsigned char*>(&value);
  for (size_t i = 0; i < sizeof(T); ++i) {
    unsigned number = 0;
    if (!(numbers >> number)) failNow("the parent did not hand over " + name);
    bytes[i] = number;
  }
  return value;
}

}  // namespace hip_cts
