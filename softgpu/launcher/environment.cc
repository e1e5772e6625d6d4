#include "environment.hh"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <stdexcept>
#include <string>
#include <vector>

namespace softgpu {
namespace {

namespace fs = std::filesystem;
using Words = std::vector<std::string>;

constexpr const char* kLibraryName = "libhsa-runtime64.so.1";

Words readList(const char* variable, std::string_view separators) {
  const char* value = std::getenv(variable);
  const std::string_view text = value ? value : "";
  Words words;
  for (size_t begin = 0; begin < text.size();) {
    const size_t end = std::min(text.find_first_of(separators, begin), text.size());
    if (end > begin) words.emplace_back(text.substr(begin, end - begin));
    begin = end + 1;
  }
  return words;
}

std::string join(const Words& words, std::string_view separator) {
  return fmt::to_string(fmt::join(words, separator));
}

void setVariable(const char* name, const std::string& value) { setenv(name, value.c_str(), 1); }

std::string quoteForShell(const std::string& word) {
  const auto isPlain = [](unsigned char c) {
    return std::isalnum(c) || std::string_view("+,-./:=@_").find(c) != std::string_view::npos;
  };
  if (std::ranges::all_of(word, isPlain)) return word;
  std::string quoted = "'";
  for (const char c : word) quoted += c == '\'' ? std::string("'\\''") : std::string(1, c);
  return quoted + "'";
}

std::string repeatCommand(const fs::path& launcher, const Settings& settings,
                          const Words& userPreloads) {
  Words words;
  if (!userPreloads.empty()) words = {"env", "LD_PRELOAD=" + join(userPreloads, ":")};
  words.push_back(launcher);
  for (const Option& option : kOptions) {
    const unsigned value = settings.*option.field;
    if (value == Settings{}.*option.field) continue;
    words.emplace_back(option.flag);
    if (!option.isSwitch()) words.push_back(std::to_string(value));
  }
  std::ranges::transform(words, words.begin(), quoteForShell);
  return join(words, " ");
}

// LD_PRELOAD cannot hold a space, so a library in such a folder is found by search instead.
std::string preloadEntry(const fs::path& library) {
  const std::string folder = library.parent_path();
  if (folder.find_first_of(":;") != std::string::npos) {
    throw std::runtime_error(
        fmt::format("the dynamic linker cannot load from '{}': it holds ':' or ';'", folder));
  }
  if (folder.find(' ') == std::string::npos) return library;

  Words searchPath = readList("LD_LIBRARY_PATH", ":");
  std::erase(searchPath, folder);
  searchPath.insert(searchPath.begin(), folder);
  setVariable("LD_LIBRARY_PATH", join(searchPath, ":"));
  return kLibraryName;
}

}  // namespace

void enterSoftwareGpu(const fs::path& launcher, const Settings& settings) {
  const fs::path library = launcher.parent_path().parent_path() / "lib/softgpu" / kLibraryName;
  if (!fs::exists(library)) {
    throw std::runtime_error(fmt::format("its library is missing: {}", library.string()));
  }

  Words preloads = readList("LD_PRELOAD", ": ");
  std::erase_if(preloads, [](const fs::path& entry) { return entry.filename() == kLibraryName; });
  setVariable("HIP_CTS_LAUNCHER", repeatCommand(launcher, settings, preloads));

  // Preloading beats an RPATH in libamdhip64. Ours goes last: sanitizers and tracers must lead.
  preloads.push_back(preloadEntry(library));
  setVariable("LD_PRELOAD", join(preloads, ":"));
  for (const Option& option : kOptions) {
    setVariable(option.variable, std::to_string(settings.*option.field));
  }
}

}  // namespace softgpu
