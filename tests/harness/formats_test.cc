// The readers of expectations and records, on files as people save them and on damaged ones.
#include <catch2/generators/catch_generators.hpp>
#include <catch2/matchers/catch_matchers_exception.hpp>
#include <cstring>

#include "formats/expectation.hh"
#include "hip_test_random.hh"
#include "support/shell.hh"

using namespace support;
using hip_cts::readExpectations;

namespace {

const fs::path kReleased = fs::path(HIP_CTS_SOURCE_TREE) / "tests/harness/released";

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  REQUIRE(text.find(from) != std::string::npos);
  for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

}  // namespace

TEST_CASE("Version 1 expectations read whole, with a BOM, CRLF and comments too") {
  const Scratch scratch;
  const std::string clean = readWholeFile(kReleased / "expectations_v1.json");
  scratch.write("file.json", GENERATE(true, false)
                                 ? clean
                                 : "\xEF\xBB\xBF/* ours */" + replaced(clean, "\n", "\r\n"));
  const auto entries = readExpectations(scratch / "file.json");
  REQUIRE(entries.size() == 4);
  CHECK(entries[0].concerns({"amd", "Radeon Pro", "gfx1030", "6.0.1"}));
  CHECK(entries[0].names("Unit_b/any"));
  CHECK(entries[0].kind == hip_cts::Expectation::Kind::Unsupported);
  CHECK(entries[1].explains("crashed: SIGSEGV", {}));
  CHECK(entries[2].accuracy->witness == std::vector{0.25});
  CHECK(entries[3].kind == hip_cts::Expectation::Kind::NotSeen);
}

TEST_CASE("A version 1 record reads whole") {
  const Scratch scratch;
  hip_cts::writeRecord(hip_cts::readRecord(kReleased / "record_v1.json"), scratch / "copy.json");
  CHECK(readWholeFile(scratch / "copy.json") == readWholeFile(kReleased / "record_v1.json"));
}

TEST_CASE("A record with a number that does not fit its field is refused") {
  const std::string level = GENERATE("1e300", "-1", "2.5", "4294967296");
  std::string text = readWholeFile(kReleased / "record_v1.json");
  const size_t value = text.find("\"level\":") + std::strlen("\"level\":");
  const Scratch scratch;
  scratch.write("record.json", text.replace(value, text.find(',', value) - value, level));
  CHECK_THROWS_WITH(hip_cts::readRecord(scratch / "record.json"),
                    ContainsSubstring("record.json: level: expected a whole number"));
}

TEST_CASE("A faulty expectations file is an error that names the file and the place") {
  const auto [from, to, message] = GENERATE(table<std::string, std::string, std::string>({
      {"\"symptom\"", "\"symptoms\"", "expectations #1: unknown key \"symptoms\""},
      {"\"fatal\": \"crash\",", "", "expectations #2: it needs"},
      {"\"fatal\": \"crash\",", "\"fatal\": \"crash\"", "line 24"},
      {"\"fatal\": \"crash\",", "\"kind\": \"defect\",", "\"kind\" appears twice"},
      {"\"nvidia\"", "\"intel\"", "platform: expected amd or nvidia"},
      {"\"5.7\"", "5.7", "hip: from: expected text in quotes"},
      {"\"0x1p-2\"", "\"0x1p-9\"", "witness: it lies outside"},
      {"\"version\": 1", "\"version\": 2", "reads version 1"},
      {"[\"hipC\"]", std::string(100000, '['), "nested over 32"},
  }));
  const Scratch scratch;
  scratch.write("site.json", replaced(readWholeFile(kReleased / "expectations_v1.json"), from, to));
  CHECK_THROWS_WITH(readExpectations(scratch / "site.json"),
                    ContainsSubstring("site.json") && ContainsSubstring(message));
}

TEST_CASE("A damaged file is read or refused by name, and nothing else") {
  const Scratch scratch;
  const bool isRecord = GENERATE(true, false);
  const std::string clean =
      readWholeFile(kReleased / (isRecord ? "record_v1.json" : "expectations_v1.json"));
  int refused = 0;
  for (uint64_t trial = 0; trial < 1000; ++trial) {
    const auto random = [&](uint64_t draw) { return hip_cts::randomBits(trial, draw); };
    std::string text = clean;
    text.replace(random(0) % text.size(), random(1) % 12, clean, random(2) % clean.size(),
                 random(3) % 12);
    scratch.write("damaged.json", text);
    try {
      isRecord ? void(hip_cts::readRecord(scratch / "damaged.json"))
               : void(readExpectations(scratch / "damaged.json"));
    } catch (const std::runtime_error& error) {
      ++refused;
      REQUIRE_THAT(error.what(), ContainsSubstring("damaged.json"));
    }
  }
  CHECK(refused > 500);
}

TEST_CASE("A literal pattern matches its text and no longer one") {
  const std::string alphabet = "a /*?[]()|!@+\\-";
  for (uint64_t trial = 0; trial < 2000; ++trial) {
    std::string text;
    for (uint64_t i = 0; i < 8; ++i)
      text += alphabet[hip_cts::randomBits(trial, i) % alphabet.size()];
    hip_cts::Expectation entry;
    entry.cases = {hip_cts::literalPattern(text)};
    INFO(text);
    REQUIRE(entry.names(text));
    REQUIRE_FALSE(entry.names(text + "a"));
  }
}
