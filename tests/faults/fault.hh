// What the tables of faults, the tool that seeds them and the runner share.
#pragma once

#include <cstdlib>
#include <string>
#include <vector>

namespace faults {

// Holds the name of the one runtime or device fault that is switched on.
inline constexpr const char* kVariable = "HIP_CTS_FAULT";

inline bool isSwitchedOn(const std::string& name) {
  const char* chosen = std::getenv(kVariable);
  return chosen != nullptr && name == chosen;
}

struct Fault {
  std::string api;  // The function through which a user would meet it, and so a tag of cases.
  std::string misdeed;

  std::string name() const { return api + " " + misdeed; }
};

// A fault that is made by replacing text, which must occur exactly once in its place.
struct Alteration {
  Fault fault;
  std::string place;  // A file of softgpu/, or a function of OCML.
  std::string right;
  std::string wrong;
};

std::vector<Fault>& runtimeFaults();
extern const std::vector<Alteration> kDeviceFaults;
extern const std::vector<Alteration> kMathFaults;

}  // namespace faults
