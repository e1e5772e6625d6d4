#include "bytes.hh"

#include <fmt/core.h>

#include <hip_test_random.hh>

namespace hip_cts {
namespace {

struct Mismatches {
  const char* name;
  size_t count = 0;
  size_t first = 0;
};

}  // namespace

Bytes patternBytes(size_t size, uint64_t variant) {
  Bytes bytes(size);
  const uint64_t stream = randomBits(seed(), variant);
  for (size_t i = 0; i < size; ++i) {
    const auto byte = static_cast<uint8_t>(randomBits(stream, i));
    bytes[i] = byte == kUntouched ? 0 : byte;
  }
  return bytes;
}

Bytes incremented(Bytes bytes) {
  for (uint8_t& byte : bytes) ++byte;
  return bytes;
}

void checkBytes(const Bytes& actual, const Bytes& expected, Place place) {
  if (actual.empty() || actual.size() != expected.size()) {
    failNow(fmt::format("got {} bytes, expected {}", actual.size(), expected.size()), place);
  }
  if (actual == expected) return pass(place);

  Mismatches missing{"missing"};
  Mismatches wrong{"wrong"};
  Mismatches stray{"stray"};
  for (size_t i = 0; i < actual.size(); ++i) {
    if (actual[i] == expected[i]) continue;
    Mismatches& kind = expected[i] == kUntouched ? stray
                       : actual[i] == kUntouched ? missing
                                                 : wrong;
    if (kind.count++ == 0) kind.first = i;
  }
  std::string kinds;
  std::string details;
  for (const Mismatches& kind : {missing, wrong, stray}) {
    if (kind.count == 0) continue;
    kinds += (kinds.empty() ? "" : " and ") + std::string(kind.name);
    details += fmt::format("\n  {} {}: byte {} is {:#04x}, expected {:#04x}", kind.count, kind.name,
                           kind.first, actual[kind.first], expected[kind.first]);
  }
  fail({fmt::format("memory has {} bytes{}", kinds, details)}, place);
}

}  // namespace hip_cts
