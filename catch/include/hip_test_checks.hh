// Checks of HIP calls, and skips that rest on what the device reports. Includes no Catch2 header.
#pragma once

#include <initializer_list>
#include <string>

#include "hip_test_compat.hh"
#include "hip_test_harness.hh"

namespace hip_cts {

// The enumerator's name, as HIP spells it on either platform.
std::string errorName(hipError_t error);

void checkSuccess(hipError_t result, const char* call, Place place);
void checkError(hipError_t result, std::initializer_list<hipError_t> accepted, const char* call,
                Place place);
void checkRefused(hipError_t result, const char* call, Place place);
void checkRtc(bool succeeded, const char* resultName, const char* call, Place place);
bool checkFromThread(hipError_t result, const char* call, Place place);
bool checkFromThread(bool holds, const char* condition, Place place);
void finalizeThreadChecks();
void checkOrAbort(hipError_t result, const char* call, Place place);
void checkOrAbort(bool holds, const char* condition, Place place);

// Checks that the last launch was accepted, and waits for the device.
void finishLaunch(Place place = Place::here());

// An attribute of the current device.
int deviceAttribute(hipDeviceAttribute_t attribute, Place place = Place::here());

// Each ends the section as unsupported where the machine lacks the thing.
void requireAttribute(hipDeviceAttribute_t attribute, const char* name, Place place);
void requireDevices(int count, Place place = Place::here());
void requireImages(Place place = Place::here());

}  // namespace hip_cts

#define HIP_CTS_PLACE (::hip_cts::Place{__FILE__, __LINE__})

// Each of these ends the section when it fails.
#define HIP_CHECK(...) ::hip_cts::checkSuccess((__VA_ARGS__), #__VA_ARGS__, HIP_CTS_PLACE)
// Several errors may be listed where the sources disagree.
#define HIP_CHECK_ERROR(call, ...) \
  ::hip_cts::checkError((call), {__VA_ARGS__}, #call, HIP_CTS_PLACE)
// For an invalid call whose error no source names.
#define HIP_CHECK_REFUSED(...) ::hip_cts::checkRefused((__VA_ARGS__), #__VA_ARGS__, HIP_CTS_PLACE)
// Needs <hip/hiprtc.h>.
#define HIPRTC_CHECK(...)                                                                   \
  do {                                                                                      \
    const hiprtcResult hipCtsResult = (__VA_ARGS__);                                        \
    ::hip_cts::checkRtc(hipCtsResult == HIPRTC_SUCCESS, hiprtcGetErrorString(hipCtsResult), \
                        #__VA_ARGS__, HIP_CTS_PLACE);                                       \
  } while (false)

// For other threads. Once any thread has failed, each returns from the function it is in.
// After joining, HIP_CHECK_THREAD_FINALIZE() reports the results.
#define HIP_CHECK_THREAD(...)                                                           \
  do {                                                                                  \
    if (!::hip_cts::checkFromThread(static_cast<hipError_t>(__VA_ARGS__), #__VA_ARGS__, \
                                    HIP_CTS_PLACE))                                     \
      return;                                                                           \
  } while (false)
#define REQUIRE_THREAD(...)                                                                       \
  do {                                                                                            \
    if (!::hip_cts::checkFromThread(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, HIP_CTS_PLACE)) \
      return;                                                                                     \
  } while (false)
#define HIP_CHECK_THREAD_FINALIZE() ::hip_cts::finalizeThreadChecks()

// For code that cannot throw, on any thread. A failure aborts the process.
#define HIPCHECK(...) \
  ::hip_cts::checkOrAbort(static_cast<hipError_t>(__VA_ARGS__), #__VA_ARGS__, HIP_CTS_PLACE)
#define HIPASSERT(...) \
  ::hip_cts::checkOrAbort(static_cast<bool>(__VA_ARGS__), #__VA_ARGS__, HIP_CTS_PLACE)

#define REQUIRE_DEVICE_ATTRIBUTE(attribute) \
  ::hip_cts::requireAttribute(attribute, #attribute, HIP_CTS_PLACE)
#define CHECK_IMAGE_SUPPORT ::hip_cts::requireImages(HIP_CTS_PLACE);

// A function, so that it can be called with or without its namespace.
namespace HipTest {
[[noreturn]] inline void HIP_SKIP_TEST(const std::string& reason,
                                       hip_cts::Place place = hip_cts::Place::here()) {
  hip_cts::unsupported(reason, place);
}
}  // namespace HipTest
using HipTest::HIP_SKIP_TEST;
