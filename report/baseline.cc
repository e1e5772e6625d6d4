#include <fmt/core.h>

#include <algorithm>

#include "commands.hh"
#include "formats/expectation.hh"
#include "formats/json_file.hh"

namespace hip_cts::report {
namespace {

// The keys that confine an entry to the machine it was seen on.
Json scopeOf(const Record& record) {
  const Device& device = record.device;
  const std::optional<Release> release = Release::parse(device.hipVersion);
  if (!release) throw std::runtime_error(record.name + " has no HIP version in its record");
  return {{"cases", Json::array()},
          {"platform", device.platform},
          {"architecture", literalPattern(device.architecture)},
          {"device", literalPattern(device.name)},
          {"hip", {{"from", release->text()}, {"to", release->text()}}}};
}

// A sweep shows only its worst input, so the range cannot be told from one run. The error seen
// becomes the ceiling.
Json accuracyOf(const Finding& failure) {
  return {{"ranges", Json::array({Json::array({"-inf", "inf"})})},
          {"ceiling", failure.error},
          {"witness", failure.arguments}};
}

Json entryFor(const Record& record, const Finding& failure) {
  const std::string firstLine = failure.message.substr(0, failure.message.find('\n'));
  Json entry = scopeOf(record);
  entry["kind"] = "defect";
  entry["api"] = apisOf(record);
  if (firstLine.starts_with(kCrashed) || firstLine.starts_with(kHung)) {
    entry["fatal"] = firstLine.starts_with(kCrashed) ? "crash" : "hang";
  } else if (!failure.error.empty()) {
    entry["accuracy"] = accuracyOf(failure);
  } else {
    entry["symptom"] = firstLine;
  }
  entry["reason"] = "Not yet reviewed: " + firstLine;
  entry["evidence"] = "Seen on " + describeSetup(record);
  return entry;
}

// Sections that fail alike share an entry.
class EntryList {
 public:
  void add(const Json& entry, const std::string& path) {
    const size_t index = indices_.try_emplace(toText(entry), entries_.size()).first->second;
    if (index == entries_.size()) entries_.push_back(entry);
    Json& cases = entries_[index]["cases"];
    if (cases.empty() || cases.back() != literalPattern(path))
      cases.push_back(literalPattern(path));
  }
  const Json& json() const { return entries_; }

 private:
  std::map<std::string, size_t> indices_;
  Json entries_ = Json::array();
};

bool canBeExcused(const Finding& failure) {
  const auto isNan = [](const std::string& number) { return number.ends_with("nan"); };
  return !failure.message.ends_with(kCheckedNothing) && !isNan(failure.error) &&
         std::ranges::none_of(failure.arguments, isNan);
}

}  // namespace

Baseline baseline(const Run& run) {
  Baseline result;
  EntryList expectations;
  EntryList notSeen;
  for (const Result& item : run.results) {
    const Record& record = item.record;
    if (record.verdict == Verdict::Running)
      result.leftOut.push_back(record.name + " did not finish");
    for (const Finding& failure : record.failures) {
      const std::string path = fullName(record.name, failure.section);
      if (failure.message.starts_with(kPassedUnexpectedly)) {
        Json entry = scopeOf(record);
        entry["reason"] = "Passes on " + describeSetup(record);
        notSeen.add(entry, path);
      } else if (canBeExcused(failure)) {
        expectations.add(entryFor(record, failure), path);
      } else {
        result.leftOut.push_back(path + ": " +
                                 failure.message.substr(0, failure.message.find('\n')));
      }
    }
  }
  result.leftOut.insert(result.leftOut.end(), run.problems.begin(), run.problems.end());
  result.entries = expectations.json().size() + notSeen.json().size();
  const Json file{{"version", kExpectationsVersion},
                  {"expectations", expectations.json()},
                  {"not_seen", notSeen.json()}};
  result.json = toText(file, 2) + "\n";
  return result;
}

}  // namespace hip_cts::report
