// A row of the table of math functions. docs/math.md describes its fields.
#pragma once

#include <hip_test_harness.hh>

#include "batch.hh"

namespace hip_cts::math {

struct Reference;

// A source's bound for the float function and for the double one.
struct Bounds {
  Bound single{}, dual{};
};

struct Spec {
  std::string section{};            // For one of several rows of a function.
  const char* reference = nullptr;  // In oracle/math/references.cc; by default the double's name.
  Domains domain{};
  int key = 0;  // The argument that the bounds go by.
  Reach reach = Reach::Everywhere;
  bool screenOnHost = false;  // Where the device's double function cannot screen the float one.
  Bounds ocml{}, cuda{}, opencl{}, otherwise{};
  const char* tags = "";
};

struct Row {
  const char* name;
  const char* doubleName;
  const Format* format;
  Kernel kernel;  // Null where the platform lacks the function.
  Kernel screen;  // The double function, for a float one.
  Spec spec;
  Place place = Place::here();
};

// The first row of a function registers its case, Unit_<name>_Accuracy.
bool addRow(const Row& row);

const Row& rowNamed(std::string_view name, std::string_view section = "");
const Reference& referenceOf(const Row& row);
const Format& resultFormat(const Row& row);
Plan planOf(const Row& row);

}  // namespace hip_cts::math
