#include "command_line.hh"

#include <fmt/core.h>

#include <algorithm>
#include <cstring>

#include "settings.hh"

namespace hip_cts::inline harness {
namespace {

std::string shellWord(const std::string& word) {
  const auto isPlain = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::strchr("_-+./:=,", c) != nullptr;
  };
  if (!word.empty() && std::ranges::all_of(word, isPlain)) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

}  // namespace

std::string exactSpecification(const std::string& caseName) {
  std::string specification;
  for (const char c : caseName) {
    if (std::strchr("\\,[]\"~", c) != nullptr) specification += '\\';
    specification += c;
  }
  return specification;
}

std::vector<std::string> rerunArguments(const std::string& caseName, const SectionPath& section,
                                        const std::string& input) {
  const Settings& s = settings();
  std::vector<std::string> words{s.binary, exactSpecification(caseName)};
  // A separate word that starts with a dash would be taken for an option.
  const auto add = [&](const std::string& flag, const std::string& value) {
    if (value.starts_with('-')) {
      words.push_back(flag + "=" + value);
    } else {
      words.insert(words.end(), {flag, value});
    }
  };
  for (const std::string& name : section) add("-c", name);
  if (!input.empty()) add("--input", input);
  add("--level", std::to_string(s.level));
  add("--seed", std::to_string(s.seed));
  if (s.timeoutScale != 1) add("--timeout-scale", fmt::format("{}", s.timeoutScale));
  for (const auto& file : s.expectationFiles) add("--expectations", file);
  for (const Option* option : areaOptions()) {
    if (option->value) add(option->flags.back(), *option->value);
  }
  return words;
}

std::string reproduceCommand(const std::string& caseName, const SectionPath& section,
                             const std::string& input, bool strict) {
  const std::string& launcher = settings().launcher;
  std::string command;
  for (const std::string name : {"HIP_VISIBLE_DEVICES", "ROCR_VISIBLE_DEVICES",
                                 "CUDA_VISIBLE_DEVICES", "LD_LIBRARY_PATH", "LD_PRELOAD"}) {
    const char* value = std::getenv(name.c_str());
    const bool launchersOwn = name == "LD_PRELOAD" && !launcher.empty();
    if (value != nullptr && *value != '\0' && !launchersOwn) {
      command += name + "=" + shellWord(value) + " ";
    }
  }
  if (const std::string& prefix = settings().reproducePrefix; !prefix.empty()) {
    command = prefix + (command.empty() ? " " : " env ") + command;
  }
  if (!launcher.empty()) command += launcher + " ";
  for (const std::string& word : rerunArguments(caseName, section, input)) {
    command += shellWord(word) + " ";
  }
  command.pop_back();
  return strict ? command + " --strict" : command;
}

}  // namespace hip_cts::inline harness
