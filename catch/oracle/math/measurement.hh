// Measures one function: runs the sweep, then lets MPFR judge the worst cases, an audit sample and
// the listed inputs, and check the screen on the first two.
#pragma once

#include <string>
#include <vector>

#include "oracle/math/screen.hh"

namespace hip_cts::math {

struct Reference;

struct Sample {
  Arguments arguments;
  double result = 0;
  Exact estimate{};  // The screen's.
};

struct Tally {
  std::vector<uint64_t> slots;  // Entries, with indices that count from the first of the sweep.
  uint64_t screened = 0;
  uint64_t rejected = 0;
};

// The function under test, with its screen.
class Subject {
 public:
  virtual ~Subject() = default;
  virtual std::vector<Sample> evaluate(const std::vector<Arguments>& inputs) = 0;
  // Marks `count` inputs of the plan, at most 2^32.
  virtual Tally sweep(const Plan& plan, uint64_t first, uint64_t count) = 0;
};

struct Effort {
  std::vector<Arguments> listed{};
  uint64_t swept = 0;
  uint64_t audited = 0;
};

struct Judged {
  Arguments arguments;
  double result = 0;
  Exact exact{};
  Tolerance tolerance{};
  Verdict verdict{};
  int region = 0;
};

// A reason not to trust the sweep.
struct Doubt {
  std::string reason;
  Judged example{};
  bool hasExample = true;
};

struct Measurement {
  std::vector<Judged> judged;  // By MPFR.
  std::vector<Doubt> doubts;   // The first of each reason.
  uint64_t inputs = 0;         // Listed and swept.
  uint64_t screened = 0;
  uint64_t rejected = 0;  // By the screen.
};

Measurement measure(Subject& subject, const Plan& plan, const Reference& reference,
                    const Effort& effort);

// The distance between an estimate and the exact value, in ULPs of the latter.
double separation(const Format& format, Exact estimate, Exact exact);

}  // namespace hip_cts::math
