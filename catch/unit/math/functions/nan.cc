#include <hip_test_common.hh>
#include <string>

#include "oracle/math/portable.hh"

namespace hip_cts::math {
namespace {

__global__ void makeFloatNan(const char* tag, uint32_t* bits) {
  *bits = bitCast<uint32_t>(nanf(tag));
}
__global__ void makeDoubleNan(const char* tag, uint64_t* bits) {
  *bits = bitCast<uint64_t>(nan(tag));
}

// C 7.12.11.2: the result is a quiet NaN, whatever the tag. Its payload is not specified.
template <typename Bits>
void checkQuietNan(void (*kernel)(const char*, Bits*), Bits quietNan) {
  for (const std::string tag : {"", "0", "1", "017", "0x7f", "0xffffffffffffffff", "words"}) {
    subcase("tag '" + tag + "'", [&] {
      const DeviceBuffer<char> text(std::span(tag.c_str(), tag.size() + 1));
      const DeviceBuffer<Bits> bits(1);
      kernel<<<1, 1>>>(text.data(), bits.data());
      finishLaunch();
      CHECK((bits.download().front() & quietNan) == quietNan);
    });
  }
}

}  // namespace

HIP_TEST_CASE(Unit_nanf_IsQuiet, "[nanf]") { checkQuietNan<uint32_t>(makeFloatNan, 0x7fc00000); }

HIP_TEST_CASE(Unit_nan_IsQuiet, "[nan]") {
  checkQuietNan<uint64_t>(makeDoubleNan, 0x7ff8ULL << 48);
}

}  // namespace hip_cts::math
