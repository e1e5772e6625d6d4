#include "registry.hh"

#include <algorithm>
#include <catch2/catch_test_case_info.hpp>
#include <catch2/interfaces/catch_interfaces_registry_hub.hpp>
#include <catch2/interfaces/catch_interfaces_testcase.hpp>
#include <catch2/internal/catch_test_registry.hpp>
#include <deque>
#include <sstream>

#include "command_line.hh"
#include "hip_test_files.hh"
#include "settings.hh"

namespace hip_cts::inline harness {
namespace {

class FunctionInvoker final : public Catch::ITestInvoker {
 public:
  explicit FunctionInvoker(std::function<void()> body) : body_(std::move(body)) {}
  void invoke() const override { body_(); }

 private:
  std::function<void()> body_;
};

void addTag(Catch::TestCaseInfo& info, const std::string& name) {
  static std::deque<std::string> storage;  // A Catch2 tag only refers to its text.
  const Catch::Tag tag(storage.emplace_back(name));
  const auto place = std::lower_bound(info.tags.begin(), info.tags.end(), tag);
  if (place == info.tags.end() || !(*place == tag)) info.tags.insert(place, tag);
}

// A CMake bracket argument, in which every character stands for itself.
std::string bracketed(const std::string& text) {
  std::string fence = "=";
  while (text.find("]" + fence) != std::string::npos) fence += '=';
  return "[" + fence + "[" + text + "]" + fence + "]";
}

}  // namespace

void tagCasesWithArea() {
  for (Catch::TestCaseInfo* info : Catch::getRegistryHub().getTestCaseRegistry().getAllInfos()) {
    addTag(*info, kArea);
  }
}

void writeCtestList(const std::string& stem) {
  auto cases = Catch::getRegistryHub().getTestCaseRegistry().getAllInfos();
  std::erase_if(cases, [](const Catch::TestCaseInfo* info) { return info->isHidden(); });
  std::ranges::sort(cases, {}, &Catch::TestCaseInfo::name);
  if (cases.empty()) throw std::runtime_error("this binary has no cases");
  const auto twin = std::ranges::adjacent_find(cases, {}, &Catch::TestCaseInfo::name);
  if (twin != cases.end()) throw std::runtime_error("two cases are named " + (*twin)->name);

  std::string calls;
  std::string names;
  for (const Catch::TestCaseInfo* info : cases) {
    calls +=
        "hip_cts_case(" + bracketed(info->name) + " " + bracketed(exactSpecification(info->name));
    for (const Catch::Tag& tag : info->tags) calls += " " + bracketed(std::string(tag.original));
    calls += ")\n";
    names += info->name + "\n";
  }
  replaceFile(stem + ".cases", calls);
  replaceFile(stem + ".names", names);
}

void writeSuiteList() {
  std::set<std::filesystem::path> binaries;
  std::error_code ignored;  // A binary that was copied out of its tree has no list.
  for (const auto& item :
       std::filesystem::directory_iterator(settings().tree() / "ctest", ignored)) {
    if (item.path().extension() == ".binary") binaries.insert(item.path());
  }
  std::string suite;
  for (std::filesystem::path binary : binaries) {
    binary.replace_extension(".names");
    suite += exists(binary) ? readWholeFile(binary) : binary.stem().string() + "_NOT_BUILT\n";
  }
  const std::filesystem::path file = settings().results / kSuiteListFile;
  if (!exists(file) || readWholeFile(file) != suite) replaceFile(file, suite);
}

}  // namespace hip_cts::inline harness

namespace hip_cts {

bool registerCase(const std::string& name, const std::string& tags, std::function<void()> body,
                  Place place) {
  // Catch2 refuses tags that start with an underscore, so those are added behind its back.
  std::string ordinaryTags;
  std::vector<std::string> underscoreTags;
  std::istringstream in(tags);
  for (std::string tag; std::getline(in >> std::ws, tag, ']');) {
    if (tag.starts_with("[_")) {
      underscoreTags.push_back(tag.substr(1));
    } else {
      ordinaryTags += tag + "]";
    }
  }
  try {
    auto info = Catch::makeTestCaseInfo("", {name, ordinaryTags},
                                        {place.file, static_cast<size_t>(place.line)});
    for (const std::string& tag : underscoreTags) addTag(*info, tag);
    Catch::getMutableRegistryHub().registerTest(
        std::move(info), Catch::Detail::make_unique<FunctionInvoker>(std::move(body)));
  } catch (...) {
    Catch::getMutableRegistryHub().registerStartupException();
  }
  return true;
}

}  // namespace hip_cts
