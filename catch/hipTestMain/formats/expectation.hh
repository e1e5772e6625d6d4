// A known failure, and the files that list them. docs/expectations.md describes the format.
#pragma once

#include <compare>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "hip_test_harness.hh"
#include "record.hh"

namespace hip_cts::inline harness {

inline constexpr int kExpectationsVersion = 1;

// How the harness starts the message of a section whose process died or stopped.
inline constexpr std::string_view kCrashed = "crashed";
inline constexpr std::string_view kHung = "hung";
// And how it words the breach of two of its own rules.
inline constexpr std::string_view kPassedUnexpectedly = "passed unexpectedly";
inline constexpr const char* kCheckedNothing = "checked nothing";

struct Release {
  int majorNumber = 0;
  int minorNumber = 0;

  // Reads the start of "6.4" or "6.4.43484". Empty if the text is neither.
  static std::optional<Release> parse(const std::string& text);
  std::string text() const;
  // NOLINTNEXTLINE(modernize-use-nullptr): it mistakes the 0 in the generated comparison.
  auto operator<=>(const Release&) const = default;
};

struct Expectation {
  // NotSeen takes back other entries where a site has found that their sections pass.
  enum class Kind { Defect, Unsupported, NotSeen };
  enum class Fatal { No, Crash, Hang };

  std::string origin;              // The file and the entry's number.
  std::vector<std::string> cases;  // Patterns for "case/section/...".
  Kind kind = Kind::Defect;
  std::vector<std::string> api;
  std::string platform;
  std::string architecture = "*";
  std::string device = "*";
  Release from;
  Release to;
  std::string symptom;
  Fatal fatal = Fatal::No;
  std::optional<KnownInaccuracy> accuracy;
  std::string reason;
  std::string evidence;

  // Also true of releases after `to`, where the entry explains a failure but does not excuse it.
  bool concerns(const Device& target) const;
  bool concernsCase(const std::string& name) const;
  bool names(const std::string& path) const;
  bool explains(const std::string& message, const std::optional<Inaccuracy>& inaccuracy) const;
};

// Throws std::runtime_error, naming the file and the place, for anything it does not understand.
std::vector<Expectation> readExpectations(const std::filesystem::path& file);

// The entries of every .json file in a folder, in the order of their names.
std::vector<Expectation> readExpectationFolder(const std::filesystem::path& folder);

// The pattern that matches this text and no other.
std::string literalPattern(const std::string& text);

}  // namespace hip_cts::inline harness
