#include "events.hh"

#include <bit>

#include "record_json.hh"

namespace hip_cts::inline harness {
namespace {

// Bit patterns, because JSON has no infinity or NaN.
Json encodeInaccuracy(const std::optional<Inaccuracy>& inaccuracy) {
  Json bits = Json::array();
  if (!inaccuracy) return bits;
  for (const double x : inaccuracy->arguments) bits.push_back(std::bit_cast<uint64_t>(x));
  bits.push_back(std::bit_cast<uint64_t>(inaccuracy->error));
  return bits;
}

std::optional<Inaccuracy> decodeInaccuracy(const Json& bits) {
  if (bits.empty()) return {};
  Inaccuracy inaccuracy;
  for (const Json& x : bits)
    inaccuracy.arguments.push_back(std::bit_cast<double>(x.get<uint64_t>()));
  inaccuracy.error = inaccuracy.arguments.back();
  inaccuracy.arguments.pop_back();
  return inaccuracy;
}

struct Encoder {
  Json operator()(const Entered& e) {
    return Json::array({"entered", e.section, e.location.file, e.location.line});
  }
  Json operator()(const Left&) { return Json::array({"left"}); }
  Json operator()(const Passed& e) { return Json::array({"passed", e.count}); }
  Json operator()(const Failed& e) {
    return Json::array({"failed", e.failure.message, e.location.file, e.location.line,
                        e.failure.input, encodeInaccuracy(e.failure.inaccuracy), e.endsSection});
  }
  Json operator()(const Skipped& e) {
    return Json::array({"skipped", e.reason, e.location.file, e.location.line});
  }
  Json operator()(const Measured& e) { return Json::array({"measured", e.figure}); }
  Json operator()(const Attached& e) { return Json::array({"attached", e.path}); }
};

}  // namespace

std::string encode(const CaseEvent& event) { return toText(std::visit(Encoder{}, event)); }

CaseEvent decode(const std::string& line) {
  const Json json = Json::parse(line);
  const std::string kind = json.at(0);
  const auto location = [&] { return Location{json.at(2), json.at(3)}; };
  if (kind == "entered") return Entered{json.at(1), location()};
  if (kind == "passed") return Passed{json.at(1)};
  if (kind == "failed") {
    return Failed{{json.at(1), json.at(4), decodeInaccuracy(json.at(5))}, location(), json.at(6)};
  }
  if (kind == "skipped") return Skipped{json.at(1), location()};
  if (kind == "measured") return Measured{json.at(1)};
  if (kind == "attached") return Attached{json.at(1)};
  return Left{};
}

}  // namespace hip_cts::inline harness
