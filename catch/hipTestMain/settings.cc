#include "settings.hh"

#include <fmt/core.h>
#include <unistd.h>

#include <catch2/catch_session.hpp>
#include <catch2/internal/catch_clara.hpp>
#include <charconv>
#include <sstream>

#include "formats/record.hh"

namespace hip_cts::inline harness {
namespace {

namespace fs = std::filesystem;

constexpr uint32_t kDefaultSeed = 1;

Settings theSettings;

std::vector<Option*>& registeredOptions() {
  static std::vector<Option*> options;
  return options;
}

template <typename T>
bool parseNumber(std::string_view text, T& value, T lowest, T highest) {
  const auto [end, error] = std::from_chars(text.begin(), text.end(), value);
  return error == std::errc() && end == text.end() && lowest <= value && value <= highest;
}

// An option of ours. `set` returns false for a value that it does not accept.
struct Setting {
  std::vector<std::string> flags;
  const char* variable;
  std::string hint;
  std::string help;
  std::function<bool(const std::string&)> set;

  void apply(const std::string& source, const std::string& value) const {
    if (set(value)) return;
    throw std::runtime_error(fmt::format("{} is \"{}\"; expected {}", source, value, hint));
  }
};

auto storeIn(auto& field) {
  return [&field](const std::string& text) {
    field = text;
    return !text.empty();
  };
}

std::vector<Setting> ourSettings(Settings& s, Catch::ConfigData& catchData) {
  return {
      {{"--level"},
       "HIP_TEST_LEVEL",
       "0..4 or level_0..level_4",
       fmt::format("how many samples to take (default {})", s.level),
       [&](std::string_view text) {
         if (text.starts_with("level_")) text.remove_prefix(6);
         return parseNumber(text, s.level, 0, 4);
       }},
      {{"--seed"},
       "HIP_CTS_SEED",
       "0..4294967295",
       "the seed of all inputs (default 1)",
       [&](std::string_view text) { return parseNumber(text, catchData.rngSeed, 0U, ~0U); }},
      {{"--expectations"},
       "HIP_CTS_EXPECTATIONS",
       "file",
       "a site's known failures; repeatable",
       [&](const std::string& file) {
         if (!file.empty()) s.expectationFiles.push_back(fs::absolute(file));
         return !file.empty();
       }},
      {{"--exclude-file"},
       "HIP_CATCH_EXCLUDE_FILE",
       "file",
       "cases to skip, in hip-tests' format",
       storeIn(s.excludeFile)},
      {{"--results"},
       "HIP_CTS_RESULTS",
       "folder",
       "where records and images go",
       storeIn(s.results)},
      {{"--timeout-scale"},
       "HIP_CTS_TIMEOUT_SCALE",
       "0.001..1000000",
       "multiplies the 120 s that a section may go without progress",
       [&](std::string_view text) { return parseNumber(text, s.timeoutScale, 1e-3, 1e6); }},
      {{"--launcher"},
       "HIP_CTS_LAUNCHER",
       "command",
       "the prefix to print in Reproduce lines",
       storeIn(s.launcher)},
      {{"--reproduce-prefix"},
       "HIP_CTS_REPRODUCE_PREFIX",
       "command",
       "how to enter this container, for Reproduce lines",
       storeIn(s.reproducePrefix)},
      {{"--input"},
       nullptr,
       "text",
       "the one input to run, from a Reproduce line",
       storeIn(s.input)},
      {{"--list-ctest"},
       nullptr,
       "file",
       "(internal) writes the cases for CTest",
       storeIn(s.ctestListFile)},
      {{"--child"},
       nullptr,
       "task",
       "(internal) runs one subcase for a parent process",
       [&](const std::string& text) {
         ChildTask& task = s.child.emplace();
         return !(std::istringstream(text) >> task.depth >> task.occurrence >> task.expectHang)
                     .fail();
       }},
  };
}

Catch::Clara::Opt asClaraOption(const Setting& setting) {
  const auto apply = [&setting](const std::string& value) {
    setting.apply(setting.flags.back(), value);
  };
  Catch::Clara::Opt option(Catch::Clara::accept_many, apply, setting.hint);
  for (const std::string& flag : setting.flags) option[flag];
  option(setting.help);
  return option;
}

// Empty and unset mean the same.
const char* variable(const char* name) {
  const char* value = name == nullptr ? nullptr : std::getenv(name);
  return value != nullptr && *value != '\0' ? value : nullptr;
}

bool switchVariable(const char* name) {
  const std::string_view value = variable(name) != nullptr ? variable(name) : "0";
  if (value == "0" || value == "1") return value == "1";
  throw std::runtime_error(fmt::format("{} is \"{}\"; expected 0 or 1", name, value));
}

fs::path defaultResultsFolder(const fs::path& tree) {
  const fs::path inTree = tree / "results";
  if (access((fs::exists(inTree) ? inTree : tree).c_str(), W_OK) == 0) return inTree;
  if (const char* home = variable("HOME")) return fs::path(home) / "hip-cts-results";
  throw std::runtime_error(inTree.string() +
                           " cannot be written; set --results or HIP_CTS_RESULTS");
}

}  // namespace

const Settings& settings() { return theSettings; }
const std::vector<Option*>& areaOptions() { return registeredOptions(); }

bool readSettings(Catch::Session& session, int argc, char** argv) {
  Settings& s = theSettings;
  Catch::ConfigData& catchData = session.configData();
  s.binary = fs::read_symlink("/proc/self/exe");
  s.level = HIP_CTS_DEFAULT_LEVEL;
  s.strict = switchVariable("HIP_CTS_STRICT");
  s.log = variable("HT_LOG_ENABLE") != nullptr;
  catchData.rngSeed = kDefaultSeed;
  catchData.runOrder = Catch::TestRunOrder::LexicographicallySorted;

  // Clara keeps references to these.
  static std::vector<Setting> all = ourSettings(s, catchData);
  for (Option* option : areaOptions()) {
    all.push_back(
        {option->flags, nullptr, option->hint, option->help, [option](const std::string& text) {
           option->value = text;
           return option->accepts(text);
         }});
  }
  Catch::Clara::Parser parser = session.cli();
  for (const Setting& setting : all) {
    if (const char* value = variable(setting.variable)) setting.apply(setting.variable, value);
    parser |= asClaraOption(setting);
  }
  parser |= Catch::Clara::Opt(s.strict)["--strict"]("ignore all expectations and exclusions");
  parser |= Catch::Clara::Opt(s.log)["--log"]("name each section as it starts");
  session.cli(parser);
  if (session.applyCommandLine(argc, argv) != 0) return false;

  s.seed = catchData.rngSeed;
  s.sectionFilters = catchData.sectionsToRun;
  s.results = fs::absolute(s.results.empty() ? defaultResultsFolder(s.tree()) : s.results);
  // A run of part of a case must not replace the record of the whole.
  if (s.narrowed() && !s.child) s.results /= kPartialFolder;
  return true;
}

}  // namespace hip_cts::inline harness

namespace hip_cts {

Option::Option(std::vector<std::string> flags, std::string hint, std::string help,
               bool (*accepts)(const std::string&))
    : flags(std::move(flags)), hint(std::move(hint)), help(std::move(help)), accepts(accepts) {
  registeredOptions().push_back(this);
}

uint64_t seed() { return theSettings.seed; }
int level() { return theSettings.level; }
const std::optional<std::string>& chosenInput() { return theSettings.input; }

}  // namespace hip_cts
