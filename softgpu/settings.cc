#include "settings.hh"

#include <fmt/core.h>

#include <charconv>
#include <cstdlib>
#include <stdexcept>

namespace softgpu {

unsigned Option::parse(std::string_view text, std::string_view source) const {
  unsigned value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc() || stop != end || value < min || value > max) {
    throw std::invalid_argument(
        fmt::format("{} must be a whole number from {} to {}, not '{}'", source, min, max, text));
  }
  return value;
}

Settings settingsFromEnvironment() {
  Settings settings;
  for (const Option& option : kOptions) {
    const char* text = std::getenv(option.variable);
    if (text && *text) settings.*option.field = option.parse(text, option.variable);
  }
  return settings;
}

}  // namespace softgpu
