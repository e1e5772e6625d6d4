#include "bytes.hh"

#include <hip_test_random.hh>

namespace hip_cts {
namespace {

struct Mismatches {
  const char* what;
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
    failNow("got " + std::to_string(actual.size()) + " bytes, expected " +
                std::to_string(expected.size()),
            place);
  }
  if (actual == expected) return pass(place);

  Mismatches missing{"were not written"};
  Mismatches wrong{"hold a wrong value"};
  Mismatches stray{"outside the region were overwritten"};
  for (size_t i = 0; i < actual.size(); ++i) {
    if (actual[i] == expected[i]) continue;
    Mismatches& kind = expected[i] == kUntouched ? stray
                       : actual[i] == kUntouched ? missing
                                                 : wrong;
    if (kind.count++ == 0) kind.first = i;
  }
  for (const Mismatches& kind : {missing, wrong, stray}) {
    if (kind.count == 0) continue;
    fail({std::to_string(kind.count) + " bytes " + kind.what + "; byte " +
          std::to_string(kind.first) + " is " + std::to_string(actual[kind.first]) + ", expected " +
          std::to_string(expected[kind.first])},
         place);
  }
}

}  // namespace hip_cts
