// CUDA programming guide, "Prohibited and Unhandled Operations" and "Invalidation".
#include <hip_test_threads.hh>

#include "marking_graph.hh"

using namespace hip_cts;

namespace {

using CaptureCall = std::function<hipError_t(hipStream_t)>;

// The call is refused, the capture gives no graph, and the stream is an ordinary one again.
void checkInvalidates(hipError_t error, const CaptureCall& prohibited) {
  const Journal journal;
  const Stream stream;
  StreamCapture capture(stream);
  journal.append(stream, 1);
  HIP_CHECK_ERROR(prohibited(stream), error);
  if (captureStatusOf(stream) != hipStreamCaptureStatusInvalidated) {
    failNow("the capture was not invalidated");
  }
  GraphGuard graph;
  HIP_CHECK_ERROR(capture.tryToEnd(graph), hipErrorStreamCaptureInvalidated);
  CHECK(graph.get() == nullptr);
  if (captureStatusOf(stream) != hipStreamCaptureStatusNone) {
    failNow("the stream is still in the ended capture");
  }
  journal.append(stream, 2);
  HIP_CHECK(hipStreamSynchronize(stream));
  journal.check({2});
}

// Returns the result of hipMalloc, which is unsafe during a capture.
hipError_t allocateIn(hipStreamCaptureMode threadMode, DeviceMemory& memory) {
  HIPCHECK(hipThreadExchangeStreamCaptureMode(&threadMode));
  const hipError_t allocated = hipMalloc(memory.out(), 4);
  HIPCHECK(hipThreadExchangeStreamCaptureMode(&threadMode));
  return allocated;
}

}  // namespace

HIP_TEST_CASE(Unit_hipStreamBeginCapture_ProhibitedCalls,
              "[hipStreamBeginCapture][hipStreamEndCapture][hipStreamIsCapturing][negative]") {
  constexpr hipError_t kUnsupported = hipErrorStreamCaptureUnsupported;
  const Event event;
  const Journal other;
  const Stream outside(hipStreamNonBlocking);
  const Event uncaptured;
  other.append(outside, 1);
  HIP_CHECK(hipEventRecord(uncaptured, outside));
  const auto onCapturedEvent = [&](hipError_t (*call)(hipEvent_t)) {
    return [&event, call](hipStream_t stream) {
      HIP_CHECK(hipEventRecord(event, stream));
      return call(event);
    };
  };
  const auto prohibit = [](const char* name, hipError_t error, const CaptureCall& call) {
    // A runtime that mishandles these is left capturing, which would spoil later cases.
    childSubcase(name, [&] { checkInvalidates(error, call); });
  };
  prohibit("hipStreamSynchronize", kUnsupported, hipStreamSynchronize);
  prohibit("hipStreamQuery", kUnsupported, hipStreamQuery);
  prohibit("hipDeviceSynchronize", kUnsupported,
           [](hipStream_t) { return hipDeviceSynchronize(); });
  prohibit("hipEventQuery", hipErrorCapturedEvent, onCapturedEvent(hipEventQuery));
  prohibit("hipEventSynchronize", hipErrorCapturedEvent, onCapturedEvent(hipEventSynchronize));
  prohibit("callback", kUnsupported, [](hipStream_t stream) {
    return hipStreamAddCallback(
        stream, [](hipStream_t, hipError_t, void*) {}, nullptr, 0);
  });
  prohibit("wait for uncaptured work", hipErrorStreamCaptureIsolation,
           [&](hipStream_t stream) { return hipStreamWaitEvent(stream, uncaptured, 0); });
  prohibit("launch on the null stream", hipErrorStreamCaptureImplicit,
           [&](hipStream_t) { return other.tryToAppend(nullptr, 1); });
}

// CUDA runtime API, cudaStreamIsCapturing: this is an error, but the capture survives it.
HIP_TEST_CASE(Unit_hipStreamIsCapturing_NullStreamDuringACapture,
              "[hipStreamIsCapturing][negative]") {
  const Stream stream;
  const StreamCapture capture(stream);
  hipStreamCaptureStatus status{};
  HIP_CHECK_ERROR(hipStreamIsCapturing(nullptr, &status), hipErrorStreamCaptureImplicit);
  CHECK(captureStatusOf(stream) == hipStreamCaptureStatusActive);
}

HIP_TEST_CASE(Unit_hipThreadExchangeStreamCaptureMode_SwapsThisThreadsMode,
              "[hipThreadExchangeStreamCaptureMode]") {
  const auto exchange = [](hipStreamCaptureMode mode) {
    HIPCHECK(hipThreadExchangeStreamCaptureMode(&mode));
    return mode;
  };
  CHECK(exchange(hipStreamCaptureModeRelaxed) == hipStreamCaptureModeGlobal);
  onThreads(1, [&](int) {
    REQUIRE_THREAD(exchange(hipStreamCaptureModeRelaxed) == hipStreamCaptureModeGlobal);
  });
  CHECK(exchange(hipStreamCaptureModeThreadLocal) == hipStreamCaptureModeRelaxed);
  CHECK(exchange(hipStreamCaptureModeGlobal) == hipStreamCaptureModeThreadLocal);
}

// CUDA runtime API, cudaThreadExchangeStreamCaptureMode: who may make an unsafe call.
HIP_TEST_CASE(Unit_hipThreadExchangeStreamCaptureMode_GovernsUnsafeCalls,
              "[hipThreadExchangeStreamCaptureMode][hipStreamBeginCapture]") {
  constexpr auto kGlobal = hipStreamCaptureModeGlobal;
  constexpr auto kLocal = hipStreamCaptureModeThreadLocal;
  constexpr auto kRelaxed = hipStreamCaptureModeRelaxed;
  constexpr hipError_t kRefused = hipErrorStreamCaptureUnsupported;
  const struct {
    const char* name;
    hipStreamCaptureMode captureMode;
    hipStreamCaptureMode callerMode;
    bool otherThread;
    hipError_t result;
  } rules[] = {
      {"own global capture", kGlobal, kGlobal, false, kRefused},
      {"own thread-local capture", kLocal, kGlobal, false, kRefused},
      {"own relaxed capture", kRelaxed, kGlobal, false, hipSuccess},
      {"thread-local caller, own capture", kGlobal, kLocal, false, kRefused},
      {"relaxed caller, own capture", kGlobal, kRelaxed, false, hipSuccess},
      {"another thread's global capture", kGlobal, kGlobal, true, kRefused},
      {"another thread's thread-local capture", kLocal, kGlobal, true, hipSuccess},
      {"thread-local caller, another thread's capture", kGlobal, kLocal, true, hipSuccess},
  };
  for (const auto& rule : rules) {
    subcase(rule.name, [&] {
      DeviceMemory memory;
      const Stream stream;
      const StreamCapture capture(stream, rule.captureMode);
      const auto allocate = [&] { return allocateIn(rule.callerMode, memory); };
      const hipError_t allocated = rule.otherThread ? fromAnotherThread(allocate) : allocate();
      HIP_CHECK_ERROR(allocated, rule.result);
    });
  }
}
