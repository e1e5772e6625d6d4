#include <fmt/core.h>
#include <unistd.h>

#include <array>
#include <cmath>
#include <cstring>
#include <fstream>

#include "record_json.hh"

namespace hip_cts::inline harness {
namespace {

constexpr const char* kRecordFormat = "hip-cts-result";
constexpr std::array kVerdictNames{"running",       "pass",    "fail",     "unsupported",
                                   "known_failure", "crashed", "timed_out"};

// Each structure lists its fields once, for both directions.
void visitFields(Device& device, auto visit) {
  visit("platform", device.platform);
  visit("name", device.name);
  visit("architecture", device.architecture);
  visit("hip_version", device.hipVersion);
}

void visitFields(Finding& finding, auto visit) {
  visit("section", finding.section);
  visit("place", finding.place);
  visit("message", finding.message);
  visit("reason", finding.reason);
  visit("reproduce", finding.reproduce);
  visit("count", finding.count);
  visit("arguments", finding.arguments);
  visit("error", finding.error);
}

void visitFields(Artifact& artifact, auto visit) {
  visit("section", artifact.section);
  visit("path", artifact.path);
}

void visitFields(Record& record, auto visit) {
  visit("case", record.name);
  visit("verdict", record.verdict);
  visit("binary", record.binary);
  visit("area", record.area);
  visit("tags", record.tags);
  visit("device", record.device);
  visit("seed", record.seed);
  visit("level", record.level);
  visit("strict", record.strict);
  visit("started", record.started);
  visit("seconds", record.seconds);
  visit("reproduce", record.reproduce);
  visit("checks", record.checks);
  visit("failures", record.failures);
  visit("known_failures", record.knownFailures);
  visit("unsupported", record.unsupported);
  visit("figures", record.figures);
  visit("artifacts", record.artifacts);
}

template <typename T>
void writeFields(Json& json, const T& value) {
  visitFields(const_cast<T&>(value),
              [&](const char* key, const auto& field) { json[key] = field; });
}

// The library would cast any number to an integer, whatever its size.
template <typename T>
void readField(const Json& json, const char* key, T& field) {
  const Json& value = json.at(key);
  if constexpr (std::is_integral_v<T> && !std::is_same_v<T, bool>) {
    if (!value.is_number_unsigned() || !std::in_range<T>(value.get<uint64_t>())) {
      throw std::runtime_error(fmt::format("{}: expected a whole number from 0 to {}, not {}", key,
                                           std::numeric_limits<T>::max(), toText(value)));
    }
  }
  value.get_to(field);
}

void readFields(const Json& json, auto& value) {
  visitFields(value, [&](const char* key, auto& field) { readField(json, key, field); });
}

}  // namespace

void to_json(Json& json, Verdict verdict) { json = kVerdictNames.at(static_cast<size_t>(verdict)); }
void from_json(const Json& json, Verdict& verdict) {
  const auto* name = std::find(kVerdictNames.begin(), kVerdictNames.end(), json.get<std::string>());
  if (name == kVerdictNames.end()) throw std::runtime_error("unknown verdict " + toText(json));
  verdict = static_cast<Verdict>(name - kVerdictNames.begin());
}

void to_json(Json& json, const Device& device) { writeFields(json, device); }
void from_json(const Json& json, Device& device) { readFields(json, device); }
void to_json(Json& json, const Finding& finding) { writeFields(json, finding); }
void from_json(const Json& json, Finding& finding) { readFields(json, finding); }
void to_json(Json& json, const Artifact& artifact) { writeFields(json, artifact); }
void from_json(const Json& json, Artifact& artifact) { readFields(json, artifact); }

// JSON has no infinity or NaN: such a number is written as text, and such a point is clamped.
void to_json(Json& json, const Figure& figure) {
  json = {{"section", figure.section}, {"name", figure.name}};
  Json& value = json["value"];
  if (const auto* number = std::get_if<double>(&figure.value)) {
    value = std::isfinite(*number) ? Json(*number) : Json(fmt::format("{}", *number));
  } else if (const auto* text = std::get_if<std::string>(&figure.value)) {
    value = *text;
  } else {
    const auto finite = [](double x) {
      return std::isfinite(x) ? x
                              : std::copysign(std::numeric_limits<double>::max(), x < 0 ? -1 : 1);
    };
    value = Json::array();
    for (const auto& [x, y] : std::get<Points>(figure.value))
      value.push_back({finite(x), finite(y)});
  }
}

void from_json(const Json& json, Figure& figure) {
  json.at("section").get_to(figure.section);
  json.at("name").get_to(figure.name);
  const Json& value = json.at("value");
  if (value.is_number()) {
    figure.value = value.get<double>();
  } else if (value.is_string()) {
    figure.value = value.get<std::string>();
  } else {
    figure.value = value.get<Points>();
  }
}

void to_json(Json& json, const Record& record) {
  json = {{"format", kRecordFormat}, {"version", kRecordVersion}};
  writeFields(json, record);
}

std::string fullName(const std::string& caseName, const SectionPath& path) {
  std::string name = caseName;
  for (const std::string& section : path) name += "/" + section;
  return name;
}

void replaceFile(const std::filesystem::path& file, const std::string& text) {
  std::filesystem::create_directories(absolute(file).parent_path());
  const std::string draft = fmt::format("{}.{}.tmp", file.string(), getpid());
  if (!(std::ofstream(draft) << text << std::flush)) {
    throw std::runtime_error(fmt::format("cannot write {}: {}", draft, std::strerror(errno)));
  }
  std::filesystem::rename(draft, file);
}

void writeRecord(const Record& record, const std::filesystem::path& file) {
  replaceFile(file, toText(record) + "\n");
}

Record readRecord(const std::filesystem::path& file) {
  const Json json = readJsonFile(file);
  try {
    if (!json.is_object() || json.value("format", Json()) != kRecordFormat) {
      throw std::runtime_error("not a hip-cts result record");
    }
    if (json.at("version") != kRecordVersion) {
      throw std::runtime_error(fmt::format("record version {} needs a newer hip-cts; this reads {}",
                                           toText(json.at("version")), kRecordVersion));
    }
    Record record;
    readFields(json, record);
    return record;
  } catch (const std::exception& error) {
    throw std::runtime_error(fmt::format("{}: {}", file.string(), error.what()));
  }
}

}  // namespace hip_cts::inline harness
