#include "exclusions.hh"

#include <algorithm>

#include "json_file.hh"

namespace hip_cts::inline harness {
namespace {

// Null if the text is no regular expression. Real files use such entries as headings.
std::shared_ptr<regex_t> compileWholeName(const std::string& entry) {
  std::string pattern;
  for (const char c : entry) {
    if (c == '*' && !pattern.ends_with('.')) pattern += '.';
    pattern += c;
  }
  regex_t compiled;
  if (regcomp(&compiled, ("^(" + pattern + ")$").c_str(), REG_EXTENDED | REG_NOSUB) != 0) return {};
  return {new regex_t(compiled), [](regex_t* regex) {
            regfree(regex);
            delete regex;
          }};
}

}  // namespace

Exclusions::Exclusions(const std::filesystem::path& file) {
  const Json json = readJsonFile(file);
  const auto isText = [](const Json& entry) { return entry.is_string(); };
  const auto list = json.find("DisabledTests");
  if (list == json.end() || !list->is_array() || !std::all_of(list->begin(), list->end(), isText)) {
    throw std::runtime_error(file.string() + ": expected \"DisabledTests\", a list of case names");
  }
  list->get_to(names_);
  for (const std::string& name : names_) {
    if (name.find_first_of("*.?+|[(\\") == std::string::npos) continue;
    if (auto pattern = compileWholeName(name)) patterns_.push_back(std::move(pattern));
  }
}

bool Exclusions::contains(const std::string& caseName) const {
  return std::ranges::find(names_, caseName) != names_.end() ||
         std::ranges::any_of(patterns_, [&](const auto& pattern) {
           return regexec(pattern.get(), caseName.c_str(), 0, nullptr, 0) == 0;
         });
}

}  // namespace hip_cts::inline harness
