// Writes altered copies of sources:
//   seed device SOFTGPU_FOLDER OUTPUT_FOLDER FILE...   each fault behind a run-time switch
//   seed math OCML.ll OUTPUT.ll                        all faults at once
#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "fault.hh"
#include "hip_test_files.hh"

namespace faults {
namespace {

namespace fs = std::filesystem;

void write(const fs::path& file, const std::string& text) {
  fs::create_directories(file.parent_path());
  if (!(std::ofstream(file) << text)) throw std::runtime_error("cannot write " + file.string());
}

size_t findOnce(std::string_view text, std::string_view wanted, const Alteration& row) {
  const size_t first = text.find(wanted);
  if (first == std::string::npos || first != text.rfind(wanted)) {
    throw std::runtime_error(fmt::format("the fault \"{}\" needs \"{}\" exactly once in {}",
                                         row.fault.name(), wanted, row.place));
  }
  return first;
}

// The expression that a row alters, and the text around it.
struct Marked {
  std::string before, expression, after;
};

Marked splitAtMarks(const std::string& text) {
  constexpr std::string_view kOpen = "«", kClose = "»";
  const size_t open = text.find(kOpen), close = text.find(kClose);
  if (open == std::string::npos) return {"", text, ""};
  const size_t start = open + kOpen.size();
  return {text.substr(0, open), text.substr(start, close - start),
          text.substr(close + kClose.size())};
}

std::string withSwitchedFaults(std::string source, const std::string& file) {
  std::string switches = "#include \"fault.hh\"\n";
  for (size_t i = 0; i < kDeviceFaults.size(); ++i) {
    const Alteration& row = kDeviceFaults[i];
    if (row.place != file) continue;
    const auto [before, right, after] = splitAtMarks(row.right);
    source.replace(findOnce(source, before + right + after, row) + before.size(), right.size(),
                   fmt::format("(kFault{} ? ({}) : ({}))", i, row.wrong, right));
    switches += fmt::format("static const bool kFault{} = faults::isSwitchedOn(\"{}\");\n", i,
                            row.fault.name());
  }
  return switches + source;
}

void seedDevice(const fs::path& from, const fs::path& to, const std::vector<std::string>& files) {
  for (const Alteration& row : kDeviceFaults) {
    if (std::ranges::count(files, row.place) == 0) {
      throw std::runtime_error("add " + row.place + " to tests/faults/CMakeLists.txt");
    }
  }
  for (const std::string& file : files)
    write(to / file, withSwitchedFaults(hip_cts::readWholeFile(from / file), file));
}

size_t findDefinition(const std::string& module, const std::string& function) {
  const std::string name = "@" + function + "(";
  for (size_t at = module.find(name); at != std::string::npos; at = module.find(name, at + 1)) {
    if (module.compare(module.rfind('\n', at), 7, "\ndefine") == 0) return at;
  }
  throw std::runtime_error("OCML does not define " + function);
}

void seedMath(const fs::path& from, const fs::path& to) {
  std::string module = hip_cts::readWholeFile(from);
  for (const Alteration& row : kMathFaults) {
    const size_t start = findDefinition(module, row.place);
    const std::string body = module.substr(start, module.find("\n}", start) - start);
    module.replace(start + findOnce(body, row.right, row), row.right.size(), row.wrong);
  }
  write(to, module);
}

}  // namespace
}  // namespace faults

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() > 3 && words[0] == "device") {
    faults::seedDevice(words[1], words[2], {words.begin() + 3, words.end()});
  } else if (words.size() == 3 && words[0] == "math") {
    faults::seedMath(words[1], words[2]);
  } else {
    throw std::runtime_error("expected `device FROM TO FILE...` or `math FROM TO`");
  }
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "seed: {}\n", error.what());
  return 1;
}
