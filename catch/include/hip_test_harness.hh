// What a test can ask of the harness: settings, subcases, failures and figures. Includes neither
// HIP nor Catch2. Call these from the test's own thread only.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hip_cts {

// The caller's place, when used as a default argument.
struct Place {
  const char* file;
  int line;
  static constexpr Place here(const char* file = __builtin_FILE(), int line = __builtin_LINE()) {
    return {file, line};
  }
};

// A borrowed callable. Far cheaper to compile than std::function.
class Body {
 public:
  template <typename F>
  Body(const F& callable)
      : callable_(&callable), call_([](const void* f) { (*static_cast<const F*>(f))(); }) {}
  void operator()() const { call_(callable_); }

 private:
  const void* callable_;
  void (*call_)(const void*);
};

// Settings

uint64_t seed();
int level();

// Picks an effort by --level. Scale counts with it; never drop a configuration.
inline uint64_t byLevel(uint64_t l0, uint64_t l1, uint64_t l2, uint64_t l3, uint64_t l4) {
  const uint64_t counts[] = {l0, l1, l2, l3, l4};
  return counts[level()];
}

// The text of --input, with which a Reproduce line narrows a case to one input.
const std::optional<std::string>& chosenInput();

// An area's own command-line option; define it at namespace scope. A given value is repeated in
// Reproduce lines and passed to children.
struct Option {
  Option(std::vector<std::string> flags, std::string hint, std::string help,
         bool (*accepts)(const std::string&));
  std::vector<std::string> flags;
  std::string hint;  // Names the accepted values, in --help and in the error for a bad one.
  std::string help;
  bool (*accepts)(const std::string&);
  std::optional<std::string> value;
};

// Cases and subcases

// Registers a case from a table row. Call it while statics are initialised. Unlike Catch2's
// macros it accepts tags such as [__fsqrt_rn].
bool registerCase(const std::string& name, const std::string& tags, std::function<void()> body,
                  Place place = Place::here());

// A named section, selected with -c like Catch2's, that runs in line: the code around it runs
// once, and a failure or skip inside ends only the subcase. Subcases nest, and each must check
// something. One that an expectation marks as fatal runs in a child. Keep '/' out of names.
void subcase(const std::string& name, Body body, Place place = Place::here());

struct ChildResult {
  int exitCode = 0;
  int signal = 0;         // The signal that ended the child, or 0.
  std::string output;     // Its standard output and error.
  bool finished = false;  // Whether it reached the end of its body.
};

struct ChildSpec {
  std::vector<std::string> environment{};  // NAME=VALUE, added to this process's.
  // Runs in the parent afterwards. Without it, a child that does not finish is a failure.
  std::function<void(const ChildResult&)> inspect{};
};

// A subcase whose body runs in a fresh process: for faults, traps, device printf and resets.
// The code that leads up to it runs again there, and the body's checks count as usual.
void childSubcase(const std::string& name, Body body, const ChildSpec& spec = {},
                  Place place = Place::here());

// Tells the watchdog, from any thread, that a long section is still making progress. A check that
// passes does not, since a loop that polls for ever would keep passing.
void keepAlive();

// Verdicts

// A result that lies outside its accuracy bound, in the bound's own unit.
struct Inaccuracy {
  std::vector<double> arguments;
  double error = 0;
};

struct Failure {
  std::string message;
  std::string input{};  // Becomes --input in the Reproduce line.
  std::optional<Inaccuracy> inaccuracy{};
};

// Counts one passed check, such as a whole batch that a judge accepted.
void pass(Place place = Place::here());
// Reports a failure and carries on.
void fail(const Failure& failure, Place place = Place::here());
// Reports a failure and ends the section.
[[noreturn]] void failNow(const std::string& message, Place place = Place::here());
// Ends the section as unsupported. The reason names a device attribute or an absent API.
[[noreturn]] void unsupported(const std::string& reason, Place place = Place::here());

// Whether an expectation would excuse this failure here, in which case it needs no pictures and no
// long wait.
bool isKnownFailure(const Failure& failure);

// The accuracy part of an expectation.
struct KnownInaccuracy {
  std::vector<std::pair<double, double>> ranges;  // Closed; one for each leading argument.
  double ceiling = 0;
  std::vector<double> witness;
  bool covers(const std::vector<double>& arguments) const;
};

// Those that apply to this section, also under --strict. A sweep must run each witness, and report
// its worst error inside each range apart from its worst outside them all.
std::vector<KnownInaccuracy> knownInaccuracies();

// Records

void recordFigure(const std::string& name, double value);
void recordFigure(const std::string& name, const std::string& value);
void recordFigure(const std::string& name, const std::vector<std::pair<double, double>>& points);

// Where to write a file that explains this section's failure. The record links to it.
std::string artifactPath(const std::string& fileName);

// Files built beside the binary

// The path of a code object from hip_cts_add_code_object().
std::string codeObjectPath(const std::string& name);

void* probeSymbol(const std::string& probe, const std::string& symbol, Place place);

// The extern "C" function `run` of a probe from hip_cts_add_probe(). If the probe did not build,
// this fails with "does not compile" or "does not link" and the compiler's first error.
template <typename Signature>
Signature* probe(const std::string& name, const std::string& symbol = "run",
                 Place place = Place::here()) {
  return reinterpret_cast<Signature*>(probeSymbol(name, symbol, place));
}

}  // namespace hip_cts
