#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "expectation.hh"
#include "json_file.hh"

namespace hip_cts::inline harness {
namespace {

// A JSON value that knows its place in the file, for error messages.
class Field {
 public:
  Field(const Json& json, std::string place) : json_(json), place_(std::move(place)) {}

  const std::string& place() const { return place_; }

  [[noreturn]] void reject(const std::string& why) const {
    throw std::runtime_error(place_ + ": " + why);
  }

  void allowKeys(std::initializer_list<std::string_view> keys) const {
    if (!json_.is_object()) reject("expected an object, { ... }");
    for (const auto& item : json_.items()) {
      if (std::ranges::find(keys, item.key()) != keys.end()) continue;
      reject(fmt::format("unknown key \"{}\"; the keys are {}", item.key(), fmt::join(keys, ", ")));
    }
  }

  bool has(const std::string& key) const { return json_.contains(key); }

  Field operator[](const std::string& key) const {
    if (!has(key)) reject("the key \"" + key + "\" is missing");
    return {json_[key], place_ + ": " + key};
  }

  std::vector<Field> items(size_t atLeast = 1) const {
    if (!json_.is_array()) reject("expected a list, [ ... ]");
    if (json_.size() < atLeast) reject("the list is empty");
    std::vector<Field> items;
    for (const Json& item : json_) {
      items.emplace_back(item, fmt::format("{} #{}", place_, items.size() + 1));
    }
    return items;
  }

  std::string text() const {
    if (!json_.is_string() || json_.get_ref<const std::string&>().empty()) {
      reject("expected text in quotes, not " + toText(json_));
    }
    return json_.get<std::string>();
  }

  std::vector<std::string> texts() const {
    std::vector<std::string> texts;
    for (const Field& item : items()) texts.push_back(item.text());
    return texts;
  }

  size_t choice(std::initializer_list<std::string_view> choices) const {
    const auto* found = std::ranges::find(choices, text());
    if (found == choices.end()) {
      reject(fmt::format("expected {}, not \"{}\"", fmt::join(choices, " or "), text()));
    }
    return found - choices.begin();
  }

  // Text is allowed for the sake of hex floats and infinities.
  double number() const {
    if (json_.is_number()) return json_.get<double>();
    const std::string digits = text();
    char* end = nullptr;
    const double value = std::strtod(digits.c_str(), &end);
    if (*end != '\0' || std::isnan(value)) reject("\"" + digits + "\" is not a number");
    return value;
  }

  Release release() const {
    const std::optional<Release> release = Release::parse(text());
    if (!release) reject("expected a HIP version such as \"6.4\", not \"" + text() + "\"");
    return *release;
  }

 private:
  const Json& json_;
  std::string place_;
};

KnownInaccuracy readAccuracy(const Field& field) {
  field.allowKeys({"ranges", "ceiling", "witness"});
  KnownInaccuracy accuracy;
  for (const Field& range : field["ranges"].items()) {
    const std::vector<Field> ends = range.items();
    if (ends.size() != 2 || ends[0].number() > ends[1].number())
      range.reject("expected [low, high]");
    accuracy.ranges.emplace_back(ends[0].number(), ends[1].number());
  }
  accuracy.ceiling = field["ceiling"].number();
  for (const Field& argument : field["witness"].items()) {
    accuracy.witness.push_back(argument.number());
  }
  if (!accuracy.covers(accuracy.witness)) field["witness"].reject("it lies outside the ranges");
  return accuracy;
}

// The keys that say where an entry applies, and why.
Expectation readScope(const Field& field) {
  Expectation entry;
  entry.origin = field.place();
  entry.cases = field["cases"].texts();
  field["platform"].choice({"amd", "nvidia"});
  entry.platform = field["platform"].text();
  if (field.has("architecture")) entry.architecture = field["architecture"].text();
  if (field.has("device")) entry.device = field["device"].text();

  const Field hip = field["hip"];
  hip.allowKeys({"from", "to"});
  entry.from = hip["from"].release();
  entry.to = hip["to"].release();
  if (entry.to < entry.from) hip.reject("\"from\" is later than \"to\"");
  entry.reason = field["reason"].text();
  return entry;
}

Expectation readNotSeen(const Field& field) {
  field.allowKeys({"cases", "platform", "architecture", "device", "hip", "reason"});
  Expectation entry = readScope(field);
  entry.kind = Expectation::Kind::NotSeen;
  return entry;
}

Expectation readEntry(const Field& field) {
  field.allowKeys({"cases", "kind", "api", "platform", "architecture", "device", "hip", "symptom",
                   "fatal", "accuracy", "reason", "evidence"});
  Expectation entry = readScope(field);
  entry.kind = static_cast<Expectation::Kind>(field["kind"].choice({"defect", "unsupported"}));
  entry.api = field["api"].texts();
  if (field.has("fatal")) {
    entry.fatal = static_cast<Expectation::Fatal>(1 + field["fatal"].choice({"crash", "hang"}));
  }
  if (field.has("accuracy")) entry.accuracy = readAccuracy(field["accuracy"]);
  if (field.has("symptom")) entry.symptom = field["symptom"].text();
  if (!field.has("symptom") && !field.has("fatal") && !field.has("accuracy")) {
    field.reject("it needs \"symptom\", \"fatal\" or \"accuracy\", or it would excuse any failure");
  }
  entry.evidence = field["evidence"].text();
  return entry;
}

}  // namespace

std::vector<Expectation> readExpectations(const std::filesystem::path& file) {
  const Json json = readJsonFile(file);
  const Field root(json, file.string());
  if (root.has("DisabledTests"))
    root.reject("this is a hip-tests exclusion file; give it to --exclude-file");
  if (root["version"].number() != kExpectationsVersion) {
    root["version"].reject(fmt::format("this hip-cts reads version {}", kExpectationsVersion));
  }
  root.allowKeys({"version", "expectations", "not_seen"});
  std::vector<Expectation> entries;
  for (const Field& entry : root["expectations"].items(0)) entries.push_back(readEntry(entry));
  if (root.has("not_seen")) {
    for (const Field& entry : root["not_seen"].items(0)) entries.push_back(readNotSeen(entry));
  }
  return entries;
}

std::vector<Expectation> readExpectationFolder(const std::filesystem::path& folder) {
  std::vector<std::filesystem::path> files;
  for (const auto& item : std::filesystem::directory_iterator(folder)) {
    if (item.path().extension() == ".json") files.push_back(item.path());
  }
  std::ranges::sort(files);
  std::vector<Expectation> entries;
  for (const auto& file : files) std::ranges::move(readExpectations(file), back_inserter(entries));
  return entries;
}

}  // namespace hip_cts::inline harness
