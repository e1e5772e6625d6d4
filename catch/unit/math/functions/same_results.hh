// Overloads, which must give the bits of the function that they stand for.
#pragma once

#include "row.hh"

namespace hip_cts::math {

struct Overload {
  std::string call;  // Names its section: "sin(float)".
  Kernel kernel;     // Null where the platform lacks it.
  const char* row;
  const char* section = "";
  bool takesIntegers = false;
};

// Registers one case for them all, tagged with the name of each.
bool addOverloadCase(const std::string& name, const std::vector<Overload>& overloads,
                     Place place = Place::here());

}  // namespace hip_cts::math
