#include <fmt/ranges.h>

#include <set>

#include "accuracy.hh"
#include "commands.hh"
#include "formats/expectation.hh"

namespace hip_cts::report {
namespace {

constexpr size_t kApisShown = 6;

// Entries that give the same reason are one defect.
struct Defect {
  std::set<std::string> apis;
  Release from{99, 0};
  Release to;
};

std::string apiCell(const std::set<std::string>& apis) {
  std::vector<std::string> names(apis.begin(), apis.end());
  names.resize(std::min(names.size(), kApisShown));
  const std::string more =
      apis.size() > kApisShown ? fmt::format(" and {} more", apis.size() - kApisShown) : "";
  return markdownCell(fmt::format("{}{}", fmt::join(names, ", "), more));
}

}  // namespace

std::string defectList(const fs::path& expectations) {
  std::map<std::string, std::map<std::string, Defect>> platforms;
  for (const Expectation& entry : readExpectationFolder(expectations)) {
    // What was seen on one device only may be that device's doing.
    if (entry.kind == Expectation::Kind::NotSeen || entry.device != "*") continue;
    const bool refused = entry.kind == Expectation::Kind::Unsupported;
    Defect& defect = platforms[entry.platform][(refused ? "Unsupported: " : "") + entry.reason];
    defect.apis.insert(entry.api.begin(), entry.api.end());
    defect.from = std::min(defect.from, entry.from);
    defect.to = std::max(defect.to, entry.to);
  }

  std::string text;
  for (const auto& [platform, defects] : platforms) {
    // The newest come first, since they matter most.
    std::map<std::pair<Release, Release>, std::multiset<std::string>, std::greater<>> byVersions;
    for (const auto& [reason, defect] : defects) {
      byVersions[{defect.to, defect.from}].insert(
          fmt::format("| {} | {} |\n", apiCell(defect.apis), markdownCell(reason)));
    }
    for (const auto& [versions, rows] : byVersions) {
      const auto [to, from] = versions;
      text += fmt::format("\n## {}, HIP {}{} ({})\n\n| API | What is wrong |\n|---|---|\n{}",
                          platform == "amd" ? "AMD" : "NVIDIA", from.text(),
                          from == to ? "" : " to " + to.text(), rows.size(), fmt::join(rows, ""));
    }
  }
  return text;
}

}  // namespace hip_cts::report
