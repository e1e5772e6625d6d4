#include <set>

#include "device_test.hh"

using namespace hip_cts;

namespace {

struct NamedError {
  hipError_t code;
  const char* name;
};

#define NAMED(code) \
  { code, #code }

// The errors that both of CUDA's interfaces have.
constexpr NamedError kDriverErrors[] = {
    NAMED(hipSuccess),
    NAMED(hipErrorInvalidValue),
    NAMED(hipErrorOutOfMemory),
    NAMED(hipErrorNotInitialized),
    NAMED(hipErrorDeinitialized),
    NAMED(hipErrorProfilerDisabled),
    NAMED(hipErrorProfilerNotInitialized),
    NAMED(hipErrorProfilerAlreadyStarted),
    NAMED(hipErrorProfilerAlreadyStopped),
    NAMED(hipErrorNoDevice),
    NAMED(hipErrorInvalidDevice),
    NAMED(hipErrorInvalidImage),
    NAMED(hipErrorInvalidContext),
    NAMED(hipErrorMapFailed),
    NAMED(hipErrorUnmapFailed),
    NAMED(hipErrorArrayIsMapped),
    NAMED(hipErrorAlreadyMapped),
    NAMED(hipErrorNoBinaryForGpu),
    NAMED(hipErrorAlreadyAcquired),
    NAMED(hipErrorNotMapped),
    NAMED(hipErrorNotMappedAsArray),
    NAMED(hipErrorNotMappedAsPointer),
    NAMED(hipErrorECCNotCorrectable),
    NAMED(hipErrorUnsupportedLimit),
    NAMED(hipErrorContextAlreadyInUse),
    NAMED(hipErrorPeerAccessUnsupported),
    NAMED(hipErrorInvalidKernelFile),
    NAMED(hipErrorInvalidGraphicsContext),
    NAMED(hipErrorInvalidSource),
    NAMED(hipErrorFileNotFound),
    NAMED(hipErrorSharedObjectSymbolNotFound),
    NAMED(hipErrorSharedObjectInitFailed),
    NAMED(hipErrorOperatingSystem),
    NAMED(hipErrorInvalidHandle),
    NAMED(hipErrorIllegalState),
    NAMED(hipErrorNotFound),
    NAMED(hipErrorNotReady),
    NAMED(hipErrorIllegalAddress),
    NAMED(hipErrorLaunchOutOfResources),
    NAMED(hipErrorLaunchTimeOut),
    NAMED(hipErrorPeerAccessAlreadyEnabled),
    NAMED(hipErrorPeerAccessNotEnabled),
    NAMED(hipErrorSetOnActiveProcess),
    NAMED(hipErrorContextIsDestroyed),
    NAMED(hipErrorAssert),
    NAMED(hipErrorHostMemoryAlreadyRegistered),
    NAMED(hipErrorHostMemoryNotRegistered),
    NAMED(hipErrorLaunchFailure),
    NAMED(hipErrorCooperativeLaunchTooLarge),
    NAMED(hipErrorNotSupported),
    NAMED(hipErrorStreamCaptureUnsupported),
    NAMED(hipErrorStreamCaptureInvalidated),
    NAMED(hipErrorStreamCaptureMerge),
    NAMED(hipErrorStreamCaptureUnmatched),
    NAMED(hipErrorStreamCaptureUnjoined),
    NAMED(hipErrorStreamCaptureIsolation),
    NAMED(hipErrorStreamCaptureImplicit),
    NAMED(hipErrorCapturedEvent),
    NAMED(hipErrorStreamCaptureWrongThread),
    NAMED(hipErrorGraphExecUpdateFailure),
    NAMED(hipErrorUnknown),
};

constexpr NamedError kRuntimeErrors[] = {
    NAMED(hipErrorInvalidConfiguration),   NAMED(hipErrorInvalidPitchValue),
    NAMED(hipErrorInvalidSymbol),          NAMED(hipErrorInvalidDevicePointer),
    NAMED(hipErrorInvalidMemcpyDirection), NAMED(hipErrorInsufficientDriver),
    NAMED(hipErrorMissingConfiguration),   NAMED(hipErrorPriorLaunchFailure),
    NAMED(hipErrorInvalidDeviceFunction),
};

#undef NAMED

// Within the range of the enumeration, and not one of its values.
constexpr auto kUnassignedError = static_cast<hipError_t>(998);

std::vector<NamedError> allErrors() {
  std::vector<NamedError> errors(std::begin(kDriverErrors), std::end(kDriverErrors));
  errors.insert(errors.end(), std::begin(kRuntimeErrors), std::end(kRuntimeErrors));
  return errors;
}

using TextOf = const char* (*)(hipError_t);

void checkNames(std::span<const NamedError> errors, TextOf nameOf) {
  std::set<std::string> seen;
  for (const NamedError& error : errors) {
    const std::string name = nameOf(error.code);
    if (kErrorNamesAreHips) CHECK(name == error.name);
    CHECK(seen.insert(name).second);
  }
}

// Two errors may share a description, but not that of the unknown error.
void checkDescriptions(std::span<const NamedError> errors, TextOf descriptionOf) {
  const std::string unknown = descriptionOf(hipErrorUnknown);
  for (const NamedError& error : errors) {
    INFO(error.name);
    const std::string description = descriptionOf(error.code);
    CHECK(!description.empty());
    CHECK((description == unknown) == (error.code == hipErrorUnknown));
  }
}

}  // namespace

HIP_TEST_CASE(Unit_hipGetErrorName_TellsErrorsApart,
              "[hipGetErrorName][hipGetErrorString][smoke]") {
  subcase("names",
          [] { checkNames(allErrors(), [](hipError_t code) { return hipGetErrorName(code); }); });
  subcase("descriptions", [] {
    checkDescriptions(allErrors(), [](hipError_t code) { return hipGetErrorString(code); });
  });
  subcase("an unassigned code", [] {
    CHECK(hipGetErrorName(kUnassignedError) != nullptr);
    CHECK(hipGetErrorString(kUnassignedError) != nullptr);
  });
}

HIP_TEST_CASE(Unit_hipDrvGetErrorName_TellsErrorsApart,
              "[hipDrvGetErrorName][hipDrvGetErrorString]") {
  subcase("names", [] {
    checkNames(kDriverErrors, [](hipError_t code) {
      const char* text = nullptr;
      HIP_CHECK(hipDrvGetErrorName(code, &text));
      return text;
    });
  });
  subcase("descriptions", [] {
    checkDescriptions(kDriverErrors, [](hipError_t code) {
      const char* text = nullptr;
      HIP_CHECK(hipDrvGetErrorString(code, &text));
      return text;
    });
  });
  subcase("an unassigned code", [] {
    const char* text = nullptr;
    HIP_CHECK_ERROR(hipDrvGetErrorName(kUnassignedError, &text), hipErrorInvalidValue);
    HIP_CHECK_ERROR(hipDrvGetErrorString(kUnassignedError, &text), hipErrorInvalidValue);
  });
}
