#include "expectation.hh"

#include <fnmatch.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <sstream>

namespace hip_cts::inline harness {
namespace {

bool matchesGlob(const std::string& pattern, const std::string& text, int flags = 0) {
  return fnmatch(pattern.c_str(), text.c_str(), flags | FNM_EXTMATCH) == 0;
}

}  // namespace

std::optional<Release> Release::parse(const std::string& text) {
  std::istringstream in(text);
  Release release;
  char dot = 0;
  if (!(in >> release.majorNumber >> dot >> release.minorNumber) || dot != '.') return {};
  if (!in.eof() && in.peek() != '.') return {};
  return release;
}

std::string Release::text() const {
  return std::to_string(majorNumber) + "." + std::to_string(minorNumber);
}

bool Expectation::concerns(const Device& target) const {
  return platform == target.platform && matchesGlob(architecture, target.architecture) &&
         matchesGlob(device, target.name) && from <= Release::parse(target.hipVersion);
}

bool Expectation::concernsCase(const std::string& name) const {
  return std::ranges::any_of(cases, [&](const std::string& pattern) {
    return matchesGlob(pattern.substr(0, pattern.find('/')), name.substr(0, name.find('/')));
  });
}

bool Expectation::names(const std::string& path) const {
  return std::ranges::any_of(
      cases, [&](const std::string& pattern) { return matchesGlob(pattern, path, FNM_PATHNAME); });
}

bool Expectation::explains(const std::string& message,
                           const std::optional<Inaccuracy>& inaccuracy) const {
  if (kind == Kind::NotSeen) return false;
  const Fatal seen = message.starts_with(kCrashed) ? Fatal::Crash
                     : message.starts_with(kHung)  ? Fatal::Hang
                                                   : Fatal::No;
  if (seen != fatal || message.find(symptom) == std::string::npos) return false;
  // An error beyond a bound is excused only up to a ceiling, never by its text alone.
  if (!accuracy || !inaccuracy) return !accuracy && !inaccuracy;
  return accuracy->covers(inaccuracy->arguments) && inaccuracy->error <= accuracy->ceiling;
}

std::string literalPattern(const std::string& text) {
  std::string pattern;
  for (const char c : text) {
    if (std::strchr("\\*?[(", c) != nullptr) pattern += '\\';
    pattern += c;
  }
  return pattern;
}

}  // namespace hip_cts::inline harness

namespace hip_cts {

bool KnownInaccuracy::covers(const std::vector<double>& arguments) const {
  if (arguments.size() < ranges.size()) return false;
  for (size_t i = 0; i < ranges.size(); ++i) {
    if (!(ranges[i].first <= arguments[i] && arguments[i] <= ranges[i].second)) return false;
  }
  return true;
}

}  // namespace hip_cts
