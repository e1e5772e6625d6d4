#include <hip_test_checkers.hh>
#include <hip_test_journal.hh>

using namespace hip_cts;

HIP_TEST_CASE(Unit_hipExtStreamGetCUMask_ReturnsTheStreamsUnits,
              "[hipExtStreamCreateWithCUMask][hipExtStreamGetCUMask]") {
#if HIP_CTS_HAS_AMD_EXTENSIONS
  using Mask = std::vector<uint32_t>;
  const int units = deviceAttribute(hipDeviceAttributeMultiprocessorCount);
  Mask all((units + 31) / 32);
  for (int unit = 0; unit < units; ++unit) all[unit / 32] |= 1u << unit % 32;

  const auto checkMask = [&](hipStream_t stream, const Mask& expected) {
    Mask mask(all.size());
    HIP_CHECK(hipExtStreamGetCUMask(stream, mask.size(), mask.data()));
    checkEqual(mask, expected);
    checkHostWaits(stream, [&] { HIP_CHECK(hipStreamSynchronize(stream)); });
  };
  const auto checkCreated = [&](const Mask& wanted, const Mask& expected) {
    StreamGuard stream;
    HIP_CHECK(hipExtStreamCreateWithCUMask(stream.out(), wanted.size(), wanted.data()));
    checkMask(stream, expected);
  };
  subcase("null stream", [&] { checkMask(nullptr, all); });
  subcase("plain stream", [&] { checkMask(Stream(), all); });
  subcase("one unit", [&] {
    Mask first(all.size());
    first[0] = 1;
    checkCreated(first, first);
  });
  // hip_runtime_api.h: bits beyond the last unit are ignored.
  subcase("more units than exist", [&] { checkCreated(Mask(all.size() + 2, UINT32_MAX), all); });
#else
  HIP_CTS_SKIP_ABSENT("hipExtStreamCreateWithCUMask");
#endif
}

HIP_TEST_CASE(Unit_hipExtStreamCreateWithCUMask_NoMask,
              "[hipExtStreamCreateWithCUMask][hipExtStreamGetCUMask][negative]") {
#if HIP_CTS_HAS_AMD_EXTENSIONS
  StreamGuard stream;
  uint32_t mask = 1;
  HIP_CHECK_ERROR(hipExtStreamCreateWithCUMask(stream.out(), 0, &mask), hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipExtStreamCreateWithCUMask(stream.out(), 1, nullptr), hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipExtStreamGetCUMask(nullptr, 0, &mask), hipErrorInvalidValue);
  HIP_CHECK_ERROR(hipExtStreamGetCUMask(nullptr, 1, nullptr), hipErrorInvalidValue);
#else
  HIP_CTS_SKIP_ABSENT("hipExtStreamCreateWithCUMask");
#endif
}
