#include <fmt/core.h>

#include <algorithm>
#include <catch2/internal/catch_test_failure_exception.hpp>
#include <mutex>

#include "assertion.hh"
#include "hip_test_checks.hh"
#include "referee.hh"
#include "thread_checks.hh"

namespace hip_cts {
namespace {

struct ThreadChecks {
  std::mutex mutex;
  uint64_t passes = 0;
  std::vector<std::pair<std::string, Place>> failures;
} threadChecks;

// hip-tests' macros have always let this one through.
bool isSuccess(hipError_t result) {
  return result == hipSuccess || result == hipErrorPeerAccessAlreadyEnabled;
}

std::string returned(const char* call, hipError_t result) {
  return fmt::format("{} returned {}", call, errorName(result));
}

bool noteFromThread(std::optional<std::string> failure, Place place) {
  const std::lock_guard lock(threadChecks.mutex);
  if (failure) {
    threadChecks.failures.emplace_back(*failure, place);
  } else {
    ++threadChecks.passes;
  }
  return threadChecks.failures.empty();
}

[[noreturn]] void abortAt(const std::string& message, Place place) {
  fmt::print(stderr, "{}:{}: {}\n", place.file, place.line, message);
  std::abort();
}

}  // namespace

std::string errorName(hipError_t error) {
  std::string name = hipGetErrorName(error);
  return name.starts_with("cuda") ? "hip" + name.substr(4) : name;
}

void checkSuccess(hipError_t result, const char* call, Place place) {
  if (!isSuccess(result)) failNow(returned(call, result), place);
  passCheck(call, place);
}

void checkError(hipError_t result, std::initializer_list<hipError_t> accepted, const char* call,
                Place place) {
  if (std::ranges::find(accepted, result) != accepted.end()) return passCheck(call, place);
  std::string names;
  for (const hipError_t error : accepted) names += (names.empty() ? "" : " or ") + errorName(error);
  failNow(returned(call, result) + ", expected " + names, place);
}

void checkRefused(hipError_t result, const char* call, Place place) {
  if (result == hipSuccess) failNow(returned(call, result) + ", expected an error", place);
  passCheck(call, place);
}

void checkRtc(bool succeeded, const char* resultName, const char* call, Place place) {
  if (!succeeded) failNow(fmt::format("{} returned {}", call, resultName), place);
  passCheck(call, place);
}

bool checkFromThread(hipError_t result, const char* call, Place place) {
  if (isSuccess(result)) return noteFromThread({}, place);
  return noteFromThread(returned(call, result), place);
}

bool checkFromThread(bool holds, const char* condition, Place place) {
  if (holds) return noteFromThread({}, place);
  return noteFromThread(fmt::format("{} is false", condition), place);
}

bool harness::reportThreadChecks() {
  std::unique_lock lock(threadChecks.mutex);
  const uint64_t passes = std::exchange(threadChecks.passes, 0);
  const auto failures = std::exchange(threadChecks.failures, {});
  lock.unlock();
  if (passes != 0) Referee::current().handle(Passed{passes});
  for (const auto& [message, place] : failures) fail({message + " on another thread"}, place);
  return failures.empty();
}

void finalizeThreadChecks() {
  if (!reportThreadChecks()) Catch::throw_test_failure_exception();
}

void checkOrAbort(hipError_t result, const char* call, Place place) {
  if (!isSuccess(result)) abortAt(returned(call, result), place);
  noteFromThread({}, place);
}

void checkOrAbort(bool holds, const char* condition, Place place) {
  if (!holds) abortAt(fmt::format("{} is false", condition), place);
  noteFromThread({}, place);
}

void finishLaunch(Place place) {
  checkSuccess(hipGetLastError(), "the launch", place);
  checkSuccess(hipDeviceSynchronize(), "hipDeviceSynchronize() after the launch", place);
}

// Asking is not a check, so these count nothing when they succeed.
int deviceAttribute(hipDeviceAttribute_t attribute, Place place) {
  int device = 0;
  int value = 0;
  hipError_t result = hipGetDevice(&device);
  if (result == hipSuccess) result = hipDeviceGetAttribute(&value, attribute, device);
  if (result != hipSuccess) {
    const std::string call = fmt::format("hipDeviceGetAttribute({})", static_cast<int>(attribute));
    failNow(returned(call.c_str(), result), place);
  }
  return value;
}

void requireAttribute(hipDeviceAttribute_t attribute, const char* name, Place place) {
  if (deviceAttribute(attribute, place) == 0) unsupported(fmt::format("{} is 0", name), place);
}

void requireDevices(int count, Place place) {
  int present = 0;
  const hipError_t result = hipGetDeviceCount(&present);
  if (result != hipSuccess) failNow(returned("hipGetDeviceCount", result), place);
  if (present < count)
    unsupported(fmt::format("needs {} devices; found {}", count, present), place);
}

void requireImages([[maybe_unused]] Place place) {
#if HT_AMD
  requireAttribute(hipDeviceAttributeImageSupport, "hipDeviceAttributeImageSupport", place);
#endif
}

}  // namespace hip_cts
